"""Three small optimisers, in plain Python so that they also run under a JIT."""

from collections.abc import Callable, Sequence
from math import log, sqrt
from operator import mul
from random import Random
from statistics import fmean
from typing import NamedTuple

from engine.players.suspicion import softmax

Row = Sequence[float]
Matrix = list[list[float]]
Slopes = Callable[[Row, Row], list[float]]
"""From the options' scores and values, how fast the objective rises with each score."""

_BATCH = 200
_TEMPERATURE = 0.015  # units; keeps a close second choice alive while learning
_DECAY = 1e-6


class Choice(NamedTuple):
    """An option's score is the sum of weight * trait * term, over its traits and the situation."""

    situation: Row
    traits: Sequence[Row]
    values: Row


def toward_most_value(scores: Row, values: Row) -> list[float]:
    chances = softmax(scores)
    gains = [v - _TEMPERATURE * log(p + 1e-12) for v, p in zip(values, chances, strict=True)]
    expected = sum(map(mul, chances, gains))
    return [p * (gain - expected) for p, gain in zip(chances, gains, strict=True)]


def toward_likelihood(scores: Row, values: Row) -> list[float]:
    return [value - p for value, p in zip(values, softmax(scores), strict=True)]


def toward_least_squares(scores: Row, values: Row) -> list[float]:
    return [value - score for value, score in zip(values, scores, strict=True)]


def ascend(
    choices: Sequence[Choice], slopes: Slopes, steps: int, rate: float, rng: Random
) -> Matrix:
    """Adam from zero, at a falling rate. Gives a row of weights for each trait."""
    rows, columns = range(len(choices[0].traits[0])), range(len(choices[0].situation))
    weights, mean, square = ([[0.0 for _ in columns] for _ in rows] for _ in range(3))
    for step in range(steps):
        gradient = _gradient(weights, rng.choices(choices, k=_BATCH), slopes)
        pace = rate * (1 - step / steps) * sqrt(1 - 0.999 ** (step + 1))
        for i in rows:
            for j in columns:
                slope = gradient[i][j] / _BATCH - _DECAY * weights[i][j]
                mean[i][j] += 0.1 * (slope - mean[i][j])
                square[i][j] += 0.001 * (slope * slope - square[i][j])
                weights[i][j] += pace * mean[i][j] / (sqrt(square[i][j]) + 1e-9)
    return weights


def _gradient(weights: Matrix, batch: list[Choice], slopes: Slopes) -> Matrix:
    gradient = [[0.0] * len(row) for row in weights]
    for situation, traits, values in batch:
        worth = [_dot(row, situation) for row in weights]
        pulls = slopes([_dot(worth, option) for option in traits], values)
        for i, row in enumerate(gradient):
            pull = 0.0
            for k in range(len(traits)):
                pull += pulls[k] * traits[k][i]
            for j in range(len(row)):
                row[j] += pull * situation[j]
    return gradient


def _dot(left: Row, right: Row) -> float:
    total = 0.0
    for i in range(len(left)):
        total += left[i] * right[i]
    return total


def evolve(
    start: Row, judge: Callable[[Matrix], list[float]], generations: int, rng: Random
) -> list[float]:
    """Cross-entropy search: move to the mean of the best quarter, with a shrinking spread."""
    centre = [*start]
    for generation in range(generations):
        spread = 1.2 - 0.8 * generation / generations
        offsets = [[rng.gauss(0, spread) for _ in centre] for _ in range(16)]
        brood = [
            [value + sign * offset for value, offset in zip(centre, row, strict=True)]
            for row in offsets
            for sign in (1, -1)
        ]
        ranked = sorted(zip(judge(brood), brood, strict=True), reverse=True)
        best = [member for _, member in ranked[: len(brood) // 4]]
        centre = [fmean(column) for column in zip(*best, strict=True)]
    return centre
