"""Plays as counts of cards."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from engine.plays import Kind, Ranks
from engine.rules import Rules
from engine.simulator.arrays import LEVELS, Array, levels

KINDS = tuple(Kind)  # a set is 0


class Plays:
    """A column for each play. A pass, or nothing to beat, is all zeros."""

    ROWS = LEVELS + 3

    def __init__(self, data: Array) -> None:
        self.data = data
        self.cards = data[:LEVELS]
        self.kind, self.size = data[LEVELS], data[LEVELS + 1]
        self.level = data[LEVELS + 2]  # of a set without its jokers, or of a combination's top

    @staticmethod
    def of(rules: Rules, plays: Iterable[Ranks]) -> "Plays":
        """Convert plays that are legal under these rules; no ranks make a pass."""
        columns = b"".join([_column(rules, ranks) for ranks in plays])
        return Plays(np.frombuffer(columns, np.int8).reshape(-1, Plays.ROWS).T.copy())

    def take(self, which: Array) -> "Plays":
        """Return the plays at these indices."""
        return Plays(self.data.take(which, axis=1))

    def ranks(self, rules: Rules) -> list[Ranks]:
        """Convert back, with each play's ranks in the order of `ranks_of`."""
        order = sorted(levels(rules).items())
        return [
            tuple([rank for rank, level in order if cards[level] for _ in range(cards[level])])
            for cards in self.cards.T.tolist()
        ]


@lru_cache(maxsize=4096)
def _column(rules: Rules, ranks: Ranks) -> bytes:
    level, column = levels(rules), bytearray(Plays.ROWS)
    if shape := ranks and rules.shape(ranks):
        for rank in ranks:
            column[level[rank]] += 1
        column[LEVELS:] = KINDS.index(shape.kind), shape.size, shape.power[0] + min(level.values())
    return bytes(column)
