"""Whether one move was a clear mistake, by trying it in the deals that its player could face."""

from collections.abc import Sequence
from math import sqrt
from operator import sub
from random import Random
from statistics import fmean, pvariance
from typing import NamedTuple

from engine.cards import ranks_of
from engine.coach.reasons import Reason, reason_for
from engine.moves import Move
from engine.players import Level, player_for
from engine.players.values import best
from engine.plays import Ranks
from engine.scoring import SHARES
from engine.views import SeatView

FULL_BUDGET = 1500  # `hard`'s, for the first look at one move
_BUDGET_FOR_A_DEAL, _FEWEST_DEALS = 6, 32
# A playout is only a model of play, so a small gap may be its own, however steady it is.
SMALLEST_LOSS = 0.3  # units, before any doubling
CLEAR = 3  # standard errors


class Mistake(NamedTuple):
    """The record's move at index `move` cost its player about `loss` points against `better`."""

    move: int
    view: SeatView
    made: Move
    better: Move
    loss: float
    reason: Reason


def judge(index: int, view: SeatView, made: Move, rng: Random, budget: int) -> Mistake | None:
    """Return the mistake if the move clearly does worse than the one that `hard` would make.

    `hard`'s choice looks too good by luck, so the two are compared in freshly drawn deals.
    """
    move, played = best(player_for(Level.HARD, budget)(view, rng)), ranks_of(made.cards)
    if ranks_of(move.cards) == played:
        return None
    own, better = _results(view, [played, ranks_of(move.cards)], rng, budget)
    gaps = [*map(sub, better, own)]
    loss, noise = fmean(gaps), sqrt(pvariance(gaps) / (len(gaps) - 1))
    if loss < max(SMALLEST_LOSS, CLEAR * noise):
        return None
    assert view.role, "roles are fixed before the tricks"
    points = loss * view.public.plain_stakes * abs(SHARES[view.role])
    return Mistake(index, view, made, move, points, reason_for(view, made, move, gaps))


def _results(view: SeatView, moves: Sequence[Ranks], rng: Random, budget: int) -> list[list[int]]:
    """Return each move's result in each of the same deals, solved or else played to the end."""
    from engine.players.hard import outcomes  # late, as in `player_for`

    return outcomes(view, moves, max(_FEWEST_DEALS, budget // _BUDGET_FOR_A_DEAL), rng, budget)
