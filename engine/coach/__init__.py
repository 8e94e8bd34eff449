"""The coach: which of a seat's plays and passes cost most, judged from its view at the time."""

from collections.abc import Container, Iterator
from random import Random

from engine.coach.judging import FULL_BUDGET, Mistake, judge
from engine.moves import Move
from engine.players.options import options
from engine.referee import apply
from engine.state import Deal, Phase, start_deal
from engine.views import SeatView, seat_view

__all__ = ["FULL_BUDGET", "Decision", "Mistake", "decisions", "review"]

Decision = tuple[int, SeatView, Move]  # a move's index, what its player knew, and the move


def decisions(deal: Deal, seat: int, only: Container[int] | None = None) -> Iterator[Decision]:
    """Yield the seat's plays and passes that were a choice; `only` limits them by move index."""
    then = start_deal(deal.rules, deal.dealt, deal.tribute)
    for index, move in enumerate(deal.moves):
        if move.seat == seat and then.phase is Phase.TRICKS and (only is None or index in only):
            view = seat_view(then, seat)
            if len(options(view)) > 1:
                yield index, view, move
        then = apply(then, move)


def review(made: list[Decision], seed: int, budget: int = FULL_BUDGET) -> list[Mistake]:
    """Judge each decision by itself, and return the clear mistakes, the costliest first."""
    found = (
        judge(index, view, move, Random(f"{seed} {index}"), budget) for index, view, move in made
    )
    return sorted(filter(None, found), key=lambda mistake: -mistake.loss)
