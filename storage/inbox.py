"""Updates taken from Telegram, kept until they are handled."""

from typing import NamedTuple

from storage.database import Reader
from storage.writer import Receipt, Write


class Entry(NamedTuple):
    position: int
    fingerprint: int
    payload: str | None
    """None once handled."""


def save(entry: Entry) -> Write:
    return Write("INSERT OR REPLACE INTO inbox VALUES {rows}", entry)


def receipt(entry: Entry) -> Receipt:
    """Marks the update handled. It joins the commit of its effect, so both or neither last."""
    return Receipt(save(entry._replace(payload=None)))


def forget_handled(before: int) -> Write:
    return Write("DELETE FROM inbox WHERE position < ? AND payload IS NULL", (before,))


async def entries(reader: Reader) -> list[Entry]:
    return [Entry(*row) for row in await reader.rows("SELECT * FROM inbox ORDER BY position")]
