"""Tables: the writes that take one state to the next, and loading the live ones."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from storage import days, deals, matches, postings
from storage.database import Database, Reader
from storage.deals import Calendar, TableDeal
from storage.documents import dump, load
from storage.documents.table import Table
from storage.writer import Write, Writer

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class TableState:
    table: Table
    current: TableDeal | None = None
    """The latest deal, finished or not."""

    @property
    def playing(self) -> TableDeal | None:
        """The deal in play, if there is one."""
        if self.current and not self.current.deal.outcome and not self.table.closed:
            return self.current
        return None

    @property
    def active_at(self) -> float:
        return max(self.table.touched_at, self.current.at if self.current else 0)


class StoredTable(NamedTuple):
    """A live table whose deal is yet to be replayed, which is most of the cost of loading it."""

    table: Table
    deal_row: list[Any]

    def replayed(self) -> TableState:
        return TableState(self.table, deals.replay(*self.deal_row) if self.deal_row[0] else None)


def opening(state: TableState) -> list[Write]:
    first_deal = deals.start(state.table, state.current) if state.current else []
    return [_row(state.table), *first_deal]


def changes(old: TableState, new: TableState, calendar: Callable[[], Calendar]) -> list[Write]:
    """From one state to the next, which is at most one move or one new deal further."""
    table, current = new.table, new.current
    writes = [] if table is old.table else [_row(table)]
    if current and current is not old.current and current.cause:
        writes.append(deals.log_move(table, current, len(current.deal.moves) - 1))
    elif current and current is not old.current:
        writes += deals.start(table, current)
    if current and old.playing and not new.playing:
        writes += [*deals.end(table, current, calendar()), *days.progress(table)]
    return writes + matches.end(table) if table.closed else writes


def _row(table: Table) -> Write:
    return Write(
        "INSERT INTO tables VALUES {rows}"
        " ON CONFLICT (id) DO UPDATE SET document = excluded.document",
        (table.id, table.group_id, True, dump(table)),
    )


def retire(table_id: int) -> Write:
    """For a table that nobody needs to be told any more about."""
    return Write("UPDATE tables SET live = 0 WHERE id = ?", (table_id,))


async def last_id(reader: Reader) -> int:
    (found,) = await reader.row("SELECT coalesce(max(id), 0) FROM tables")
    return int(found)


async def by_id(reader: Reader, table_id: int) -> Table | None:
    row = await reader.row("SELECT document FROM tables WHERE id = ?", table_id)
    return load(Table, row[0]) if row else None


async def latest_in(reader: Reader, group_id: int) -> Table | None:
    row = await reader.row(
        "SELECT document FROM tables WHERE group_id = ? ORDER BY id DESC LIMIT 1", group_id
    )
    return load(Table, row[0]) if row else None


async def load_live(database: Database) -> list[StoredTable]:
    """Oldest first. A table that cannot be read is set aside."""
    loaded = []
    for table_id, document, *deal in await database.reader.rows(
        f"""SELECT tables.id, document, {deals.COLUMNS} FROM tables
        LEFT JOIN deals ON table_id = tables.id AND number =
            (SELECT max(number) FROM deals WHERE table_id = tables.id)
        WHERE live ORDER BY tables.id"""
    ):
        try:
            loaded.append(StoredTable(load(Table, document), deal))
        except ValueError as error:
            set_aside(database.writer, table_id, error)
    return loaded


def set_aside(writer: Writer, table_id: int, error: Exception) -> None:
    """Its rows are kept. The error's text is not logged, as it may quote cards."""
    log.error("table %d: set aside, as it cannot be loaded (%s)", table_id, type(error).__name__)
    writer.note(retire(table_id), postings.drop_all(table_id))
