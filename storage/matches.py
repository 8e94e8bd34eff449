"""Matches that have ended."""

from typing import NamedTuple

from storage.database import Reader
from storage.documents import load
from storage.documents.table import TableDocument
from storage.writer import Write


class MatchRecord(NamedTuple):
    """How many matches a person has played and won."""

    played: int
    won: int


def save_rank(table_id: int, group_id: int | None, person_id: int, rank: int) -> Write:
    """Stores a person's final rank in the table's match, unless they have erased their data."""
    return Write(
        "INSERT INTO match_results SELECT ?1, ?2, ?3, ?4"
        " WHERE NOT EXISTS (SELECT 1 FROM people WHERE id = ?1 AND telegram_id IS NULL)",
        (person_id, table_id, group_id, rank),
    )


async def recent(reader: Reader, group_id: int, before: int, limit: int) -> list[TableDocument]:
    """Returns a group's ended matches, newest first, from just below the table `before` or 0."""
    sql = """SELECT document FROM tables WHERE id IN (
        SELECT DISTINCT table_id FROM match_results WHERE group_id = ? AND table_id < ?
        ORDER BY table_id DESC LIMIT ?
    ) ORDER BY id DESC"""
    rows = await reader.rows(sql, group_id, before or 2**62, limit)
    return [load(TableDocument, document) for (document,) in rows]


async def record_of(reader: Reader, person_id: int, group_id: int | None) -> MatchRecord:
    """Counts the person's matches in one group, or in all."""
    sql = """SELECT count(*), coalesce(sum(rank = 1), 0) FROM match_results
        WHERE person_id = ? AND group_id = coalesce(?, group_id)"""
    return MatchRecord(*await reader.row(sql, person_id, group_id))
