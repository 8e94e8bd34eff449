"""The messages that each chat has about a live table."""

import logging
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field

from storage.database import Reader
from storage.documents import dump, load
from storage.documents.postings import GroupPosting, HandPosting
from storage.errors import CommitFailed
from storage.writer import Write, Writer

log = logging.getLogger(__name__)
_THE_GROUP = 0


@dataclass
class Postings:
    """Notes how far each chat has been told. A note lost in a crash costs one repeated message."""

    writer: Writer
    of_groups: dict[int, GroupPosting] = field(default_factory=dict)
    of_hands: dict[int, dict[int, HandPosting]] = field(default_factory=lambda: defaultdict(dict))

    async def load(self, reader: Reader) -> None:
        """Reads what the last run left, by table. A chat whose note is damaged is told afresh."""
        for table_id, person, document in await reader.rows("SELECT * FROM postings"):
            try:
                if person == _THE_GROUP:
                    self.of_groups[table_id] = load(GroupPosting, document)
                else:
                    self.of_hands[table_id][person] = load(HandPosting, document)
            except ValueError:
                log.warning("table %d: a posting cannot be read, and is forgotten", table_id)

    def save(
        self, table_id: int, posting: GroupPosting | HandPosting, person: int = _THE_GROUP
    ) -> None:
        """Notes what a person's private chat, or else the group, now shows of the table."""
        row = table_id, person, dump(posting)
        self.writer.note(Write("INSERT OR REPLACE INTO postings VALUES {rows}", row))

    async def flush(self) -> None:
        """Stores the notes made so far at once, if the disk allows."""
        with suppress(CommitFailed):
            await self.writer.commit()

    def drop(self, table_id: int, person: int) -> None:
        """Forgets a person who needs to be told no more about the table."""
        sql = "DELETE FROM postings WHERE table_id = ? AND reader = ?"
        self.writer.note(Write(sql, (table_id, person)))

    def retire(self, table_id: int) -> None:
        """Marks a table that nobody needs to be told any more about, so that no start loads it."""
        self.writer.note(
            Write("UPDATE tables SET live = 0 WHERE id = ?", (table_id,)),
            Write("DELETE FROM postings WHERE table_id = ?", (table_id,)),
        )

    def discard_unfinished(self, table_id: int) -> None:
        """Deletes a retired table's unfinished deal, and recent groupless tables left with none.

        The newest table always stays, so that its id is not used again.
        """
        emptied = """DELETE FROM tables WHERE group_id IS NULL AND NOT live
            AND id BETWEEN ?1 - 100 AND min(?1, (SELECT max(id) - 1 FROM tables))
            AND NOT EXISTS (SELECT 1 FROM deals WHERE table_id = tables.id)"""
        unfinished = "DELETE FROM deals WHERE table_id = ? AND finished_at IS NULL"
        self.writer.note(Write(unfinished, (table_id,)), Write(emptied, (table_id,)))
