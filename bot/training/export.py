"""Writes trained layers in the form that the computer players load."""

from pathlib import Path

import numpy as np

from engine.players.network import ACTIVATION_STEPS, LARGEST_ACTIVATION, WEIGHT_STEPS
from engine.simulator.arrays import Array

_EXACT = 2**24  # a 32-bit float holds every whole number up to this


def save_weights(layers: dict[str, Array], command: str, path: Path) -> None:
    """Rounds the layers to their grid, and saves them with the command that made them."""
    rounded = {
        name: np.rint(layer * WEIGHT_STEPS).astype(np.int16) for name, layer in layers.items()
    }
    if inexact := [name for name, layer in rounded.items() if not sums_exactly(layer)]:
        raise ValueError(f"the weights of {inexact} have grown too large for exact sums")
    np.savez_compressed(path, allow_pickle=False, command=np.array(command), **rounded)


def sums_exactly(layer: Array) -> bool:
    """Whether no inputs, added in any order, could take one of the layer's sums off its grid."""
    furthest = max(np.maximum(sign * layer, 0).sum(axis=0).max() for sign in (1, -1))
    return bool(furthest * LARGEST_ACTIVATION * ACTIVATION_STEPS <= _EXACT)
