"""`hard`'s play in the tricks: tries the likeliest moves in the same sampled deals."""

from collections.abc import Sequence
from math import sqrt
from operator import sub
from random import Random

from engine.cards import ranks_of
from engine.court import Role
from engine.moves import Move
from engine.players.judgement import Judgement, move_of, options, still_to_answer
from engine.players.layers import discard, play_from
from engine.players.playout import Playout, Trick, rivals_of
from engine.players.suspicion import suspects
from engine.players.worlds import Beliefs, World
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


def searched_move(view: SeatView, rng: Random, budget: int = FULL_BUDGET) -> Move:
    choices = options(view)
    if len(choices) == 1:
        return move_of(view, choices[0])
    judged = dict(zip(choices, Judgement(view).scores(choices), strict=True))
    running = sorted(choices, key=judged.__getitem__, reverse=True)[:_CANDIDATES]
    worlds, trials = Beliefs(view, rng).worlds(CHAINS), Trials(view)
    results: dict[Ranks, list[int]] = {ranks: [] for ranks in running}

    def worth(ranks: Ranks) -> float:
        return sum(results[ranks]) / len(results[ranks]) + _WEIGHT_OF_JUDGEMENT * judged[ranks]

    playouts = affordable_playouts(view.public, budget) // _ROUNDS
    for rounds_left in reversed(range(_ROUNDS)):
        # Drawing a world costs about as much as a playout.
        for _ in range(max(2, playouts // (len(running) + 1))):
            world = next(worlds)
            for ranks in running:
                results[ranks].append(trials.result(world, ranks))
        best, *rest = sorted(running, key=worth, reverse=True)
        rest = [ranks for ranks in rest if not _is_settled(results[best], results[ranks])]
        running = [best, *rest[: (rounds_left + 1) // 2]]
        if not rest:
            break
    return move_of(view, running[0])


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
        self._sign = -1 if view.role is Role.COMMONER else 1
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
