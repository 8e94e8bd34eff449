"""Under `keep_last`: keeping a way to go out, not being caught, and catching others."""

from math import comb, sqrt
from typing import NamedTuple

from engine.cards import JOKERS, Rank
from engine.moves import SEATS
from engine.players.counting import unseen_counts
from engine.players.layers import Play, play_from
from engine.players.situation import Reading
from engine.plays import Ranks
from engine.views import SeatView

# Beside stopping at the kept cards, how often a hand stops at any one size above them.
_OTHER_CARDS_LEFT = 0.3


class Finish(NamedTuple):
    """The kept cards can only be led, so the play before them has to stand."""

    catches_foe: float = 0
    """Below zero for an ally."""
    way_out: float = 0
    way_out_needed_soon: float = 0
    last_play_stands: float = 0
    last_play_falls: float = 0


class LastPlay:
    def __init__(self, reading: Reading) -> None:
        view = reading.view
        self._rules, self._counter = view.public.rules, reading.counter
        self._free = [card.rank for card in view.hand if card.rank is not self._rules.kept.rank]
        self._holds_kept = len(self._free) < len(view.hand)
        top, self._catch = view.public.top, 0.0
        if top and self._rules.kept.catches:
            self._catch = (2 * reading.foes[top.seat] - 1) * chance_of_only_kept(view, top.seat)

    def finish(self, ranks: Ranks) -> Finish:
        """`ranks` is empty for a pass."""
        catch = self._catch if ranks else 0.0
        if not self._holds_kept or not self._free:
            return Finish(catch, way_out=1, way_out_needed_soon=1)
        left = self._free[:]
        for rank in ranks:
            left.remove(rank)
        if left:
            way_out = self._best_finish(left)
            return Finish(catch, way_out, way_out * sqrt(min(1, 4 / len({*left}))))
        stands = self._counter.stands(play_from(self._rules, ranks))
        return Finish(catch, last_play_stands=stands, last_play_falls=1 - stands)

    def _best_finish(self, held: list[Rank]) -> float:
        """The chance of the likeliest play to stand: a whole set, with the best joker on it."""
        strength, joker = self._rules.strength, held[-1] if held[-1] in JOKERS else None
        best = 0.0
        for rank in {*held}:
            attached = (1 << strength[joker],) if joker and joker is not rank else ()
            play = Play(1 << strength[rank], held.count(rank), 1, attached)
            best = max(best, self._counter.stands(play))
        return best


def chance_of_only_kept(view: SeatView, seat: int) -> float:
    """That all the seat's cards are kept ones, so that beating it would catch it."""
    public = view.public
    left = public.counts[seat]
    if public.rules.dealt_first or not left:
        return float(left == 1)
    holders = [s for s in SEATS if s != view.seat and s not in public.placed]
    kept = unseen_counts(view)[0] - sum(public.counts[s] for s in public.caught if s != view.seat)
    share = 1 / len(holders)
    dealt = [comb(kept, n) * share**n * (1 - share) ** (kept - n) for n in range(kept + 1)]
    if left > kept or not dealt[left]:
        return 0.0
    return dealt[left] / (dealt[left] + _OTHER_CARDS_LEFT * sum(dealt[:left]))
