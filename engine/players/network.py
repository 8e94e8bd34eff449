"""A network of one hidden layer, which weighs a move's traits in a situation."""

from collections.abc import Iterable, Sequence
from operator import mul
from typing import NamedTuple

Row = Sequence[float]


class Network(NamedTuple):
    """Each has a row for each hidden unit."""

    thresholds: Sequence[Row]
    """Over the situation: where the unit starts."""
    traits: Sequence[Row]
    """Over a move's traits: what they add to that."""
    worths: Sequence[Row]
    """Over the situation: what the unit is worth once it is above zero."""

    def values(self, situation: Row, moves: Iterable[Row]) -> list[float]:
        starts, worths = _products(self.thresholds, situation), _products(self.worths, situation)
        return [_output(starts, _products(self.traits, move), worths) for move in moves]


def _products(rows: Sequence[Row], terms: Row) -> list[float]:
    return [sum(map(mul, row, terms), 0.0) for row in rows]


def _output(starts: list[float], added: list[float], worths: list[float]) -> float:
    total = 0.0
    for start, more, worth in zip(starts, added, worths, strict=True):
        if start + more > 0:
            total += (start + more) * worth
    return total
