"""Whether one move was a clear mistake, by trying it in the deals that its player could face."""

from collections.abc import Sequence
from functools import partial
from itertools import islice
from math import sqrt
from operator import itemgetter, sub
from random import Random
from statistics import fmean, pvariance
from typing import NamedTuple

from engine.cards import ranks_of
from engine.coach.reasons import Reason, reason_for
from engine.moves import Move
from engine.players.judgement import Judgement, move_of, options
from engine.players.search import CHAINS, Trials, affordable_playouts, solved_within
from engine.players.worlds import Beliefs, quick_worlds
from engine.plays import Ranks
from engine.scoring import SHARES
from engine.views import SeatView

FULL_BUDGET = 1500
"""The work for a first look at one move, in playouts of a whole 100-card deal."""
_CANDIDATES = 8
_MOST_WORLDS = 400
# A playout is only a model of play, so a small gap may be its own, however steady it is.
SMALLEST_LOSS = 0.3  # units, before any doubling
CLEAR = 3  # standard errors


class Mistake(NamedTuple):
    move: int
    """Its index in the record."""
    view: SeatView
    made: Move
    better: Move
    loss: float
    """In the seat's own points."""
    reason: Reason


def judge(index: int, view: SeatView, made: Move, rng: Random, budget: int) -> Mistake | None:
    """The best of several moves looks too good by luck, so it is tried again in fresh deals."""
    played, choices = ranks_of(made.cards), options(view)
    judged = dict(zip(choices, Judgement(view).scores(choices), strict=True))
    others = [ranks for ranks in choices if tuple(sorted(ranks)) != played]
    others = sorted(others, key=judged.__getitem__, reverse=True)[:_CANDIDATES]
    tried = partial(_tried, view, Trials(view), Beliefs(view, rng), rng, budget)
    own, *results = tried([played, *others])
    gain, best = max(zip(map(fmean, results), others, strict=True), key=itemgetter(0))
    if gain - fmean(own) < SMALLEST_LOSS / 2:
        return None
    own, better = tried([played, best])
    gaps = [*map(sub, better, own)]
    doubling = 1 + view.public.rules.is_doubled(view.public.court_if(_any_guard(view)))
    # Worlds of one chain are alike, so the noise is that of the chains' means.
    means = [fmean(gaps[chain::CHAINS]) for chain in range(CHAINS)]
    loss, noise = fmean(gaps), sqrt(pvariance(means) / (CHAINS - 1))
    if loss < max(SMALLEST_LOSS * doubling, CLEAR * noise):
        return None
    assert view.role, "roles are fixed before the tricks"
    points = loss / doubling * view.public.stakes * abs(SHARES[view.role])
    move = move_of(view, best)
    return Mistake(index, view, made, move, points, reason_for(view, made, move, gaps))


def _tried(
    view: SeatView,
    trials: Trials,
    beliefs: Beliefs,
    rng: Random,
    budget: int,
    moves: Sequence[Ranks],
) -> list[list[int]]:
    """For each move, its result in each of the same fresh deals: solved, or else played out."""
    if results := solved_within(view, moves, quick_worlds(view, rng), budget):
        return results
    playouts = affordable_playouts(view.public, budget)
    count = min(_MOST_WORLDS, max(CHAINS, playouts // (len(moves) + 1)))
    drawn = [*islice(beliefs.worlds(CHAINS), count)]
    return [[trials.result(world, ranks) for world in drawn] for ranks in moves]


def _any_guard(view: SeatView) -> int:
    return view.seat if view.public.guard is None else view.public.guard
