"""Private messages that are owed until they are out, so that a crash loses none."""

from enum import StrEnum, auto
from typing import NamedTuple

from storage.database import Reader
from storage.writer import Write


class NoticeKind(StrEnum):
    """What a notice says. All but the first are about a booked game."""

    OPENED = auto()  # the group has opened a table
    REMINDER = auto()
    TABLE_TAKEN = auto()  # its hour has come, and another table is open
    CHANGED = auto()
    CANCELLED = auto()


class Notice(NamedTuple):
    """A message for one person about one group."""

    person: int
    group_id: int
    kind: NoticeKind

    def owe(self) -> Write:
        """Stores that it is still to be sent."""
        return Write("INSERT OR IGNORE INTO notices VALUES (?, ?, ?)", self)

    def settle(self) -> Write:
        """Stores that it is out, or no longer needed."""
        return Write("DELETE FROM notices WHERE (person_id, group_id, kind) = (?, ?, ?)", self)


async def owed(reader: Reader) -> list[Notice]:
    """Returns the notices that are still to be sent."""
    rows = await reader.rows("SELECT person_id, group_id, kind FROM notices")
    return [Notice(person, group_id, NoticeKind(kind)) for person, group_id, kind in rows]
