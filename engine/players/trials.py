"""A seat's moves, each played out to the end in the same sampled deals."""

from engine.cards import ranks_of
from engine.players.endgame import side_sign
from engine.players.endings import rivals_of
from engine.players.layers import Layers, discard, play_from
from engine.players.options import still_to_answer
from engine.players.playout import Playout, Trick
from engine.players.suspicion import public_odds, tells_for
from engine.players.worlds import World
from engine.plays import Ranks
from engine.views import PublicView, SeatView

_OVERHEAD = 30  # of a playout, in cards
_COST_OF_COMBINATIONS = 1.3


def affordable_playouts(public: PublicView, budget: int) -> int:
    """`budget` is in playouts of a whole 100-card deal, and buys more as the hands shrink."""
    cost = (sum(public.counts) + _OVERHEAD) / (100 + _OVERHEAD)
    return int(budget / cost / (_COST_OF_COMBINATIONS if public.rules.has_combinations else 1))


class Trials:
    """Results are units won by the seat's side."""

    def __init__(self, view: SeatView) -> None:
        self._view = view
        self._sign = side_sign(view)
        self._odds = public_odds(view.public)
        self._playouts: dict[int, Playout] = {}
        self._starts: dict[Ranks, tuple[Layers, list[int], Trick]] = {}

    def result(self, world: World, ranks: Ranks) -> int:
        public, guard = self._view.public, world.guard
        if guard not in self._playouts:
            court = public.court_if(guard)
            self._playouts[guard] = Playout(public.rules, court, public.out, public.caught)
        if ranks not in self._starts:
            self._starts[ranks] = self._after(world, ranks)
        hand, sizes, trick = self._starts[ranks]
        hands = world.hands[:]
        hands[self._view.seat] = hand
        return self._sign * self._playouts[guard].unit(hands, sizes, world.styles, trick)

    def _after(self, world: World, ranks: Ranks) -> tuple[Layers, list[int], Trick]:
        seat, public = self._view.seat, self._view.public
        hand, sizes, odds = world.hands[seat][:], [*public.counts], self._odds[:]
        last, tells = public.top.seat if public.top else -1, tells_for(public.rules)
        if public.top and not ranks:
            top = play_from(public.rules, ranks_of(public.top.cards))
            if last == public.emperor:
                odds[seat] *= tells.passing[top.width][top.bit]
            return hand, sizes, Trick(last, top, still_to_answer(self._view), -1, tuple(odds))
        play = play_from(public.rules, ranks)
        sizes[seat] -= discard(hand, play)
        if last == public.emperor:
            odds[seat] *= tells.beating[play.bit]
        waiting = rivals_of(public.rules.clockwise, public.placed)[seat]
        return hand, sizes, Trick(seat, play, waiting, last, tuple(odds))
