"""The kinds of table, a module each. A new kind is a subclass of `Table`, listed below."""

from dataclasses import fields

from bot.tables.kinds.daily import DailyTry
from bot.tables.kinds.friends import FriendsTable
from bot.tables.kinds.group import GroupTable
from bot.tables.kinds.practice import PracticeTable
from bot.tables.table import Table
from storage.documents.table import TableDocument

__all__ = ["DailyTry", "FriendsTable", "GroupTable", "PracticeTable", "table_from"]

KINDS: dict[str, type[Table]] = {
    "group": GroupTable,
    "practice": PracticeTable,
    "daily": DailyTry,
    "friends": FriendsTable,
}


def table_from(document: TableDocument) -> Table:
    """Returns a stored table as one of the kind that its document names."""
    return KINDS[document.kind](*(getattr(document, field.name) for field in fields(document)))
