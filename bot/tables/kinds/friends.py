"""A friends' table: it belongs to no group, and whoever has its link may sit."""

from collections.abc import Hashable
from dataclasses import replace
from random import Random

from bot.tables import seating
from bot.tables.kinds.shared import SharedTable
from bot.tables.refusals import Reason, Refusal
from bot.tables.table import Table, TableState
from storage.deals import FRIENDS
from storage.documents.group import Group
from storage.documents.settings import TableSettings

KEY_BITS = 96
MOST_REMOVED = 30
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


def new_key(rng: Random) -> str:
    """Returns a key for a link, which cannot be guessed if `rng` is the system's."""
    return f"{rng.getrandbits(KEY_BITS):0{KEY_BITS // 4}x}"


def remove(state: TableState, host: int, person: int) -> TableState:
    """Takes someone off the table or out of its line at the host's word, and keeps them out."""
    table = state.table
    _check_host(table, host)
    if person not in table.removable(playing=bool(state.playing)):
        holds_cards = state.playing and person in table.people
        raise Refusal(Reason.DEAL_IN_PROGRESS if holds_cards else Reason.OUT_OF_DATE)
    return seating.leave(state, person).changed(removed=(*table.removed, person)[-MOST_REMOVED:])


def renew_link(state: TableState, host: int, key: str) -> TableState:
    """Ends the old link at the host's word. Anyone may follow the new one."""
    _check_host(state.table, host)
    return state.changed(link_key=key, removed=())


def _check_host(table: Table, person: int) -> None:
    if person != table.host:
        raise Refusal(Reason.HOST_ONLY)
