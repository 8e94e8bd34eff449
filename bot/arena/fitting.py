"""The optimisers of `tune`."""

from collections.abc import Callable, Sequence
from math import sqrt
from random import Random
from statistics import fmean
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bot.arena.lessons import Choice
from engine.players.network import Network, Row

Matrix = list[list[float]]
Array = NDArray[np.floating[Any]]

HIDDEN_UNITS = 32
_BATCH, _PASSES, _RATE, _DECAY = 256, 30, 0.004, 2e-4
_SCALE = 10  # a tenth of a unit is a usual gap between two moves
_LARGEST_PULL = 6  # so that one lucky label moves little
_RIDGE = 0.1
_GRID = 2.0**16


def fit_network(choices: Sequence[Choice], rng: Random) -> Network:
    """Returns the network that best predicts the gaps in value between each choice's moves."""
    situations = np.array([choice.situation for choice in choices], np.float32)
    traits, values, real = _padded(choices)
    draws = np.random.default_rng(rng.getrandbits(64))
    shapes = (situations.shape[1], 0.15), (traits.shape[2], 0.15), (situations.shape[1], 0.05)
    weights = [draws.normal(0, sd, (n, HIDDEN_UNITS)) for n, sd in shapes]
    thresholds, by_trait, worths = weights

    def gradients() -> list[Array]:
        batch = draws.integers(0, len(choices), _BATCH)
        situation, moves, counts = situations[batch], traits[batch], real[batch]
        hidden = np.maximum(0, _product(situation, thresholds)[:, None] + _product(moves, by_trait))
        worth = _product(situation, worths)
        errors = _SCALE * values[batch] - _product(hidden, worth[:, :, None])[..., 0]
        pull = _centred(np.clip(_centred(errors, counts), -_LARGEST_PULL, _LARGEST_PULL), counts)
        inward = pull[..., None] * worth[:, None] * (hidden > 0)
        totals = [
            _product(situation.T, inward.sum(1)),
            _product(_rows(moves).T, _rows(inward)),
            _product(situation.T, _product(pull[:, None], hidden)[:, 0]),
        ]
        return [total / (_SCALE * _BATCH) for total in totals]

    _ascend(weights, gradients, 1 + _PASSES * len(choices) // _BATCH)
    return Network(thresholds.T.tolist(), by_trait.T.tolist(), (worths.T / _SCALE).tolist())


def fit_likeliest(choices: Sequence[Choice]) -> Row:
    """Returns the weights under which a softmax best predicts each choice's true option."""
    traits, truths, real = _padded(choices)
    weights = np.zeros(traits.shape[2])

    def gradients() -> list[Array]:
        chances = np.exp(_product(traits, weights)) * real
        chances /= chances.sum(1, keepdims=True)
        return [_product((truths - chances).ravel(), _rows(traits)) / len(choices)]

    _ascend([weights], gradients, 500, rate=0.1)
    return [*map(float, weights)]


def fit_line(examples: Sequence[tuple[Row, float]]) -> Row:
    """Returns the weights of a ridge regression of each example's value on its terms."""
    terms, values = (np.array(column, np.float64) for column in zip(*examples, strict=True))
    spread = terms.T @ terms + _RIDGE * np.eye(terms.shape[1])
    return [*map(float, np.linalg.solve(spread, terms.T @ values))]


def _padded(choices: Sequence[Choice]) -> tuple[Array, Array, Array]:
    """Returns traits and values by choice and option, and a mask of the options that exist."""
    shape = len(choices), max(len(choice.values) for choice in choices)
    traits = np.zeros((*shape, len(choices[0].traits[0])), np.float32)
    values, real = np.zeros(shape, np.float32), np.zeros(shape, np.float32)
    for row, choice in enumerate(choices):
        at = row, slice(len(choice.values))
        traits[at], values[at], real[at] = choice.traits, choice.values, 1
    return traits, values, real


def _product(left: Array, right: Array) -> Array:
    """Multiplies matrices rounded to a grid, on which no sum has a rounding error.

    BLAS adds in an order that depends on the processor and its cores, and the next round of
    tuning would turn a difference in the last digit into other weights altogether.
    """
    left, right = (np.rint(np.multiply(each, _GRID, dtype=np.float64)) for each in (left, right))
    product: Array = left @ right / _GRID**2
    return product


def _rows(table: Array) -> Array:
    """Flattens the table into a row for each option of each choice."""
    return table.reshape(-1, table.shape[-1])


def _centred(values: Array, real: Array) -> Array:
    means = (values * real).sum(1, keepdims=True) / real.sum(1, keepdims=True)
    centred: Array = (values - means) * real
    return centred


def _ascend(
    weights: Sequence[Array], gradients: Callable[[], list[Array]], steps: int, rate: float = _RATE
) -> None:
    """Improves the weights in place with the Adam optimiser, at a falling rate."""
    means, squares = ([np.zeros_like(each) for each in weights] for _ in range(2))
    for step in range(steps):
        pace = rate * (1 - step / steps) * sqrt(1 - 0.999 ** (step + 1))
        for weight, gradient, mean, square in zip(
            weights, gradients(), means, squares, strict=True
        ):
            gradient -= _DECAY * weight
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient * gradient - square)
            weight += pace * mean / (np.sqrt(square) + 1e-9)


def evolve(
    start: Row, judge: Callable[[Matrix], list[float]], generations: int, rng: Random
) -> list[float]:
    """Returns the best values found by a cross-entropy search, whose spread shrinks as it goes."""
    centre = [*start]
    for generation in range(generations):
        spread = 1.2 - 0.8 * generation / generations
        offsets = [[rng.gauss(0, spread) for _ in centre] for _ in range(16)]
        population = [
            [value + sign * offset for value, offset in zip(centre, row, strict=True)]
            for row in offsets
            for sign in (1, -1)
        ]
        ranked = sorted(zip(judge(population), population, strict=True), reverse=True)
        best = [member for _, member in ranked[: len(population) // 4]]
        centre = [fmean(column) for column in zip(*best, strict=True)]
    return centre
