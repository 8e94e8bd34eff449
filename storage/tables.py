"""Tables' documents: saving them, finding them, and loading the live ones."""

import logging
from typing import Any, NamedTuple

from storage import deals, postings
from storage.database import Database, Reader
from storage.documents import dump, load
from storage.documents.table import TableDocument
from storage.writer import Write, Writer

log = logging.getLogger(__name__)


class StoredTable(NamedTuple):
    """A live table whose deal is yet to be replayed, which is most of the cost of loading it."""

    document: TableDocument
    deal_row: list[Any]

    def latest_deal(self) -> deals.TableDeal | None:
        """Replays the table's latest deal, if it has had one."""
        return deals.replay(*self.deal_row) if self.deal_row[0] else None


def save(table: TableDocument) -> Write:
    """Stores a new table, or the new document of an old one."""
    return Write(
        "INSERT INTO tables VALUES {rows}"
        " ON CONFLICT (id) DO UPDATE SET document = excluded.document",
        (table.id, table.group_id, True, dump(table)),
    )


async def by_id(reader: Reader, table_id: int) -> TableDocument | None:
    """Returns the table, open or closed, unless there is none or it cannot be read."""
    row = await reader.row("SELECT document FROM tables WHERE id = ?", table_id)
    return deals.readable_table(row[0]) if row else None


async def latest_in(reader: Reader, group_id: int) -> TableDocument | None:
    """Returns the table that the group opened last."""
    sql = "SELECT document FROM tables WHERE group_id = ? ORDER BY id DESC LIMIT 1"
    row = await reader.row(sql, group_id)
    return deals.readable_table(row[0]) if row else None


async def load_live(database: Database) -> list[StoredTable]:
    """Returns the live tables, oldest first, and sets aside any that cannot be read."""
    loaded = []
    for table_id, document, *deal in await database.reader.rows(
        f"""SELECT tables.id, document, {deals.COLUMNS} FROM tables
        LEFT JOIN deals ON table_id = tables.id AND number =
            (SELECT max(number) FROM deals WHERE table_id = tables.id)
        WHERE live ORDER BY tables.id"""
    ):
        try:
            loaded.append(StoredTable(load(TableDocument, document), deal))
        except ValueError as error:
            set_aside(database.writer, table_id, error)
    return loaded


def set_aside(writer: Writer, table_id: int, error: Exception) -> None:
    """Stops loading a table, but keeps its rows. The error's text may quote cards."""
    log.error("table %d: set aside, as it cannot be loaded (%s)", table_id, type(error).__name__)
    postings.Postings(writer).retire(table_id)
