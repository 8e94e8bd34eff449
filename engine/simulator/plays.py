"""Plays as counts of cards."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from engine.plays import Kind, Ranks
from engine.rules import Rules
from engine.simulator.arrays import LEVELS, LITTLE, Array, levels, total

KINDS = tuple(Kind)  # a set is 0
_WIDEST_SET = 16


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
        cards = self.cards.T.tobytes()
        return [_ranks(rules, cards[at : at + LEVELS]) for at in range(0, len(cards), LEVELS)]


@lru_cache(maxsize=1024)
def _ranks(rules: Rules, cards: bytes) -> Ranks:
    order = sorted(levels(rules).items())
    return tuple([rank for rank, level in order for _ in range(cards[level])])


@lru_cache(maxsize=1024)
def _column(rules: Rules, ranks: Ranks) -> bytes:
    level, column = levels(rules), bytearray(Plays.ROWS)
    if shape := ranks and rules.shape(ranks):
        for rank in ranks:
            column[level[rank]] += 1
        column[LEVELS:] = KINDS.index(shape.kind), shape.size, shape.power[0] + min(level.values())
    return bytes(column)


def sets_of(level: Array, width: Array) -> Array:
    """Return the data of the plays that are this many cards of this level."""
    return _SETS.data.take(width.astype(np.intp) * LEVELS + level, axis=1)


def handful_in(cards: Array) -> Array:
    """Return the index in `HANDFULS` of the jokers among these cards."""
    index: Array = _HANDFUL_DIGITS.dot(cards[LITTLE:])
    return index


def _of_cards(cards: Array) -> Plays:
    plays = Plays(np.zeros((Plays.ROWS, cards.shape[1]), np.int8))
    plays.cards[:], plays.level[:] = cards, (cards > 0).argmax(axis=0)
    plays.size[:] = total(plays.cards)
    return plays


# Each handful of up to four little jokers, four big ones, and a guard card that ranks above them.
HANDFULS = _of_cards(np.pad(np.indices((2, 5, 5))[::-1].reshape(3, -1), ((LITTLE, 0), (0, 0))))
_HANDFUL_DIGITS = np.array([1, 5, 25], np.int8)
_SETS = _of_cards(np.hstack([np.eye(LEVELS) * width for width in range(_WIDEST_SET + 1)]))
