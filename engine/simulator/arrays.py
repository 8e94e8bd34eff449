"""The simulator's numbering of ranks, and the few array idioms that it is written in."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.cards import Rank
from engine.rules import Rules

Array = NDArray[Any]

LEVELS = 16
LITTLE, BIG, TOP = 13, 14, 15  # the jokers; the highest other rank is just below, in every deck
EACH_LEVEL = np.arange(LEVELS, dtype=np.int8)[:, None]
EACH_SEAT = np.arange(5, dtype=np.int8)[:, None]


@lru_cache(maxsize=256)
def levels(rules: Rules) -> Mapping[Rank, int]:
    """Map each rank in play to its level, which is its strength counted down from the jokers."""
    shift = LITTLE - rules.strength[Rank.LITTLE_JOKER]
    return {rank: strength + shift for rank, strength in rules.strength.items()}


def total(values: Array, axis: int = 0) -> Array:
    """Add up small numbers, or count truths, without widening them."""
    summed: Array = np.add.reduce(values.view(np.int8), axis, np.int8)
    return summed


def chosen(values: Array, mask: Array) -> Array:
    """Return, for each deal, the entry along the first axis at which `mask` is true."""
    entry: Array = np.add.reduce(values.view(np.int8) * mask.view(np.int8), 0, np.int8)
    return entry


def ramps(lengths: Array) -> tuple[Array, Array]:
    """For lengths 2, 3 return whose each item is, 0 0 1 1 1, and which it is, 0 1 0 1 2."""
    whose = np.arange(len(lengths)).repeat(lengths)
    return whose, np.arange(len(whose)) - (lengths.cumsum() - lengths)[whose]
