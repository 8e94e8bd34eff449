"""`hard`'s play in the tricks: tries the likeliest moves in the same sampled deals."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice
from math import sqrt
from operator import sub
from random import Random
from statistics import fmean

from engine.players.endgame import cards_in_play, doubling, solved
from engine.players.howlers import without_howlers
from engine.players.judgement import ranked
from engine.players.normal import PLAYOUT_CARDS
from engine.players.options import move_of, options
from engine.players.trials import Trials, affordable_playouts
from engine.players.values import Values
from engine.players.worlds import Beliefs, World, quick_worlds
from engine.plays import Ranks
from engine.views import SeatView

FULL_BUDGET = 4000
"""The most work for one move, in playouts of a whole 100-card deal."""
CHAINS = 32
_CANDIDATES = 6
_ROUNDS = 8
_CLEARLY_WORSE = 2.5  # standard errors
_WEIGHT_OF_JUDGEMENT = 0.6
_ENDGAME_CARDS = 22
_SOLVED_WORLDS = 2 * CHAINS
_WORK_OF_A_PLAYOUT = 15  # in the solver's units
_ALIKE = 0.15  # units


def searched_values(view: SeatView, rng: Random, budget: int = FULL_BUDGET) -> Values:
    """Of the moves still in the running at the end, in units won by the seat's side."""
    choices = options(view)
    if cards_in_play(view) > PLAYOUT_CARDS:
        choices = without_howlers(view, choices)
    if len(choices) == 1:
        return {move_of(view, choices[0]): 0.0}
    judged, weight = ranked(view, choices), _WEIGHT_OF_JUDGEMENT * doubling(view)
    worlds, trials = Beliefs(view, rng).worlds(CHAINS), Trials(view)
    # Habits can mislead, so half of these worlds read nothing into them.
    mixed = chain.from_iterable(zip(quick_worlds(view, rng), worlds, strict=False))
    running = _without_blunders(view, [*judged], mixed, budget)[:_CANDIDATES]
    results: dict[Ranks, list[int]] = {ranks: [] for ranks in running}

    def worth(ranks: Ranks) -> float:
        return sum(results[ranks]) / len(results[ranks]) + weight * judged[ranks]

    playouts = affordable_playouts(view.public, budget) // _ROUNDS
    for rounds_left in reversed(range(_ROUNDS)):
        if len(running) == 1:
            return {move_of(view, running[0]): 0.0}
        # Drawing a world costs about as much as a playout.
        for _ in range(max(2, playouts // (len(running) + 1))):
            world = next(worlds)
            for ranks in running:
                results[ranks].append(trials.result(world, ranks))
        best, *rest = sorted(running, key=worth, reverse=True)
        rest = [ranks for ranks in rest if not _is_settled(results[best], results[ranks])]
        running = [best, *rest[: (rounds_left + 1) // 2]]
    return {move_of(view, ranks): worth(ranks) for ranks in running}


def solved_within(
    view: SeatView, choices: Sequence[Ranks], worlds: Iterator[World], budget: int
) -> list[list[int]] | None:
    """None if too many cards are left for the budget to cover enough worlds."""
    if cards_in_play(view) > _ENDGAME_CARDS:
        return None
    results = solved(view, choices, islice(worlds, _SOLVED_WORLDS), budget * _WORK_OF_A_PLAYOUT)
    return results if len(results[0]) >= CHAINS else None


def _without_blunders(
    view: SeatView, choices: list[Ranks], worlds: Iterator[World], budget: int
) -> list[Ranks]:
    """Among moves that solve alike, playouts still know better which one others go wrong after."""
    results = solved_within(view, choices, worlds, budget)
    if results is None:
        return choices
    means = [*map(fmean, results)]
    return [c for c, mean in zip(choices, means, strict=True) if mean >= max(means) - _ALIKE]


def _is_settled(better: Sequence[int], worse: Sequence[int]) -> bool:
    """Whether more playouts are unlikely to change which of two moves comes out ahead."""
    gaps = [*map(sub, better, worse)]
    total, squares = sum(gaps), sum([gap * gap for gap in gaps])
    return total >= _CLEARLY_WORSE * sqrt(squares) and len(gaps) >= CHAINS
