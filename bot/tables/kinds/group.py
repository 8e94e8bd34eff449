"""A group's table: its members sit and watch, under its settings and for its scores."""

from bot.tables import match, seating
from bot.tables.table import DAY_SECONDS, Table, TableState
from storage import matches
from storage.documents.group import Group
from storage.documents.settings import TableSettings
from storage.writer import Write

LONGEST_IDLE = 30 * DAY_SECONDS


class GroupTable(Table):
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

    def score_writes(self) -> list[Write]:
        placings = match.placings(self.match) if self.match and self.closed else []
        ranks = {each.scorer.person: each.rank for each in placings}
        return [matches.save_rank(self, person, rank) for person, rank in ranks.items() if person]

    def expires_at(self, state: TableState, group: Group | None) -> float | None:
        if not state.playing:
            lobby_seconds = self.next_settings(group).lobby_seconds
            patience = lobby_seconds and (DAY_SECONDS if self.deals else lobby_seconds)
            return state.active_at + (patience or LONGEST_IDLE)
        if self.deserted:
            return state.active_at + DAY_SECONDS
        waits = self.paused or self.settings.turn_seconds is None
        return state.active_at + LONGEST_IDLE if waits else None

    def left_by(self, state: TableState, person: int) -> TableState:
        return seating.leave(state, person)
