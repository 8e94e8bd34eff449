"""Deals: their logs, and the results written in the commit that ends them."""

from collections.abc import AsyncIterator
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Any, NamedTuple

import orjson

from engine import Deal, from_record, to_record
from engine.events import Claimed
from engine.moves import SEATS
from storage.database import Reader
from storage.documents import dump, load
from storage.documents.table import TableDocument
from storage.writer import Write

Owners = tuple[int | None, ...]
FRIENDS = 0
"""The `group_id` of what is played at friends' tables, which no group has."""

_LIVE_LOG = """(
    SELECT json_group_array(json_array(move, cause, person_id, made_at))
    FROM (SELECT * FROM moves WHERE moves.table_id = deals.table_id ORDER BY position)
)"""
EXPORT_BATCH = 200
_SCORES = """(
    SELECT json_group_array(points)
    FROM (SELECT points FROM results WHERE deal_id = deals.id ORDER BY seat)
)"""
_TABLE = "(SELECT document FROM tables WHERE tables.id = table_id)"
COLUMNS = f"number, owners, setup, coalesce(log, {_LIVE_LOG}), started_at"
_RESULT = """INSERT INTO results WITH new (table_id, number, seat, person, season, day,
    role, place, points, won, swept, eggs, drawn, claimed, caught) AS (VALUES {rows})
SELECT id, seat, group_id, person, season, day,
    role, place, points, won, swept, eggs, drawn, claimed, caught
FROM new CROSS JOIN deals USING (table_id, number)"""


class Cause(StrEnum):
    """Who or what made a move."""

    PERSON = auto()
    COMPUTER = auto()
    AUTOPLAY = auto()
    TIMEOUT = auto()
    AUTO_PASS = auto()


@dataclass(frozen=True, slots=True)
class TableDeal:
    """A deal as a table knows it. `at`, `cause` and `person` describe its latest move."""

    number: int
    owners: Owners  # who was dealt each seat, and gets its score; None for a computer
    deal: Deal
    at: float
    cause: Cause | None = None
    person: int | None = None


class Calendar(NamedTuple):
    """The season, and the date in the group's time zone, that a deal is scored under."""

    season: int
    day: str


class Summary(NamedTuple):
    """A finished deal in a list. A void one has no `scores`."""

    id: int
    finished_at: float
    rules: str
    owners: Owners
    scores: tuple[int, ...]
    number: int
    table: TableDocument | None


class FinishedDeal(NamedTuple):
    """A whole finished deal, with the group that now holds its history."""

    table: TableDocument
    group_id: int | None
    dealt: TableDeal
    made_by: dict[int, list[int]]  # for each person who held cards, the moves that they chose


def start(
    table: TableDocument, current: TableDeal, group_id: int | None, day_id: int | None
) -> list[Write]:
    """Stores a new deal, with any moves that were settled before it came to the table."""
    setup = {key: value for key, value in to_record(current.deal).items() if key != "moves"}
    documents = _json(current.owners), _json(setup), dump(table.settings)
    row = Write(
        "INSERT INTO deals (table_id, number, group_id, day_id, started_at, owners, setup,"
        " settings) VALUES {rows}",
        (table.id, current.number, group_id, day_id, current.at, *documents),
    )
    settled = replace(current, cause=Cause.COMPUTER)
    return [row, *(log_move(table, settled, index) for index in range(len(current.deal.moves)))]


def log_move(table: TableDocument, current: TableDeal, index: int) -> Write:
    """Appends the deal's move at that index to its log."""
    move, at = str(current.deal.moves[index]), round(current.at, 1)
    return Write(
        "INSERT INTO moves VALUES {rows}",
        (table.id, index + 1, move, current.cause, current.person, at),
    )


def end(table: TableDocument, current: TableDeal, calendar: Calendar) -> list[Write]:
    """Puts the log away, and scores the deal if it was played out and is not void."""
    outcome, key = current.deal.outcome, (table.id, current.number)
    writes = [
        Write(
            f"UPDATE deals SET log = {_LIVE_LOG}, finished_at = ?"
            " WHERE table_id = ? AND number = ?",
            (current.at if outcome else None, *key),
        ),
        Write("DELETE FROM moves WHERE table_id = ?", (table.id,)),
    ]
    if outcome is None or outcome.void:
        return writes
    for seat in SEATS:
        won = outcome.stake(seat) > 0
        eggs = sum(layer == seat for layer, _ in current.deal.court.eggs)
        result = outcome.roles[seat], outcome.places[seat], outcome.scores[seat]
        claimed, caught = Claimed(seat) in current.deal.events, seat in current.deal.caught
        feats = won, won and outcome.sweep, eggs, not outcome.unit, claimed, caught
        row = *key, seat, current.owners[seat], *calendar, *result, *feats
        writes.append(Write(_RESULT, row))
    return writes


def replay(number: int, owners: str, setup: str, log: str, started_at: float) -> TableDeal:
    """Plays a deal again from a row of `COLUMNS`."""
    entries = orjson.loads(log)
    deal = from_record({**orjson.loads(setup), "moves": [entry[0] for entry in entries]})
    at = entries[-1][3] if entries else started_at
    return TableDeal(number, _tuple(owners), deal, at)


async def at_table(reader: Reader, table_id: int, number: int) -> TableDeal:
    """Returns the deal of that number at a table, finished or not."""
    sql = f"SELECT {COLUMNS} FROM deals WHERE table_id = ? AND number = ?"
    return replay(*await reader.row(sql, table_id, number))


async def finished_at_table(reader: Reader, table_id: int, number: int) -> FinishedDeal | None:
    """Returns the deal of that number at a table, if it was played out."""
    return await _finished(reader, "table_id = ? AND number = ?", table_id, number)


async def finished_in(reader: Reader, group_id: int, deal_id: int) -> FinishedDeal | None:
    """Returns the deal with that id, if it is a finished deal of the group."""
    return await _finished(reader, "id = ? AND group_id = ?", deal_id, group_id)


async def _finished(reader: Reader, which: str, *values: int) -> FinishedDeal | None:
    sql = (
        f"SELECT {_TABLE}, group_id, {COLUMNS} FROM deals WHERE {which} AND finished_at IS NOT NULL"
    )
    if (row := await reader.row(sql, *values)) is None:
        return None
    table, group_id, number, owners, setup, log, started_at = row
    dealt = replay(number, owners, setup, log, started_at)
    made_by: dict[int, list[int]] = {owner: [] for owner in dealt.owners if owner}
    for index, (_, cause, person, _) in enumerate(orjson.loads(log)):
        if person:
            made_by.setdefault(person, []).extend([index] * (cause == Cause.PERSON))
    return FinishedDeal(load(TableDocument, table), group_id, dealt, made_by)


async def recent(reader: Reader, group_id: int, before: int | None, limit: int) -> list[Summary]:
    """Returns a group's finished deals, newest first, from just below the id `before`."""
    sql = f"""SELECT id, finished_at, json_extract(setup, '$.rules'), owners, {_SCORES},
            number, {_TABLE}
        FROM deals WHERE group_id = ? AND finished_at IS NOT NULL AND id < ?
        ORDER BY id DESC LIMIT ?"""
    rows = await reader.rows(sql, group_id, before or 2**62, limit)
    return [
        Summary(deal_id, at, rules, _tuple(owners), _tuple(scores), number, readable_table(table))
        for deal_id, at, rules, owners, scores, number, table in rows
    ]


async def export(reader: Reader, chat_id: int | None) -> AsyncIterator[dict[str, Any]]:
    """Yields each finished deal as a record, oldest first, but none of a day still in play.

    It reads in batches, as a read left open by a slow consumer would keep the log from shrinking.
    """
    sql = f"""SELECT finished_at, deals.id, setup, log, chat_id, {_SCORES}, (
            SELECT json_group_array(json(iif(value IS NULL, 'null',
                (SELECT document FROM people WHERE id = value)))) FROM json_each(owners)
        )
        FROM deals INDEXED BY deals_by_finish LEFT JOIN groups ON groups.id = group_id
        WHERE finished_at IS NOT NULL AND (?1 IS NULL OR ?1 IN (chat_id, former_chat_id))
            AND (day_id IS NULL OR (SELECT stage FROM days WHERE days.id = day_id) != 'open')
            AND finished_at >= ?2 AND (finished_at, deals.id) > (?2, ?3)
        ORDER BY finished_at, deals.id LIMIT {EXPORT_BATCH}"""
    after = 0, 0
    while rows := await reader.rows(sql, chat_id, *after):
        after = rows[-1][:2]
        for _, _, setup, log, chat, scores, owners in rows:
            yield {
                **orjson.loads(setup),
                "moves": [entry[0] for entry in orjson.loads(log)],
                "chat": chat,
                "players": [
                    {"id": owner["telegram_id"] or 0, "name": owner["name"]}
                    if owner
                    else {"id": None, "name": f"Computer {seat + 1}"}
                    for seat, owner in enumerate(orjson.loads(owners))
                ],
                "scores": orjson.loads(scores) or [0] * len(SEATS),
            }


def readable_table(document: str) -> TableDocument | None:
    """Reads a table's document. A damaged one gives None, and so spares its group's history."""
    try:
        return load(TableDocument, document)
    except ValueError:
        return None


def _tuple(text: str) -> tuple[Any, ...]:
    return tuple(orjson.loads(text))


def _json(value: object) -> str:
    return orjson.dumps(value).decode()
