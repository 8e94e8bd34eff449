"""Rankings and personal records, read from the running sums."""

from typing import NamedTuple

from engine import Role
from storage.database import Reader

ALL_TIME = "all"
CHARTED_DEALS = 60
RECENT_DEALS = 200
FEWEST_DEALS_TOGETHER = 3


class Ranked(NamedTuple):
    """A person's row in a ranking, in which equal totals share a rank."""

    person: int
    deals: int
    points: int
    rank: int = 0


class RoleRecord(NamedTuple):
    """A person's sums over the deals in which they had one role."""

    role: Role
    deals: int
    wins: int
    points: int
    sweeps: int
    eggs: int
    draws: int
    claims: int
    caught: int


class Scored(NamedTuple):
    """One seat's points in one deal."""

    deal_id: int
    seat: int
    person: int | None
    points: int


def season_period(season: int) -> str:
    """Returns the name under which a season's totals are kept."""
    return f"s{season}"


async def ranking(
    reader: Reader, group_id: int, period: str, skip: int, limit: int
) -> list[Ranked]:
    """Ranks a period: `ALL_TIME`, a season's, a month (2026-12) or a day (2026-12-25)."""
    sql = """SELECT person_id, deals, points, rank() OVER (ORDER BY points DESC)
        FROM period_totals JOIN people ON people.id = person_id
        WHERE group_id = ? AND period = ? AND telegram_id IS NOT NULL
        ORDER BY points DESC, deals, person_id LIMIT ? OFFSET ?"""
    return [Ranked(*row) for row in await reader.rows(sql, group_id, period, limit, skip)]


async def latest_scores_in(reader: Reader, group_id: int, period: str) -> list[Scored]:
    """Returns the points of a group's last deals in a period, for a chart."""
    sql = """SELECT deal_id, seat, person_id, points FROM results WHERE deal_id IN (
        SELECT id FROM deals WHERE group_id = ?1 AND finished_at IS NOT NULL AND id <=
            (SELECT max(last_deal_id) FROM period_totals WHERE group_id = ?1 AND period = ?2)
        ORDER BY id DESC LIMIT ?3
    ) AND ?2 IN ('all', 's' || season, substr(day, 1, 7), day) ORDER BY deal_id"""
    return [Scored(*row) for row in await reader.rows(sql, group_id, period, CHARTED_DEALS)]


async def latest_scores_at(reader: Reader, table_id: int) -> list[Scored]:
    """Returns the points of a table's last deals, for a chart."""
    sql = """SELECT deal_id, seat, person_id, points FROM results WHERE deal_id IN (
        SELECT id FROM deals WHERE table_id = ? AND finished_at IS NOT NULL
        ORDER BY number DESC LIMIT ?
    ) ORDER BY deal_id"""
    return [Scored(*row) for row in await reader.rows(sql, table_id, CHARTED_DEALS)]


async def role_records(reader: Reader, person_id: int, group_id: int | None) -> list[RoleRecord]:
    """Returns the person's record in each role, in one group or in all."""
    sums = ", ".join(f"sum({column})" for column in RoleRecord._fields[1:])
    sql = f"""SELECT role, {sums} FROM role_totals
        WHERE person_id = ? AND group_id = coalesce(?, group_id) GROUP BY role"""
    rows = await reader.rows(sql, person_id, group_id)
    return [RoleRecord(Role(role), *totals) for role, *totals in rows]


async def rule_sets_played(reader: Reader, person_id: int, group_id: int | None) -> list[str]:
    """Names the person's rule sets among each group's deals that led up to their latest."""
    rows = await reader.rows(
        """SELECT DISTINCT json_extract(setup, '$.rules') FROM period_totals AS totals
        CROSS JOIN results ON results.person_id = totals.person_id AND deal_id IN (
            SELECT id FROM deals WHERE group_id = totals.group_id AND finished_at IS NOT NULL
                AND id <= totals.last_deal_id ORDER BY id DESC LIMIT ?3
        ) CROSS JOIN deals ON deals.id = deal_id
        WHERE period = 'all' AND totals.person_id = ?1 AND totals.group_id IN (
            SELECT group_id FROM role_totals
            WHERE person_id = ?1 AND group_id = coalesce(?2, group_id)
        )""",
        person_id,
        group_id,
        RECENT_DEALS,
    )
    return [name for (name,) in rows]


async def best_partner(reader: Reader, person_id: int, group_id: int | None) -> Ranked | None:
    """Returns the ally beside whom the person has scored most, over enough deals to tell."""
    row = await reader.row(
        """SELECT partner_id, sum(deals), sum(points)
        FROM partner_totals JOIN people ON people.id = partner_id
        WHERE person_id = ? AND group_id = coalesce(?, group_id) AND telegram_id IS NOT NULL
        GROUP BY partner_id HAVING sum(points) > 0 AND sum(deals) >= ?
        ORDER BY 3 DESC, 2 DESC, 1 LIMIT 1""",
        person_id,
        group_id,
        FEWEST_DEALS_TOGETHER,
    )
    return Ranked(*row) if row else None
