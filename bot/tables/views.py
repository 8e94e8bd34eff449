"""What front ends see of a table. Cards leave through the engine's views alone."""

from enum import StrEnum, auto
from typing import NamedTuple

from bot.tables.table import Table, TableState, house_rules
from bot.tables.transient import Transient
from bot.tables.turns import Mover, Turn
from engine import Move, PublicView, Rules, SeatView, public_view
from engine.cards import Rank
from engine.daily import SEAT
from engine.players.counting import unseen_by_rank
from engine.views import seat_view_beside, with_only_hand
from storage.deals import Owners, TableDeal
from storage.documents.group import Group
from storage.documents.settings import TableSettings


class Urging(StrEnum):
    """Why someone is told again that it is their turn."""

    NUDGE = auto()
    REMINDER = auto()


class DealView(NamedTuple):
    """A deal as all may see it. `owners` were dealt its seats, and get their scores."""

    number: int
    owners: Owners
    public: PublicView

    @classmethod
    def of(cls, dealt: TableDeal, table: Table) -> "DealView":
        """Returns the public view of a table's deal, which in a contest shows no other hand."""
        view = public_view(dealt.deal)
        return cls(
            dealt.number, dealt.owners, with_only_hand(view, SEAT) if table.IS_CONTEST else view
        )


class TableView:
    """One table and its latest deal at one moment. Each announcement brings a new view."""

    def __init__(self, state: TableState, awaited: dict[Turn, Mover], transient: Transient) -> None:
        self.id = state.table.id
        self.table = state.table
        self.deal = DealView.of(state.current, state.table) if state.current else None
        self.offers = state.offered  # those in line who are offered a seat
        self._playing = state.playing
        self._awaited = awaited
        self._transient = transient
        self.looking, self.said = transient.looking, transient.said
        self.typed, self.thrown = transient.typed, transient.thrown
        self.refreshes, self.nudged = transient.refreshes, transient.nudged

    @property
    def moved_at(self) -> float:
        """When the latest move of the deal in play was made."""
        return self._playing.at if self._playing else 0

    @property
    def playing(self) -> DealView | None:
        """The deal in play, if there is one."""
        return self.deal if self._playing else None

    @property
    def watchers(self) -> list[int]:
        """The people who are looking at the card table and hold no seat, earliest first."""
        present = self.table.players_present
        return [person for person in dict.fromkeys(self.looking) if person not in present]

    def in_force(self, group: Group | None) -> tuple[Rules, TableSettings]:
        """Returns the rules and settings of the deal in play, or else of the next."""
        table = self.table
        settings = table.settings if self._playing else table.next_settings(group)
        fixed = self.deal if self._playing or table.match else None
        return fixed.public.rules if fixed else house_rules(table.rules, group), settings

    def hand_of(self, person: int) -> SeatView | None:
        """Returns what the person may know of the deal in play, if they have a seat in it."""
        seat = self.table.seat_of(person)
        if seat is None or not (self._playing and self.deal):
            return None
        return seat_view_beside(self.deal.public, self._playing.deal, seat)

    def counter_of(self, person: int) -> list[tuple[Rank, int]] | None:
        """Counts the ranks that the person has not seen, if they hold a hand and may count."""
        hand = self.hand_of(person) if self.table.settings.counter else None
        return unseen_by_rank(hand) if hand else None

    def borrowed_seat(self, person: int) -> int | None:
        """Returns the seat that the person took over in the latest deal, if they still hold it."""
        took_over = self.deal and person in self.table.have_held and person not in self.deal.owners
        return self.table.seat_of(person) if took_over else None

    def displaced(self, person: int) -> bool:
        """Whether someone else now has the cards that the person held in the deal in play."""
        table = self.table
        return bool(self._playing) and person in table.have_held and person not in table.people

    def due_turn_of(self, person: int) -> Turn | None:
        """Returns the turn that the person's seat is to answer, by hand or automatically."""
        seat = self.table.seat_of(person)
        return next((turn for turn in self._awaited if turn.seat == seat), None)

    def turn_of(self, person: int) -> Turn | None:
        """Returns the turn that the person is asked to answer themselves."""
        for turn, mover in self._awaited.items():
            seat = self.table.seats[turn.seat]
            if mover.asks_the_person and seat and seat.player == person:
                return turn
        return None

    def is_forced(self, turn: Turn | None) -> bool:
        """Whether the turn's only move is a pass, which the bot makes if its player does not."""
        return turn is not None and self._awaited.get(turn) is Mover.FORCED_PASS

    def may_skip(self, person: int) -> bool:
        """Whether there is a trick in which the person could still be asked."""
        public, seat = self.deal and self.deal.public, self.table.seat_of(person)
        return bool(self._playing and public and public.top and seat not in (None, *public.placed))

    def skips(self, person: int) -> bool:
        """Whether the person has chosen to pass for the rest of this trick."""
        return person in self._transient.skipping

    def urging(self, person: int) -> Urging | None:
        """Returns why the person should be told again that it is their turn, if they should."""
        turn = self.turn_of(person)
        if turn and turn.seat in self._transient.reminded:
            return Urging.REMINDER
        return Urging.NUDGE if turn and self._transient.nudged else None

    def played_for(self, person: int) -> Move | None:
        """Returns the move that the person's last timeout made, until they move again."""
        return self._transient.played_for.get(person)
