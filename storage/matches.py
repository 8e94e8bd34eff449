"""Matches that have ended."""

from typing import NamedTuple

from storage.database import Reader
from storage.documents import load
from storage.documents.table import Table
from storage.writer import Write


class MatchRecord(NamedTuple):
    played: int
    won: int


def end(table: Table) -> list[Write]:
    """Nothing for a table without a match, or one that scored no deal."""
    placings = table.match.placings if table.match and table.group_id else []
    return [
        Write(
            "INSERT INTO match_results SELECT ?1, ?2, ?3, ?4"
            " WHERE NOT EXISTS (SELECT 1 FROM people WHERE id = ?1 AND telegram_id IS NULL)",
            (person, table.id, table.group_id, rank),
        )
        for rank, (person, _), *_ in placings
        if person is not None
    ]


async def recent(reader: Reader, group_id: int, before: int | None, limit: int) -> list[Table]:
    """Newest first, from just below the table `before`."""
    rows = await reader.rows(
        """SELECT document FROM tables WHERE id IN (
            SELECT DISTINCT table_id FROM match_results WHERE group_id = ? AND table_id < ?
            ORDER BY table_id DESC LIMIT ?
        ) ORDER BY id DESC""",
        group_id,
        before or 2**62,
        limit,
    )
    return [load(Table, document) for (document,) in rows]


async def ended_in(reader: Reader, group_id: int, table_id: int) -> Table | None:
    found = await recent(reader, group_id, table_id + 1, 1)
    return next((table for table in found if table.id == table_id), None)


async def record_of(reader: Reader, person_id: int, group_id: int | None) -> MatchRecord:
    """In one group, or in all."""
    return MatchRecord(
        *await reader.row(
            """SELECT count(*), coalesce(sum(rank = 1), 0) FROM match_results
            WHERE person_id = ? AND group_id = coalesce(?, group_id)""",
            person_id,
            group_id,
        )
    )
