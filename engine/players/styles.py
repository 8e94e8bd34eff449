"""The two ways that a seat plays in a playout, as tables of the ranks it is willing to spend."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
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
    """Each row weighs the terms in `_ranks_up_to`, to give a rank counted down from the highest."""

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
    against_foe: Table = [[] for _ in range(_SIZES_TOLD_APART + 1)]
    against_ally: Table = [[] for _ in against_foe]
    for size, low in product(range(1, _SIZES_TOLD_APART + 1), range(ranks - HIGH_RANKS + 1)):
        on_foe, unsplit, on_ally = (_ranks_up_to(row, ranks, size, low) for row in limits)
        pairs = zip(on_foe, unsplit, strict=True)
        against_foe[size].append([(whole, whole & ~spared) for whole, spared in pairs])
        against_ally[size].append([(whole, 0) for whole in on_ally])
    for table in (against_foe, against_ally):
        table.extend([table[-1]] * DEPTH)
    return Style(True, against_foe, against_ally)


def _ranks_up_to(row: Sequence[float], ranks: int, size: int, low: int) -> list[int]:
    """For each number of cards left to the seat that made the play."""
    by_hand = sum(map(mul, row, (1, low / 5, low <= 1, low <= 2)))
    nearly_out, far_from_out, wide = row[-3:]
    depths = [
        by_hand
        + nearly_out * (left and 2 / (left + 1))
        + far_from_out * (left / 20)
        + wide * (size / 2)
        for left in range(_MOST_CARDS)
    ]
    every_rank = (1 << ranks) - 1
    return [every_rank >> max(0, round(depth)) for depth in depths]
