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
    PHASE: ClassVar[Phase]
    ACTIONS: ClassVar[tuple[Action, ...]]
    YIELD_REVEALS: ClassVar[bool] = False

    def begin(self, deal: Deal) -> Deal:
        return replace(deal, phase=self.PHASE, turn=deal.court.emperor, asked=(), answers=())

    def moves(self, view: SeatView) -> list[Move]:
        """For a seat that is due. Before the tricks, the first raises nobody's stake."""
        return [Move(view.seat, action) for action in self.ACTIONS]

    @abstractmethod
    def apply(self, deal: Deal, move: Move) -> Deal:
        """The move is one of `ACTIONS`, by a seat that is due."""

    def yielded_cards(self, view: SeatView) -> Hand:
        """What would leave the seat's hand if it yielded the throne."""
        return (view.public.rules.EMPEROR_CARD,)

    def finish(self, deal: Deal) -> Deal:
        stages = [*deal.rules.stages.values()]
        return stages[stages.index(self) + 1].begin(deal)


class Poll(Stage):
    """Seats answer in any order. Until the last has, only the number of answers is shown."""

    def seats_asked(self, deal: Deal) -> tuple[int, ...]:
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
    def settle(self, deal: Deal, answers: list[Move]) -> Deal: ...


def with_move(deal: Deal, move: Move) -> Deal:
    return replace(deal, moves=(*deal.moves, move))


def with_events(deal: Deal, *events: Event) -> Deal:
    return replace(deal, events=(*deal.events, *events))


def require(allowed: object, fault: Fault, detail: object = "") -> None:
    if not allowed:
        raise RuleError(fault, str(detail))
