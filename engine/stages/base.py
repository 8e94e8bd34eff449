"""What every stage does, and what those that ask several seats at once have in common."""

from abc import ABC, abstractmethod
from dataclasses import replace
from typing import ClassVar

from engine.cards import Hand
from engine.errors import Fault, RuleError
from engine.events import Event
from engine.moves import SEATS, Action, Move
from engine.state import Deal, Phase
from engine.views import SeatView


class Stage(ABC):
    """A stage runs one `PHASE` of a deal, in which only its `ACTIONS` are allowed."""

    PHASE: ClassVar[Phase]
    ACTIONS: ClassVar[tuple[Action, ...]]
    YIELD_REVEALS: ClassVar[bool] = False

    def begin(self, deal: Deal) -> Deal:
        """Return the deal at the start of this stage, with the emperor to move."""
        return replace(deal, phase=self.PHASE, turn=deal.court.emperor, asked=(), answers=())

    def moves(self, view: SeatView) -> list[Move]:
        """List a due seat's legal moves; before the tricks, the first raises nobody's stake."""
        return [Move(view.seat, action) for action in self.ACTIONS]

    @abstractmethod
    def apply(self, deal: Deal, move: Move) -> Deal:
        """Make a due seat's move, which is one of `ACTIONS`, or raise `RuleError`."""

    def yielded_cards(self, view: SeatView) -> Hand:
        """Return the cards that would leave the seat's hand if it yielded the throne."""
        return (view.public.rules.EMPEROR_CARD,)

    def finish(self, deal: Deal) -> Deal:
        """Return the deal at the start of the stage that follows this one."""
        stages = [*deal.rules.stages.values()]
        return stages[stages.index(self) + 1].begin(deal)


class Poll(Stage):
    """A stage in which seats answer in any order, and only their number shows until all have."""

    def seats_asked(self, deal: Deal) -> tuple[int, ...]:
        """Return the seats that must answer; if there are none, the stage is skipped."""
        return tuple(SEATS)

    def begin(self, deal: Deal) -> Deal:
        asked = self.seats_asked(deal)
        return replace(super().begin(deal), asked=asked) if asked else self.finish(deal)

    def apply(self, deal: Deal, move: Move) -> Deal:
        deal = replace(deal, answers=(*deal.answers, move), moves=(*deal.moves, move))
        if deal.due:
            return deal
        # By seat, since the order of the answers is not for the table to know.
        return self.settle(deal, sorted(deal.answers, key=lambda answer: answer.seat))

    @abstractmethod
    def settle(self, deal: Deal, answers: list[Move]) -> Deal:
        """Make the result of all the answers public, and move the deal on."""


def with_move(deal: Deal, move: Move) -> Deal:
    """Return the deal with the move added to its record, and nothing else changed."""
    return replace(deal, moves=(*deal.moves, move))


def with_events(deal: Deal, *events: Event) -> Deal:
    """Return the deal with these events added to what the table has seen."""
    return replace(deal, events=(*deal.events, *events))


def require(allowed: object, fault: Fault, detail: object = "") -> None:
    """Raise a `RuleError` with this fault unless `allowed` is true."""
    if not allowed:
        raise RuleError(fault, str(detail))
