"""The networks as they are in training: unrounded, with gradients, and an optimiser."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from engine.players.network import HELD, MOVE_UNITS, Network
from engine.simulator.arrays import LEVELS, Array

UNITS = {
    "policy1": 192,
    "policy2": 128,
    "context": 2 * MOVE_UNITS,
    "move": MOVE_UNITS,
    "guard": 5,
    "seat": 48,
    "critic1": 128,
    "critic2": 64,
    "value": 1,
    "habits1": 96,
    "habits2": 64,
    "holding": LEVELS * HELD,
    "opening1": 64,
    "opening2": 32,
    "worth": 1,
}
# The policy sets hard, and stops exploring, if it learns as fast as the rest.
_PACES = {"policy1": 0.45, "policy2": 0.45, "context": 0.25}
_MOMENTUM, _MEMORY = 0.9, 0.99
_STEPS_BETWEEN_BASES = 20
_WEIGHT_DECAY = 0.05

Tape = dict[str, tuple[Array, Array]]
"""What went into each layer and what came out, in one forward pass."""


class Learner(Network):
    """A network that makes its layers as it first meets them, and records each pass on `tape`."""

    PRODUCTS = np.float32

    def __init__(self, seed: int) -> None:
        super().__init__({})
        self.tape: Tape = {}
        self._seed = seed
        self._gradients: dict[str, Array] = {}
        self._optimisers: dict[str, _Soap] = {}

    def layer(self, name: str, inputs: Array, *, last: bool = False) -> Array:
        """Applies the layer as in play, and records that."""
        if name not in self.layers:
            rng = np.random.default_rng([self._seed, *name.encode()])
            shape, spread = (inputs.shape[1] + 1, UNITS[name]), 0.3 if last else 1.2
            self.layers[name] = rng.normal(0, spread / shape[0] ** 0.5, shape).astype(np.float32)
        outputs = super().layer(name, inputs, last=last)
        self.tape[name] = inputs, outputs
        return outputs

    def settled(self, outputs: Array, least: int) -> Array:
        """Only rectifies, since rounding would hide the slopes."""
        return outputs if least else np.maximum(outputs, 0, out=outputs)

    def new_tape(self) -> Tape:
        """Starts a tape for the passes that follow, and returns it."""
        self.tape = {}
        return self.tape

    def note(self, name: str, inputs: Array, slopes: Array) -> None:
        """Adds to a layer's gradient, given the slope of the loss at each of its sums."""
        if name not in self._gradients:
            self._gradients[name] = np.zeros_like(self.layers[name])
        self._gradients[name][:-1] += inputs.astype(np.float32, copy=False).T @ slopes
        self._gradients[name][-1] += np.ones(len(slopes), np.float32) @ slopes

    def back(self, tape: Tape, name: str, slopes: Array) -> Array:
        """Notes a layer's gradient, and returns the slopes at the rectified sums that fed it."""
        inputs = tape[name][0]
        self.note(name, inputs, slopes)
        before: Array = slopes @ self.layers[name][:-1].T
        before *= inputs > 0
        return before

    def back_through(self, tape: Tape, names: Sequence[str], slopes: Array) -> None:
        """Notes the gradients of a stack of layers, given the slopes at the last one's sums."""
        for name in reversed(names[1:]):
            slopes = self.back(tape, name, slopes)
        self.note(names[0], tape[names[0]][0], slopes)

    def update(self, rate: float, cases: int) -> None:
        """Steps every layer that has a gradient, which was summed over this many cases."""
        for name, gradient in self._gradients.items():
            optimiser = self._optimisers.setdefault(name, _Soap())
            paced = rate * _PACES.get(name, 1)
            self.layers[name] *= 1 - paced * _WEIGHT_DECAY
            self.layers[name] -= paced * optimiser.direction(gradient / cases)
        self._gradients = {}


@dataclass
class _Soap:
    """Adam in the eigenvectors of the gradient's rows and columns (SOAP, arXiv 2409.11321)."""

    steps: int = 0
    means: dict[str, Array] = field(default_factory=dict)
    bases: tuple[Array, ...] = ()

    def direction(self, gradient: Array) -> Array:
        self.steps += 1
        rows = self._mean("rows", gradient @ gradient.T, _MEMORY)
        columns = self._mean("columns", gradient.T @ gradient, _MEMORY)
        if self.steps < _STEPS_BETWEEN_BASES or self.steps % _STEPS_BETWEEN_BASES == 0:
            self.bases = tuple(np.linalg.eigh(each)[1] for each in (rows, columns))
        left, right = self.bases
        momentum = left.T @ self._mean("gradient", gradient, _MOMENTUM) @ right
        spread = np.sqrt(self._mean("square", (left.T @ gradient @ right) ** 2, _MEMORY))
        direction: Array = left @ (momentum / (spread + 1e-7)) @ right.T
        return direction

    def _mean(self, name: str, value: Array, memory: float) -> Array:
        mean = self.means.setdefault(name, np.zeros_like(value))
        mean += (value - mean) * ((1 - memory) / (1 - memory**self.steps))
        return mean
