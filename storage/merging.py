"""Adding one group's history to another's."""

from storage.writer import Write

_DEALS = "SELECT id FROM deals WHERE group_id = ?1 AND finished_at IS NOT NULL"
_EMPTIED = "subscriptions", "day_players", "period_totals", "role_totals", "partner_totals"
# ?1 is the group that is given up, ?2 the one that stays, and ?3 the season of that one.
_STATEMENTS = (
    f"UPDATE results SET group_id = ?2, season = ?3 WHERE deal_id IN ({_DEALS})",
    f"UPDATE deals SET group_id = ?2 WHERE id IN ({_DEALS})",
    "UPDATE OR IGNORE subscriptions SET group_id = ?2 WHERE group_id = ?1",
    "UPDATE match_results SET group_id = ?2 WHERE group_id = ?1",
    "UPDATE OR IGNORE days SET group_id = ?2 WHERE group_id = ?1 AND stage = 'told'",
    "UPDATE OR IGNORE day_players SET group_id = ?2 WHERE group_id = ?1",
    """INSERT INTO period_totals
    SELECT ?2, iif(period GLOB 's*', 's' || ?3, period), person_id, deals, points, last_deal_id
    FROM period_totals WHERE group_id = ?1
    ON CONFLICT DO UPDATE SET deals = deals + excluded.deals, points = points + excluded.points,
        last_deal_id = max(last_deal_id, excluded.last_deal_id)""",
    """INSERT INTO role_totals
    SELECT person_id, ?2, role, deals, wins, points, sweeps, eggs, draws, claims, caught
    FROM role_totals WHERE group_id = ?1
    ON CONFLICT DO UPDATE SET deals = deals + excluded.deals, wins = wins + excluded.wins,
        points = points + excluded.points, sweeps = sweeps + excluded.sweeps,
        eggs = eggs + excluded.eggs, draws = draws + excluded.draws,
        claims = claims + excluded.claims, caught = caught + excluded.caught""",
    """INSERT INTO partner_totals SELECT person_id, ?2, partner_id, deals, points
    FROM partner_totals WHERE group_id = ?1
    ON CONFLICT DO UPDATE SET deals = deals + excluded.deals, points = points + excluded.points""",
    *(f"DELETE FROM {name} WHERE group_id = ?1" for name in _EMPTIED),
)


def merge_history(source: int, target: int, season: int) -> list[Write]:
    """Moves the source's finished deals, matches and days, their sums and its subscriptions."""
    values = source, target, season
    return [Write(sql, values[: 1 + ("?2" in sql) + ("?3" in sql)]) for sql in _STATEMENTS]
