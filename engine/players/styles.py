"""The two ways that a seat plays in a playout, as tables of the ranks it is willing to spend."""

from collections.abc import Sequence
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from engine.players.layers import DEPTH
from engine.players.simple import steady_splits
from engine.rules import Rules

HIGH_RANKS = 4
_MOST_CARDS = 56  # past any hand, with tribute and added cards
_SIZES_TOLD_APART = 4

Willing = tuple[int, int]
"""The ranks to play as a whole set, and the ranks to split."""
Table = list[list[list[Willing]]]
"""By size of the play, low ranks in hand, and cards left to the seat that made the play."""


class Style(NamedTuple):
    shrewd: bool
    """Guesses the sides, minds who is nearly out, and makes plays of several ranks."""
    against_foe: Table
    against_ally: Table


class Limits(NamedTuple):
    """Each row weighs the terms in `_willing`, to give a rank counted down from the highest."""

    highest_on_foe: Sequence[float]
    lowest_split_on_foe: Sequence[float]
    highest_on_ally: Sequence[float]


@lru_cache(maxsize=16)
def plain_style(rules: Rules) -> Style:
    """Takes every trick it can without breaking a low set."""
    splits = sum(1 << rules.strength[rank] for rank in steady_splits(rules))

    def always(willing: Willing) -> Table:
        return [[[willing] * _MOST_CARDS] * len(rules.strength)] * DEPTH

    return Style(False, always((-1, splits)), always((0, 0)))


@lru_cache(maxsize=16)
def shrewd_style(ranks: int, limits: Limits) -> Style:
    def table(on_ally: bool) -> Table:
        by_size = [
            [
                [_willing(ranks, limits, on_ally, size, low, left) for left in range(_MOST_CARDS)]
                for low in range(ranks - HIGH_RANKS + 1)
            ]
            for size in range(1, _SIZES_TOLD_APART + 1)
        ]
        return [[], *by_size, *[by_size[-1]] * DEPTH]

    return Style(True, table(on_ally=False), table(on_ally=True))


def _willing(ranks: int, limits: Limits, on_ally: bool, size: int, low: int, left: int) -> Willing:
    terms = (1, low / 5, low <= 1, low <= 2, 2 / (left + 1) if left else 0, left / 20, size / 2)

    def up_to(row: Sequence[float]) -> int:
        depth: int = round(sum(map(mul, row, terms)))
        return (1 << min(ranks, max(0, ranks - depth))) - 1

    if on_ally:
        return up_to(limits.highest_on_ally), 0
    whole = up_to(limits.highest_on_foe)
    return whole, whole & ~up_to(limits.lowest_split_on_foe)
