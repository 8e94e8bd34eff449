"""Who wants to hear when a group opens a table."""

from storage.database import Reader
from storage.writer import Write

_WHOSE = "group_id = ? AND person_id = ?"


def subscribe(group_id: int, person_id: int) -> Write:
    """Records that the person wants to hear of the group's tables."""
    return Write("INSERT OR IGNORE INTO subscriptions VALUES (?, ?, 0)", (group_id, person_id))


def unsubscribe(group_id: int, person_id: int) -> Write:
    """Deletes the person's wish to hear of the group's tables."""
    return Write(f"DELETE FROM subscriptions WHERE {_WHOSE}", (group_id, person_id))


def note_told(group_id: int, person_id: int, now: float) -> Write:
    """Records when the person was last told."""
    return Write(f"UPDATE subscriptions SET told_at = ? WHERE {_WHOSE}", (now, group_id, person_id))


async def not_told_since(reader: Reader, group_id: int, moment: float) -> list[int]:
    """Returns the group's subscribers who have heard nothing after that moment."""
    sql = "SELECT person_id FROM subscriptions WHERE group_id = ? AND told_at <= ?"
    return [person for (person,) in await reader.rows(sql, group_id, moment)]


async def exists(reader: Reader, group_id: int, person_id: int) -> bool:
    """Whether the person subscribes to the group's tables."""
    sql = f"SELECT 1 FROM subscriptions WHERE {_WHOSE}"
    return await reader.row(sql, group_id, person_id) is not None
