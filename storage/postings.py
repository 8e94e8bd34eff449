"""The messages that each chat has about a live table."""

import logging
from collections import defaultdict
from dataclasses import dataclass, field

from storage.database import Reader
from storage.documents import dump, load
from storage.documents.postings import GroupPosting, HandPosting
from storage.writer import Write

log = logging.getLogger(__name__)

GROUP_READER = 0


@dataclass(slots=True)
class Postings:
    group: GroupPosting = field(default_factory=GroupPosting)
    hands: dict[int, HandPosting] = field(default_factory=dict)


def save(table_id: int, reader: int, posting: GroupPosting | HandPosting) -> Write:
    return Write("INSERT OR REPLACE INTO postings VALUES {rows}", (table_id, reader, dump(posting)))


def drop(table_id: int, reader: int) -> Write:
    return Write("DELETE FROM postings WHERE table_id = ? AND reader = ?", (table_id, reader))


def drop_all(table_id: int) -> Write:
    return Write("DELETE FROM postings WHERE table_id = ?", (table_id,))


async def load_all(database: Reader) -> dict[int, Postings]:
    """By table. A chat whose posting cannot be read is told about its table afresh."""
    found: dict[int, Postings] = defaultdict(Postings)
    for table_id, reader, document in await database.rows("SELECT * FROM postings"):
        try:
            if reader == GROUP_READER:
                found[table_id].group = load(GroupPosting, document)
            else:
                found[table_id].hands[reader] = load(HandPosting, document)
        except ValueError:
            log.warning("table %d: a posting cannot be read, and is forgotten", table_id)
    return found
