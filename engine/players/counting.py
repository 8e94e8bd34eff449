"""Card counting: what is still unseen, and how likely a play is to stand."""

from functools import cache, lru_cache
from math import comb

from engine.cards import Rank
from engine.events import Played
from engine.moves import SEATS
from engine.players.layers import Play, counts_of, joker_bits
from engine.rules import Rules
from engine.views import SeatView

_SHARE_STEPS = 24
_MOST_OF_A_RANK = 16
_ALLY_OVERTAKES = 0.25


def unseen_counts(view: SeatView) -> list[int]:
    """How many of each rank the other seats hold between them."""
    rules = view.public.rules
    played = [card for e in view.public.events if type(e) is Played for card in e.cards]
    seen = counts_of(rules, [*view.hand, *played])
    deck = _deck_counts(rules) if view.public.call is None else counts_of(rules, view.public.deck)
    return [dealt - gone for dealt, gone in zip(deck, seen, strict=True)]


def unseen_by_rank(view: SeatView) -> list[tuple[Rank, int]]:
    """High to low."""
    return [*zip(view.public.rules.strength, unseen_counts(view), strict=True)][::-1]


class CardCounter:
    """Estimates as if the unseen cards lay at random. `foes` is each seat's chance of being one."""

    def __init__(self, view: SeatView, foes: list[float]) -> None:
        self.unseen = unseen_counts(view)
        self._attaches = view.public.rules.ATTACHES_JOKERS
        self._jokers = sum(self.unseen[-len(joker_bits(view.public.rules)) :])
        self._stands: dict[int, list[float]] = {}
        total = sum(self.unseen)
        self._rivals = [
            (left, round(_SHARE_STEPS * left / total), max(foes[seat], _ALLY_OVERTAKES))
            for seat, left in zip(SEATS, view.public.counts, strict=True)
            if seat != view.seat and seat not in view.public.placed
        ]

    def sets_stand(self, size: int) -> list[float]:
        """For each rank, the chance that no one beats a set of this size."""
        if size not in self._stands:
            unseen = self.unseen
            beaten_by = [
                (self._holding(size, share), keenness)
                for left, share, keenness in self._rivals
                if left >= size
            ]
            chance, chances = 1.0, []
            for count in reversed(unseen):
                chances.append(chance)
                if count:
                    for holds, keenness in beaten_by:
                        chance *= 1 - keenness * holds[count]
            self._stands[size] = chances[::-1]
        return self._stands[size]

    def stands(self, play: Play) -> float:
        main = self.sets_stand(play.width)[play.bit.bit_length() - 1]
        if not (self._attaches and play.attached):
            return float(main ** (1 / play.length))
        highest = play.attached[-1]
        needed, covers = play.attached.count(highest), sum(self.unseen[highest.bit_length() :])
        uncovered = 1.0
        for _, share, keenness in self._rivals:
            uncovered *= 1 - keenness * _at_least(needed, share)[covers]
        return 1 - (1 - uncovered) * (1 - main)

    def _holding(self, size: int, share: int) -> tuple[float, ...]:
        if not self._attaches or size == 1:
            return _at_least(size, share)
        return _with_a_joker(size, share, self._jokers)


@lru_cache(maxsize=64)
def _deck_counts(rules: Rules) -> list[int]:
    return counts_of(rules, rules.cards)


@cache
def _at_least(size: int, share: int) -> tuple[float, ...]:
    """By how many of a rank are unseen, the chance that a hand with this share holds `size`."""
    p = share / _SHARE_STEPS
    return tuple(
        sum(
            comb(unseen, held) * p**held * (1 - p) ** (unseen - held)
            for held in range(size, unseen + 1)
        )
        for unseen in range(_MOST_OF_A_RANK + 1)
    )


@cache
def _with_a_joker(size: int, share: int, jokers: int) -> tuple[float, ...]:
    # Halved, since a joker is not always worth attaching.
    fills = _at_least(1, share)[jokers] / 2
    pairs = zip(_at_least(size, share), _at_least(size - 1, share), strict=True)
    return tuple(full + fills * (short - full) for full, short in pairs)
