"""Updates taken from Telegram, kept until they are handled."""

import asyncio
from dataclasses import dataclass
from typing import NamedTuple

from storage.database import Database
from storage.writer import Receipt, Write

_SAVE = "INSERT OR REPLACE INTO inbox VALUES {rows}"


class InboxEntry(NamedTuple):
    """One update. Once it is handled its `payload` is None, and only its fingerprint is kept."""

    position: int
    fingerprint: int
    payload: str | None

    def receipt(self) -> Receipt:
        """Marks the update handled. It joins the commit of its effect, so both or neither last."""
        return Receipt(Write(_SAVE, self._replace(payload=None)))


@dataclass(frozen=True)
class Inbox:
    """Stores updates, so that a crash neither loses nor repeats one."""

    database: Database

    async def entries(self) -> list[InboxEntry]:
        """Returns the stored updates, oldest first."""
        rows = await self.database.reader.rows("SELECT * FROM inbox ORDER BY position")
        return [InboxEntry(*row) for row in rows]

    def save(self, entry: InboxEntry) -> asyncio.Future[None]:
        """Commits a new update."""
        return self.database.writer.commit(Write(_SAVE, entry))

    def settle(self, receipt: Receipt) -> None:
        """Marks an update handled, if it had no effect whose commit did so."""
        if not receipt.stored:
            self.database.writer.note(receipt.write)

    def forget_handled(self, before: int) -> None:
        """Drops the fingerprints of handled updates below that position."""
        sql = "DELETE FROM inbox WHERE position < ? AND payload IS NULL"
        self.database.writer.note(Write(sql, (before,)))
