"""What front ends see of a table. Cards leave through the engine's views alone."""

from typing import NamedTuple

from bot.tables.turns import Mover, Turn
from engine import PublicView, SeatView, public_view
from engine.views import seat_view_beside
from storage.deals import Owners, TableDeal
from storage.tables import TableState


class DealView(NamedTuple):
    number: int
    owners: Owners
    """Whoever was dealt each seat, and gets its score; None for a computer."""
    public: PublicView

    @classmethod
    def of(cls, dealt: TableDeal) -> "DealView":
        return cls(dealt.number, dealt.owners, public_view(dealt.deal))


class TableView:
    """One table at one moment. It never changes: each announcement brings a new one."""

    __slots__ = ("_awaited", "_playing", "deal", "id", "looking", "refreshes", "table")

    def __init__(
        self, state: TableState, awaited: dict[Turn, Mover], refreshes: int, looking: frozenset[int]
    ) -> None:
        self.id = state.table.id
        self.table = state.table
        self.deal = DealView.of(state.current) if state.current else None
        """The latest deal, finished or not."""
        self.refreshes = refreshes
        """Goes up when something outside the table changes, such as a name or a language."""
        self.looking = looking
        """People who have the table before their eyes, and need not be called to it."""
        self._playing = state.playing
        self._awaited = awaited

    @property
    def playing(self) -> DealView | None:
        """The deal in play, if there is one."""
        return self.deal if self._playing else None

    def hand_of(self, person: int) -> SeatView | None:
        """What the person may know of the deal in play, if they have a seat in it."""
        seat = self.table.seat_of(person)
        if seat is None or not (self._playing and self.deal):
            return None
        return seat_view_beside(self.deal.public, self._playing.deal, seat)

    def due_turn_of(self, person: int) -> Turn | None:
        """The question that the person's seat is to answer, by their hand or automatically."""
        seat = self.table.seat_of(person)
        return next((turn for turn in self._awaited if turn.seat == seat), None)

    def turn_of(self, person: int) -> Turn | None:
        """The question that waits for this person, and that nothing will answer for them."""
        for turn, mover in self._awaited.items():
            seat = self.table.seats[turn.seat]
            if mover is Mover.PERSON and seat and seat.player == person:
                return turn
        return None
