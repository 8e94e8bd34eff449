"""A finished deal, turn by turn, with all hands open. It needs only what the end has revealed."""

from typing import NamedTuple

from engine.cards import Card, Hand
from engine.events import Event, Passed, Played
from engine.moves import SEATS
from engine.views import PublicView, with_only_hand


class Step(NamedTuple):
    """A play, or a pass if it has no cards; `event` is its index among the deal's events."""

    seat: int
    cards: Hand
    trick: int
    event: int


class Replay:
    """A finished deal at each position: `n` is just before step `n`, and the last is the end."""

    def __init__(self, view: PublicView, only: int | None = None) -> None:
        """Open every hand of the finished deal, or just that of the seat `only`."""
        view = view if only is None else with_only_hand(view, only)
        assert view.hands is not None, "the deal is over"
        self.open_seats = [*SEATS] if only is None else [only]
        self.view, self._left = view, view.hands
        self.steps: list[Step] = []
        trick = 0
        for index, event in enumerate(view.events):
            if isinstance(event, Played):
                trick += event.leads
                self.steps.append(Step(event.seat, event.cards, trick, index))
            elif isinstance(event, Passed):
                self.steps.append(Step(event.seat, (), trick, index))

    def position_of(self, move: int) -> int:
        """Return the position in which the record's play or pass at this index was made."""
        return move - (self.view.step - len(self.steps))

    def hands_at(self, position: int) -> list[Hand]:
        """Return the cards that each seat held at the position; a hand not open is empty."""
        return [
            self.view.rules.in_order((*self._left[seat], *self._yet_to_play(seat, position)))
            if seat in self.open_seats
            else ()
            for seat in SEATS
        ]

    def counts_at(self, position: int) -> list[int]:
        """Return how many cards each seat held at the position, whether open or not."""
        return [self.view.counts[seat] + len(self._yet_to_play(seat, position)) for seat in SEATS]

    def events_at(self, position: int) -> tuple[Event, ...]:
        """Return every event that had happened before the position."""
        end = self.steps[position].event if position < len(self.steps) else None
        return self.view.events[:end]

    def stops(self, *, by_trick: bool) -> list[int]:
        """List the positions worth showing: the start, and after each play or each trick."""
        steps = self.steps
        if by_trick:
            ends = [n for n in range(1, len(steps)) if steps[n].trick != steps[n - 1].trick]
        else:
            ends = [n + 1 for n, step in enumerate(steps) if step.cards]
        return sorted({0, *ends, len(steps)})

    def _yet_to_play(self, seat: int, position: int) -> list[Card]:
        return [card for step in self.steps[position:] if step.seat == seat for card in step.cards]
