"""What a group's table and a friends' table have in common: people come, wait in line and go."""

from bot.tables import match, seating
from bot.tables.table import DAY_SECONDS, Table, TableState
from storage import matches
from storage.documents.group import Group
from storage.writer import Write

LONGEST_IDLE = 30 * DAY_SECONDS


class SharedTable(Table):
    """A table at which several people may sit."""

    __slots__ = ()

    def score_writes(self) -> list[Write]:
        placings = match.placings(self.match) if self.match and self.closed else []
        ranks = {each.scorer.person: each.rank for each in placings}
        where = self.id, self.scored_in
        return [matches.save_rank(*where, person, rank) for person, rank in ranks.items() if person]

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
