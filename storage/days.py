"""Each group's daily deals, and who has played them."""

from enum import StrEnum, auto
from itertools import count
from typing import NamedTuple

import orjson

from engine.daily import ROLES, Record
from storage.database import Database, Reader
from storage.documents.table import Table
from storage.writer import Write

DEALS_A_DAY = len(ROLES)


class Stage(StrEnum):
    OPEN = auto()
    ENDED = auto()
    TOLD = auto()


class Day(NamedTuple):
    """It holds no card."""

    id: int
    group_id: int
    date: str
    ends_at: float
    par: int | None
    stage: Stage
    rules: str


class Entry(NamedTuple):
    day_id: int
    person: int
    deals: int
    points: int
    streak: int
    """Days running on which they finished, up to this one or else the one before."""

    @property
    def finished(self) -> bool:
        return self.deals >= DEALS_A_DAY


_DAYS = """SELECT id, group_id, date, ends_at, par, stage, json_extract(records, '$[0].rules')
FROM days"""


class OpenDays:
    """Those still being played, which alone are kept in memory."""

    def __init__(self, database: Database, last_id: int) -> None:
        self._database = database
        self._ids = count(last_id + 1)
        self._by_group: dict[int, Day] = {}
        self._records: dict[int, list[Record]] = {}

    @classmethod
    async def open(cls, database: Database) -> "OpenDays":
        (last_id,) = await database.reader.row("SELECT coalesce(max(id), 0) FROM days")
        days = cls(database, last_id)
        for day in await untold(database.reader):
            if day.stage is Stage.OPEN:
                days._remember(day, await records_of(database.reader, day.id))
        return days

    def __contains__(self, day_id: int) -> bool:
        return day_id in self._records

    def of_group(self, group_id: int) -> Day | None:
        return self._by_group.get(group_id)

    def records(self, day_id: int) -> list[Record]:
        return self._records[day_id]

    async def add(self, group_id: int, date: str, ends_at: float, records: list[Record]) -> Day:
        day = Day(next(self._ids), group_id, date, ends_at, None, Stage.OPEN, records[0]["rules"])
        row = day.id, group_id, date, ends_at, orjson.dumps(records).decode(), None, day.stage
        await self._database.writer.commit(Write("INSERT INTO days VALUES {rows}", row))
        self._remember(day, records)
        return day

    async def end(self, day: Day) -> None:
        tries = Write("DELETE FROM day_tries WHERE day_id = ?", (day.id,))
        await self._database.writer.commit(set_stage(day.id, Stage.ENDED), tries)
        del self._by_group[day.group_id], self._records[day.id]

    def _remember(self, day: Day, records: list[Record]) -> None:
        self._by_group[day.group_id], self._records[day.id] = day, records


def set_stage(day_id: int, stage: Stage) -> Write:
    return Write("UPDATE days SET stage = ? WHERE id = ?", (stage, day_id))


def set_par(day_id: int, par: int) -> Write:
    return Write("UPDATE days SET par = ? WHERE id = ?", (par, day_id))


def enter(day: Day, person_id: int, mark: bytes) -> list[Write]:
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


def progress(table: Table) -> list[Write]:
    """After a deal. Nothing for a table that is not a daily one."""
    if not (table.daily and table.match):
        return []
    return [
        Write(
            "UPDATE day_entries SET deals = ?, points = ? WHERE day_id = ? AND person_id = ?",
            (len(points), total, table.daily.day_id, person),
        )
        for _, (person, _), total, points in table.match.placings
        if person is not None
    ]


def forget_unfinished_entries(person_id: int) -> Write:
    """A finished entry stays, since other people's weekly points are counted against it."""
    return Write(
        f"DELETE FROM day_entries WHERE person_id = ? AND deals < {DEALS_A_DAY}", (person_id,)
    )


def note_player(person_id: int, group_id: int) -> Write:
    return Write("INSERT OR IGNORE INTO day_players VALUES {rows}", (person_id, group_id))


async def untold(reader: Reader) -> list[Day]:
    return [*map(_day, await reader.rows(f"{_DAYS} WHERE stage != 'told' ORDER BY id"))]


async def by_id(reader: Reader, day_id: int) -> Day:
    return _day(await reader.row(f"{_DAYS} WHERE id = ?", day_id))


async def between(reader: Reader, group_id: int, first: str, last: str = "9999") -> list[Day]:
    """Oldest first."""
    sql = f"{_DAYS} WHERE group_id = ? AND date BETWEEN ? AND ? ORDER BY date"
    return [*map(_day, await reader.rows(sql, group_id, first, last))]


async def records_of(reader: Reader, day_id: int) -> list[Record]:
    (text,) = await reader.row("SELECT records FROM days WHERE id = ?", day_id)
    records: list[Record] = orjson.loads(text)
    return records


async def entries(reader: Reader, day_id: int, person_id: int | None = None) -> list[Entry]:
    """The best first; or one person's alone."""
    rows = await reader.rows(
        f"""SELECT day_id, person_id, deals, points, streak_before + (deals >= {DEALS_A_DAY})
        FROM day_entries WHERE day_id = ? AND person_id = coalesce(?, person_id)
        ORDER BY points DESC, person_id""",
        day_id,
        person_id,
    )
    return [Entry(*row) for row in rows]


async def has_tried(reader: Reader, day_id: int, mark: bytes) -> bool:
    sql = "SELECT 1 FROM day_tries WHERE day_id = ? AND mark = ?"
    return await reader.row(sql, day_id, mark) is not None


async def groups_of(reader: Reader, person_id: int) -> list[int]:
    """Where the person has asked for the daily deals, or has a score."""
    rows = await reader.rows(
        """SELECT group_id FROM day_players WHERE person_id = ?1
        UNION SELECT group_id FROM role_totals WHERE person_id = ?1""",
        person_id,
    )
    return [group_id for (group_id,) in rows]


def _day(row: tuple[int, int, str, float, int | None, str, str]) -> Day:
    return Day(*row[:5], Stage(row[5]), row[6])
