"""What front ends see of a table. Cards leave through the engine's views alone."""

from collections.abc import Container, Mapping
from enum import StrEnum, auto
from typing import NamedTuple

from bot.tables.asides import Asides
from bot.tables.dealer import house_rules, table_settings
from bot.tables.talk import Said
from bot.tables.turns import Mover, Turn
from engine import Move, PublicView, Rules, SeatView, public_view
from engine.daily import SEAT
from engine.views import seat_view_beside, with_only_hand
from storage.deals import Owners, TableDeal
from storage.documents.group import Group
from storage.documents.settings import TableSettings
from storage.documents.table import Table
from storage.tables import TableState


class Urging(StrEnum):
    """Why someone is told again that it is their turn."""

    NUDGE = auto()
    REMINDER = auto()


class DealView(NamedTuple):
    number: int
    owners: Owners
    """Whoever was dealt each seat, and gets its score; None for a computer."""
    public: PublicView

    @classmethod
    def of(cls, dealt: TableDeal, table: Table) -> "DealView":
        view = public_view(dealt.deal)
        return cls(dealt.number, dealt.owners, with_only_hand(view, SEAT) if table.daily else view)


class TableView:
    """One table at one moment. It never changes: each announcement brings a new one."""

    __slots__ = ("_asides", "_awaited", "_playing", "deal", "id", "table")

    def __init__(self, state: TableState, awaited: dict[Turn, Mover], asides: Asides) -> None:
        self.id = state.table.id
        self.table = state.table
        self.deal = DealView.of(state.current, state.table) if state.current else None
        """The latest deal, finished or not."""
        self._playing = state.playing
        self._awaited = awaited
        self._asides = asides

    @property
    def refreshes(self) -> int:
        """Goes up when something outside the table changes, such as a name or a language."""
        return self._asides.refreshes

    @property
    def looking(self) -> Container[int]:
        """People who have the table before their eyes, and need not be called to it."""
        return self._asides.looking

    @property
    def said(self) -> Mapping[int, Said]:
        """The latest phrase of each seat that has spoken lately."""
        return self._asides.said

    @property
    def nudged(self) -> bool:
        return self._asides.nudged

    @property
    def moved_at(self) -> float:
        return self._playing.at if self._playing else 0

    @property
    def playing(self) -> DealView | None:
        """The deal in play, if there is one."""
        return self.deal if self._playing else None

    def in_force(self, group: Group | None) -> tuple[Rules, TableSettings]:
        """For the deal in play, or else for the next. `group` is the table's."""
        table = self.table
        settings = table.settings if self._playing or table.daily else table_settings(group)
        fixed = self.deal if self._playing or table.match else None
        return fixed.public.rules if fixed else house_rules(table.rules, group), settings

    def hand_of(self, person: int) -> SeatView | None:
        """What the person may know of the deal in play, if they have a seat in it."""
        seat = self.table.seat_of(person)
        if seat is None or not (self._playing and self.deal):
            return None
        return seat_view_beside(self.deal.public, self._playing.deal, seat)

    def borrowed_seat(self, person: int) -> int | None:
        """The seat that the person took over in the latest deal, if they did and have it still."""
        took_over = self.deal and person in self.table.have_held and person not in self.deal.owners
        return self.table.seat_of(person) if took_over else None

    def displaced(self, person: int) -> bool:
        """They held cards in the deal in play, and someone else has those cards now."""
        table = self.table
        return bool(self._playing) and person in table.have_held and person not in table.people

    def due_turn_of(self, person: int) -> Turn | None:
        """The question that the person's seat is to answer, by their hand or automatically."""
        seat = self.table.seat_of(person)
        return next((turn for turn in self._awaited if turn.seat == seat), None)

    def turn_of(self, person: int) -> Turn | None:
        """The question that is put to this person."""
        for turn, mover in self._awaited.items():
            seat = self.table.seats[turn.seat]
            if mover.asks_the_person and seat and seat.player == person:
                return turn
        return None

    def is_forced(self, turn: Turn | None) -> bool:
        """Whether the turn's only move is a pass, which the bot makes if its player does not."""
        return turn is not None and self._awaited.get(turn) is Mover.FORCED_PASS

    def may_skip(self, person: int) -> bool:
        """Whether there is a trick in which they could still be asked."""
        public, seat = self.deal and self.deal.public, self.table.seat_of(person)
        return bool(self._playing and public and public.top and seat not in (None, *public.placed))

    def skips(self, person: int) -> bool:
        """Whether they have chosen to pass for the rest of this trick."""
        return person in self._asides.skipping

    def urging(self, person: int) -> Urging | None:
        turn = self.turn_of(person)
        if turn and turn.seat in self._asides.reminded:
            return Urging.REMINDER
        return Urging.NUDGE if turn and self._asides.nudged else None

    def played_for(self, person: int) -> Move | None:
        """What their last timeout did, until they move again."""
        return self._asides.played_for.get(person)
