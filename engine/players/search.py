"""`hard`'s play in the tricks: tries the likeliest moves in the same sampled deals."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice
from math import sqrt
from operator import sub
from random import Random
from statistics import fmean

from engine.cards import ranks_of
from engine.players.endgame import cards_in_play, side_sign, solved
from engine.players.endings import rivals_of
from engine.players.judgement import Judgement, move_of, options, still_to_answer
from engine.players.layers import discard, play_from
from engine.players.playout import Playout, Trick
from engine.players.suspicion import suspects
from engine.players.values import Values
from engine.players.worlds import Beliefs, World, quick_worlds
from engine.plays import Ranks
from engine.views import PublicView, SeatView

FULL_BUDGET = 4000
"""The most work for one move, in playouts of a whole 100-card deal."""
CHAINS = 32
_OVERHEAD = 30  # of a playout, in cards
_COST_OF_COMBINATIONS = 1.3
_CANDIDATES = 6
_ROUNDS = 8
_CLEARLY_WORSE = 2.5  # standard errors
_WEIGHT_OF_JUDGEMENT = 0.01
_ENDGAME_CARDS = 22
_SOLVED_WORLDS = 2 * CHAINS
_WORK_OF_A_PLAYOUT = 15  # in the solver's units
_ALIKE = 0.15  # units


def searched_values(view: SeatView, rng: Random, budget: int = FULL_BUDGET) -> Values:
    """Of the moves still in the running at the end, in units won by the seat's side."""
    choices = options(view)
    if len(choices) == 1:
        return {move_of(view, choices[0]): 0.0}
    judged = dict(zip(choices, Judgement(view).scores(choices), strict=True))
    running = sorted(choices, key=judged.__getitem__, reverse=True)
    worlds, trials = Beliefs(view, rng).worlds(CHAINS), Trials(view)
    # Habits can mislead, so half of these worlds read nothing into them.
    mixed = chain.from_iterable(zip(quick_worlds(view, rng), worlds, strict=False))
    running = _without_blunders(view, running, mixed, budget)[:_CANDIDATES]
    results: dict[Ranks, list[int]] = {ranks: [] for ranks in running}

    def worth(ranks: Ranks) -> float:
        return sum(results[ranks]) / len(results[ranks]) + _WEIGHT_OF_JUDGEMENT * judged[ranks]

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


def affordable_playouts(public: PublicView, budget: int) -> int:
    """A fixed amount of work buys more playouts as the hands shrink."""
    cost = (sum(public.counts) + _OVERHEAD) / (100 + _OVERHEAD)
    return int(budget / cost / (_COST_OF_COMBINATIONS if public.rules.has_combinations else 1))


class Trials:
    """Plays out one seat's moves. Results are units won by its side."""

    def __init__(self, view: SeatView) -> None:
        self._view = view
        public = view.public
        self._playouts = {
            guard: Playout(public.rules, public.court_if(guard), public.out, public.caught)
            for guard in suspects(view)
        }
        self._sign = side_sign(view)
        self._starts: dict[Ranks, tuple[list[int], list[int], Trick]] = {}

    def result(self, world: World, ranks: Ranks) -> int:
        if ranks not in self._starts:
            self._starts[ranks] = self._after(world, ranks)
        hand, sizes, trick = self._starts[ranks]
        hands = world.hands[:]
        hands[self._view.seat] = hand
        return self._sign * self._playouts[world.guard].unit(hands, sizes, world.styles, trick)

    def _after(self, world: World, ranks: Ranks) -> tuple[list[int], list[int], Trick]:
        seat, public = self._view.seat, self._view.public
        hand, sizes = world.hands[seat][:], [*public.counts]
        if public.top and not ranks:
            top = play_from(public.rules, ranks_of(public.top.cards))
            return hand, sizes, Trick(public.top.seat, top, still_to_answer(self._view))
        play = play_from(public.rules, ranks)
        sizes[seat] -= discard(hand, play)
        waiting = rivals_of(public.rules.clockwise, public.placed)[seat]
        return hand, sizes, Trick(seat, play, waiting, public.top.seat if public.top else -1)


def _is_settled(better: Sequence[int], worse: Sequence[int]) -> bool:
    """Whether more playouts are unlikely to change which of two moves comes out ahead."""
    gaps = [*map(sub, better, worse)]
    total, squares = sum(gaps), sum([gap * gap for gap in gaps])
    return total >= _CLEARLY_WORSE * sqrt(squares) and len(gaps) >= CHAINS
