"""`hard`: tries the network's likeliest moves in the same sampled deals."""

from collections.abc import Sequence
from itertools import islice
from random import Random
from statistics import fmean

from engine.legal import must_pass
from engine.players.beliefs import likely_deals
from engine.players.endgame import cards_in_play, solved
from engine.players.judgement import Judgement
from engine.players.normal import normal_values
from engine.players.options import move_of
from engine.players.playouts import TO_THE_END, tried
from engine.players.sampled_deals import random_samples
from engine.players.values import Values
from engine.plays import Ranks
from engine.state import Phase
from engine.views import SeatView

_CANDIDATES, _CLOSE = 4, 0.11  # units of liking
_DEPTH = 20  # moves, forced passes included
_FEWEST_DEALS = 8
_ENDGAME_CARDS = 16
_SOLVED_SAMPLES, _FEWEST_SOLVED = 64, 24
_MOVES_OF_BUDGET, _WORK_OF_BUDGET = 4, 10  # what one buys: simulated moves, or the solver's units
_PATIENCE = 4  # for a verdict: in a playout of the last cards, one quirk of the policy can decide
_ALIKE = 0.15  # units


def hard_values(view: SeatView, rng: Random, budget: int) -> Values:
    """In units won by the seat's side. Before the tricks it chooses as `normal` does."""
    if view.public.phase is not Phase.TRICKS or must_pass(view):
        return normal_values(view, rng)
    judgement = Judgement(view)
    liking, running = judgement.liking, _candidates(view, judgement, rng, budget)
    if len(running) == 1:
        return {move_of(view, running[0]): 0.0}
    moves = budget * _MOVES_OF_BUDGET // len(running)
    count = max(_FEWEST_DEALS, moves // _DEPTH)
    deals = likely_deals(view, judgement.guard_odds, count, rng)
    totals = (
        tried(view.public.rules, deals, running, min(_DEPTH, moves // count)).sum(axis=1).tolist()
    )
    pairs = zip(running, totals, strict=True)
    return {move_of(view, ranks): total / count + liking[ranks] for ranks, total in pairs}


def outcomes(
    view: SeatView, choices: Sequence[Ranks], count: int, rng: Random, budget: int
) -> list[list[int]]:
    """Each choice's units in the same fresh deals: solved, or else `count` played to the end."""
    odds = Judgement(view).guard_odds
    if results := _solved_within(view, choices, odds, rng, _PATIENCE * budget):
        return results
    units = tried(view.public.rules, likely_deals(view, odds, count, rng), choices, TO_THE_END)
    return [[*map(int, each)] for each in units]


def _solved_within(
    view: SeatView, choices: Sequence[Ranks], odds: dict[int, int], rng: Random, budget: int
) -> list[list[int]] | None:
    """None if too many cards are left for the budget to cover enough samples."""
    if cards_in_play(view) > _ENDGAME_CARDS:
        return None
    samples = islice(random_samples(view, odds, rng), _SOLVED_SAMPLES)
    results = solved(view, choices, samples, budget * _WORK_OF_BUDGET)
    return results if len(results[0]) >= _FEWEST_SOLVED else None


def _candidates(view: SeatView, judgement: Judgement, rng: Random, budget: int) -> list[Ranks]:
    """Among moves that solve alike, playouts still know better which one others go wrong after."""
    liking = judgement.liking
    choices = [*liking]
    if len(choices) > 1 and (
        results := _solved_within(view, choices, judgement.guard_odds, rng, budget)
    ):
        means = dict(zip(choices, map(fmean, results), strict=True))
        choices = [ranks for ranks in choices if means[ranks] >= max(means.values()) - _ALIKE]
    return [ranks for ranks in choices if liking[ranks] >= liking[choices[0]] - _CLOSE][
        :_CANDIDATES
    ]
