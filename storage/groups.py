"""Groups and their settings. They are few and small, so all are kept in memory."""

from dataclasses import replace
from itertools import count

from storage.database import Database
from storage.documents import dump, load
from storage.documents.group import Group
from storage.errors import CommitFailed
from storage.merging import merge_history
from storage.writer import Receipt, Write

_BELOW_ALL_CHATS = -(2**53)


class Groups:
    """All the groups, kept in memory."""

    def __init__(self, database: Database, groups: list[Group]) -> None:
        self._database = database
        self._by_id: dict[int, Group] = {}
        self._id_of: dict[int, int] = {}
        self._ids = count(max((group.id for group in groups), default=0) + 1)
        for group in groups:
            self._remember(group)

    @classmethod
    async def open(cls, database: Database) -> "Groups":
        """Loads every group."""
        rows = await database.reader.rows("SELECT document FROM groups")
        return cls(database, [load(Group, document) for (document,) in rows])

    def __getitem__(self, group_id: int) -> Group:
        return self._by_id[group_id]

    def get(self, group_id: int | None) -> Group | None:
        """Returns the group with this stored id, if there is one."""
        return self._by_id.get(group_id or 0)

    def find(self, chat_id: int) -> Group | None:
        """Returns the group with this chat id, or which had it before it became a supergroup."""
        return self._by_id.get(self._id_of.get(chat_id, 0))

    def new(self, chat_id: int) -> Group:
        """Returns a group with a fresh id, which is not stored until it is saved."""
        return Group(next(self._ids), chat_id)

    async def save(self, group: Group, *also: Write | Receipt) -> None:
        """Stores the group, in one commit with the other writes."""
        # Remembered before the commit, so that a second change builds on this one.
        before = self._by_id.get(group.id)
        self._remember(group)
        try:
            await self._database.writer.commit(_row(group), *also)
        except CommitFailed:
            del self._by_id[group.id]
            if before:
                self._remember(before)
            raise

    async def last_played(self, group_id: int) -> str | None:
        """Returns the name of the rule set of the latest deal that the group was dealt."""
        row = await self._database.reader.row(
            """SELECT json_extract(setup, '$.rules') FROM tables
            JOIN deals ON table_id = tables.id
            WHERE tables.group_id = ? ORDER BY tables.id DESC, number DESC LIMIT 1""",
            group_id,
        )
        return row[0] if row else None

    async def move(self, group: Group, chat_id: int) -> None:
        """Follows a group to its supergroup, with any scores already made under the new id."""
        moved = replace(group, chat_id=chat_id, former_chat_id=group.chat_id)
        if latecomer := self.find(chat_id):
            merging = merge_history(latecomer.id, group.id, group.season)
            await self.save(replace(latecomer, chat_id=_BELOW_ALL_CHATS - latecomer.id), *merging)
        await self.save(moved)

    def _remember(self, group: Group) -> None:
        self._by_id[group.id] = group
        self._id_of[group.chat_id] = group.id
        if group.former_chat_id is not None:
            self._id_of[group.former_chat_id] = group.id


def _row(group: Group) -> Write:
    return Write(
        "INSERT INTO groups VALUES {rows} ON CONFLICT (id) DO UPDATE SET"
        " chat_id = excluded.chat_id, former_chat_id = excluded.former_chat_id,"
        " document = excluded.document",
        (group.id, group.chat_id, group.former_chat_id, dump(group)),
    )
