"""A friends' table: it belongs to no group, and whoever has its link may sit."""

from collections.abc import Hashable
from dataclasses import replace

from bot.tables.kinds.shared import SharedTable
from bot.tables.table import Table, TableState
from storage.deals import FRIENDS
from storage.documents.group import Group
from storage.documents.settings import TableSettings

_SETTINGS = TableSettings(lobby_seconds=7200)  # a forwarded link is not seen at once


class FriendsTable(SharedTable):
    """Its opener is its host for as long as they stay. Its link outlasts a rematch."""

    __slots__ = ()

    @classmethod
    def new(cls, rules: str, key: str) -> "FriendsTable":
        """Returns an empty table whose link has this key."""
        return cls(0, None, rules, _SETTINGS, 0, kind="friends", link_key=key)

    @property
    def owner(self) -> Hashable:
        return self.kind, self.link_key

    @property
    def scored_in(self) -> int:
        return FRIENDS

    @property
    def is_told_in_private(self) -> bool:
        return True

    @property
    def host(self) -> int | None:
        return self.opened_by

    @property
    def is_disposable(self) -> bool:
        return not self.in_match

    def after_change(self, state: TableState) -> TableState:
        if self.expects(self.opened_by or 0):
            return state
        by_seniority = sorted(self.players_present, key=lambda p: -self.people[p].deals_sat)
        return state.changed(opened_by=next(iter([*by_seniority, *self.waiting]), self.opened_by))

    def for_rematch(self, group: Group | None) -> Table:
        return replace(self.new(self.rules, self.link_key), removed=self.removed)
