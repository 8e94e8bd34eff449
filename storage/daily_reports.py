"""The standings of the daily deals. Each query returns only the rows that a page shows."""

from storage.database import Reader
from storage.days import DEALS_A_DAY, IS_UNRANKED
from storage.reports import Ranked

_PAGE = """SELECT person_id, played, points, place FROM (
    SELECT *, rank() OVER (ORDER BY points DESC) AS place,
        row_number() OVER (ORDER BY points DESC, person_id) AS line FROM totals
) WHERE line <= ?1 OR person_id = ?2 ORDER BY line"""


async def of_day(reader: Reader, most: int, also: int | None, day_id: int) -> list[Ranked]:
    """Ranks a day's best finishers, and `also` one more. A row's `deals` counts them all."""
    sql = f"""WITH totals AS (
        SELECT person_id, count(*) OVER () AS played, points FROM day_entries
        WHERE day_id = ?3 AND deals >= {DEALS_A_DAY}
    ) {_PAGE}"""
    return [Ranked(*row) for row in await reader.rows(sql, most, also, day_id)]


async def of_week(
    reader: Reader,
    most: int,
    also: int | None,
    group_id: int,
    dates: tuple[str, str],
    points_for: tuple[int, int, int],
) -> list[Ranked]:
    """Ranks people by their points for finishing, winning and tying. `deals` counts their days."""
    sql = f"""WITH week AS (
        SELECT id, par, {IS_UNRANKED} AS unranked FROM days
        WHERE group_id = ?3 AND date BETWEEN ?4 AND ?5
    ), scores AS (
        SELECT day_id, person_id, points, unranked FROM week JOIN day_entries ON day_id = id
        WHERE deals >= {DEALS_A_DAY}
        UNION ALL SELECT id, NULL, par, unranked FROM week WHERE par IS NOT NULL
    ), earned AS (
        SELECT person_id, ?6 + (NOT unranked) * (
            ?7 * (rank() OVER (PARTITION BY day_id ORDER BY points) - 1)
            + ?8 * (count(*) OVER (PARTITION BY day_id, points) - 1)
        ) AS points FROM scores
    ), totals AS (
        SELECT person_id, count(*) AS played, sum(points) AS points FROM earned
        WHERE person_id IS NOT NULL GROUP BY person_id
    ) {_PAGE}"""
    rows = await reader.rows(sql, most, also, group_id, *dates, *points_for)
    return [Ranked(*row) for row in rows]


async def unfinished(reader: Reader, most: int, day_id: int) -> dict[int, int]:
    """Returns how many deals each person has played who has begun the day and not finished it."""
    sql = f"""SELECT person_id, deals FROM day_entries WHERE day_id = ? AND deals < {DEALS_A_DAY}
        ORDER BY points DESC, person_id LIMIT ?"""
    return dict(await reader.rows(sql, day_id, most))


async def streaks(reader: Reader, most: int, group_id: int, *dates: str) -> dict[int, int]:
    """Returns the longest runs of two or more finished days that reach one of these two dates."""
    sql = f"""SELECT person_id, max(streak_before) + 1 FROM days JOIN day_entries ON day_id = id
        WHERE group_id = ? AND date IN (?, ?) AND deals >= {DEALS_A_DAY} AND streak_before
        GROUP BY person_id ORDER BY 2 DESC, person_id LIMIT ?"""
    return dict(await reader.rows(sql, group_id, *dates, most))
