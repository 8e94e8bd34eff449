"""A group's table: its members sit and watch, under its settings and for its scores."""

from bot.tables.kinds.shared import SharedTable
from bot.tables.table import Table
from storage.documents.group import Group
from storage.documents.settings import TableSettings


class GroupTable(SharedTable):
    """The one table that a group has open."""

    __slots__ = ()

    @classmethod
    def new(cls, group: Group, rules: str, topic: int | None) -> "GroupTable":
        """Returns an empty table, to be shown in that forum topic."""
        return cls(0, group.id, rules, group.settings, 0, topic)

    @property
    def owner(self) -> int | None:
        return self.group_id

    def next_settings(self, group: Group | None) -> TableSettings:
        return group.settings if group else self.settings

    def for_rematch(self, group: Group | None) -> Table:
        return self.new(group, self.rules, self.topic) if group else super().for_rematch(group)
