"""Each group's daily deals, and who has played them."""

from enum import StrEnum, auto
from itertools import count
from typing import NamedTuple

import orjson

from engine.daily import EDITION, ROLES, Record
from storage.database import Database, Reader
from storage.deals import FRIENDS
from storage.writer import Write

DEALS_A_DAY = len(ROLES)
# A day's first record also names the edition of the computers that the day began with, or else
# says that people have finished it against different ones.
_EDITION = "json_extract(records, '$[0].computers')"
_MIXED = "mixed"
IS_UNRANKED = f"{_EDITION} IS '{_MIXED}'"


class Stage(StrEnum):
    """How far a day has got: in play, over, or over with its standings posted."""

    OPEN = auto()
    ENDED = auto()
    TOLD = auto()


class Day(NamedTuple):
    """One group's day of daily deals, without their cards. `par` is what `hard` scored."""

    id: int
    group_id: int
    date: str
    ends_at: float
    par: int | None
    stage: Stage
    rules: str
    computers: str | None = EDITION

    @property
    def spans_an_upgrade(self) -> bool:
        """Whether the day began against computers that played otherwise than today's."""
        return self.computers != EDITION

    @property
    def is_ranked(self) -> bool:
        """Whether all who finished met the same computers, so that their scores compare."""
        return self.computers != _MIXED


_DAYS = f"""SELECT id, group_id, date, ends_at, par, stage, json_extract(records, '$[0].rules'),
{_EDITION} FROM days"""


class OpenDays:
    """The days still being played, which alone are kept in memory."""

    def __init__(self, database: Database, last_id: int) -> None:
        self._database = database
        self._ids = count(last_id + 1)
        self._by_group: dict[int, Day] = {}
        self._records: dict[int, list[Record]] = {}

    @classmethod
    async def open(cls, database: Database) -> "OpenDays":
        """Loads the days that the last run left open."""
        days = cls(database, await database.reader.last_id("days"))
        for day in await untold(database.reader):
            if day.stage is Stage.OPEN:
                days._remember(day, await records_of(database.reader, day.id))
        return days

    def __contains__(self, day_id: int) -> bool:
        return day_id in self._records

    def of_group(self, group_id: int) -> Day | None:
        """Returns the group's open day, whose end may be just past."""
        return self._by_group.get(group_id)

    def records(self, day_id: int) -> list[Record]:
        """Returns an open day's deals, each up to its first lead."""
        return self._records[day_id]

    async def add(self, group_id: int, date: str, ends_at: float, records: list[Record]) -> Day:
        """Stores a day's deals, and opens the day."""
        day = Day(next(self._ids), group_id, date, ends_at, None, Stage.OPEN, records[0]["rules"])
        stamped = [{**records[0], "computers": EDITION}, *records[1:]]
        row = day.id, group_id, date, ends_at, orjson.dumps(stamped).decode(), None, day.stage
        await self._database.writer.commit(Write("INSERT INTO days VALUES {rows}", row))
        self._remember(day, records)
        return day

    async def end(self, day: Day) -> None:
        """Ends the day, and forgets who had a try."""
        tries = Write("DELETE FROM day_tries WHERE day_id = ?", (day.id,))
        await self._database.writer.commit(set_stage(day.id, Stage.ENDED), tries)
        del self._by_group[day.group_id], self._records[day.id]

    def _remember(self, day: Day, records: list[Record]) -> None:
        self._by_group[day.group_id], self._records[day.id] = day, records


def set_stage(day_id: int, stage: Stage) -> Write:
    """Moves a day on to its next stage."""
    return Write("UPDATE days SET stage = ? WHERE id = ?", (stage, day_id))


def set_par(day_id: int, par: int) -> Write:
    """Stores what the `hard` computer scored on the day's deals."""
    return Write("UPDATE days SET par = ? WHERE id = ?", (par, day_id))


def enter(day: Day, person_id: int, mark: bytes) -> list[Write]:
    """Starts a person's one try, carrying on their streak from the day before."""
    entry = Write(
        f"""INSERT INTO day_entries (day_id, person_id, streak_before) VALUES (?1, ?2, coalesce((
            SELECT streak_before + 1 FROM day_entries JOIN days ON days.id = day_id
            WHERE group_id = ?3 AND date = date(?4, '-1 day') AND person_id = ?2
                AND deals >= {DEALS_A_DAY}
        ), 0))""",
        (day.id, person_id, day.group_id, day.date),
    )
    tried = Write("INSERT INTO day_tries VALUES {rows}", (day.id, mark))
    return [entry, tried, note_player(person_id, day.group_id)]


def save_progress(day_id: int, person_id: int, deals: int, points: int) -> Write:
    """Stores how many of the day's deals the person has played, and their total."""
    sql = "UPDATE day_entries SET deals = ?, points = ? WHERE day_id = ? AND person_id = ?"
    return Write(sql, (deals, points, day_id, person_id))


def note_finish(day_id: int) -> Write:
    """Takes the ranks and `hard`'s score from a day that began against other computers."""
    sql = f"""UPDATE days SET records = json_set(records, '$[0].computers', ?), par = NULL
        WHERE id = ? AND {_EDITION} IS NOT ?"""
    return Write(sql, (_MIXED, day_id, EDITION))


def forget_unfinished_entries(person_id: int) -> Write:
    """Deletes a person's unfinished tries. Other people's weekly points rest on finished ones."""
    sql = f"DELETE FROM day_entries WHERE person_id = ? AND deals < {DEALS_A_DAY}"
    return Write(sql, (person_id,))


def note_player(person_id: int, group_id: int) -> Write:
    """Records that the person has asked for the daily deals in the group."""
    return Write("INSERT OR IGNORE INTO day_players VALUES {rows}", (person_id, group_id))


async def untold(reader: Reader) -> list[Day]:
    """Returns the days whose final standings are yet to be posted."""
    return [*map(_day, await reader.rows(f"{_DAYS} WHERE stage != 'told' ORDER BY id"))]


async def by_id(reader: Reader, day_id: int) -> Day:
    """Returns a day that is known to exist."""
    return _day(await reader.row(f"{_DAYS} WHERE id = ?", day_id))


async def latest_of(reader: Reader, group_id: int) -> Day | None:
    """Returns the last day on which the group had daily deals."""
    row = await reader.row(f"{_DAYS} WHERE group_id = ? ORDER BY date DESC LIMIT 1", group_id)
    return _day(row) if row else None


async def records_of(reader: Reader, day_id: int) -> list[Record]:
    """Reads a day's deals from the database."""
    (text,) = await reader.row("SELECT records FROM days WHERE id = ?", day_id)
    records: list[Record] = orjson.loads(text)
    return records


async def deals_played(reader: Reader, day_id: int, person_id: int) -> int | None:
    """Returns how many of the day's deals the person has finished, or None if they never began."""
    sql = "SELECT max(deals) FROM day_entries WHERE day_id = ? AND person_id = ?"
    played: int | None = (await reader.row(sql, day_id, person_id))[0]
    return played


async def has_tried(reader: Reader, day_id: int, mark: bytes) -> bool:
    """Whether the person whom this mark stands for has begun the day's deals."""
    sql = "SELECT 1 FROM day_tries WHERE day_id = ? AND mark = ?"
    return await reader.row(sql, day_id, mark) is not None


async def groups_of(reader: Reader, person_id: int) -> list[int]:
    """Returns the groups where the person has asked for the daily deals, or has a score."""
    sql = f"""SELECT group_id FROM day_players WHERE person_id = ?1
        UNION SELECT group_id FROM role_totals WHERE person_id = ?1 AND group_id != {FRIENDS}"""
    return [group_id for (group_id,) in await reader.rows(sql, person_id)]


async def known_members(reader: Reader) -> list[tuple[int, int]]:
    """Returns every (person, group) pair that `groups_of` would give."""
    sql = f"""SELECT * FROM day_players
        UNION SELECT person_id, group_id FROM role_totals WHERE group_id != {FRIENDS}"""
    return await reader.rows(sql)


def _day(row: tuple[int, int, str, float, int | None, str, str, str | None]) -> Day:
    return Day(*row[:5], Stage(row[5]), *row[6:])
