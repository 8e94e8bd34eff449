"""Who asked to hear of a group's next table."""

from storage.database import Reader
from storage.writer import Write


def subscribe(group_id: int, person_id: int) -> Write:
    """Records that the person wants to hear of the group's next table."""
    return Write("INSERT OR REPLACE INTO subscriptions VALUES (?, ?, 0)", (group_id, person_id))


def unsubscribe(group_id: int, person_id: int) -> Write:
    """Deletes the person's wish to hear of the group's next table."""
    sql = "DELETE FROM subscriptions WHERE group_id = ? AND person_id = ?"
    return Write(sql, (group_id, person_id))


def make_due(group_id: int) -> Write:
    """Marks the group's subscribers as owed their message."""
    return Write("UPDATE subscriptions SET due = 1 WHERE group_id = ?", (group_id,))


async def due(reader: Reader, group_id: int | None = None) -> list[tuple[int, int]]:
    """Returns the (group, person) pairs owed a message, in one group or in all."""
    sql = "SELECT group_id, person_id FROM subscriptions WHERE due"
    if group_id is None:
        return await reader.rows(sql)
    return await reader.rows(f"{sql} AND group_id = ?", group_id)
