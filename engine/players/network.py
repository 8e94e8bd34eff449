"""The networks of one game, in arithmetic that comes out alike on every machine.

Weights and activations are kept to grids on which every sum is exact, so neither the order
of adding nor fused multiplication can change a result.
"""

from functools import cache
from importlib.resources import files

import numpy as np

from engine.players.features import critic_inputs, habit_inputs, policy_inputs
from engine.players.manners import Lapses, lapses
from engine.players.sight import Outlook, Sight
from engine.simulator.arrays import LEVELS, Array
from engine.simulator.deals import Deals
from engine.simulator.options import Options

WEIGHT_STEPS, ACTIVATION_STEPS = 512, 64  # in 1
LARGEST_ACTIVATION = 16
MOVE_UNITS = 48
HELD = 7  # counts of a rank that `habits` tells apart


class Network:
    """Each layer is a matrix of inputs by outputs, whose last row is the bias."""

    PRODUCTS: type[np.floating] = np.float64  # of two activations, whose sums need more digits

    def __init__(self, layers: dict[str, Array]) -> None:
        self.layers = layers

    def layer(self, name: str, inputs: Array, *, last: bool = False) -> Array:
        """Apply a layer to a row of inputs for each case, and rectify it unless it is a last."""
        weights = self.layers[name]
        outputs: Array = inputs.astype(np.float32, copy=False) @ weights[:-1]
        outputs += weights[-1]
        return self.settled(outputs, -LARGEST_ACTIVATION if last else 0)

    def settled(self, outputs: Array, least: int) -> Array:
        """Bound the outputs and round them to their grid, in place."""
        np.minimum(np.maximum(outputs, least, out=outputs), LARGEST_ACTIVATION, out=outputs)
        outputs += _ROUNDER
        outputs -= _ROUNDER
        return outputs

    def policy(self, deals: Deals, options: Options) -> tuple[Array, Array, Lapses]:
        """Return the logits of the options, those of who is guard from the mover on, and lapses."""
        outlook = Outlook(Sight(deals), options)
        found = lapses(outlook)
        situation, moves = policy_inputs(outlook, found)
        hidden = self.layer("policy2", self.layer("policy1", situation.T))
        context = self.layer("context", hidden, last=True).repeat(options.counts, axis=0)
        traits = self.layer("move", moves.T, last=True)
        traits += context[:, :MOVE_UNITS]
        tastes = context[:, MOVE_UNITS:]
        logits = np.einsum("ij,ij->i", self.settled(traits, 0), tastes, dtype=self.PRODUCTS)
        return logits, self.layer("guard", hidden, last=True), found

    def value(self, deals: Deals, styles: Array | None = None) -> Array:
        """Return the unit that the emperor's side can expect, seeing every hand."""
        seats, whole = critic_inputs(deals, 0 * deals.seats.sizes if styles is None else styles)
        each = self.layer("seat", seats.T).reshape(5, len(deals), -1)
        joined = np.concatenate([*each, whole.T], axis=1, dtype=np.float32)
        hidden = self.layer("critic2", self.layer("critic1", joined))
        return self.layer("value", hidden, last=True)[:, 0]

    def habits(self, deals: Deals) -> Array:
        """Return, by seat, level, deal and count, how well holding that many explains its play."""
        hidden = self.layer("habits2", self.layer("habits1", habit_inputs(deals).T))
        scores = self.layer("holding", hidden, last=True)
        return scores.reshape(5, len(deals), LEVELS, HELD).swapaxes(1, 2)

    def worth(self, inputs: Array) -> Array:
        """Return what each choice before the tricks is worth, given `opening_inputs`."""
        hidden = self.layer("opening2", self.layer("opening1", inputs))
        return self.layer("worth", hidden, last=True)[:, 0]


_ROUNDER = np.float32(1.5 * 2**23 / ACTIVATION_STEPS)  # a float this large has no finer digits


@cache
def network_for(game: str) -> Network:
    with (
        (files(__package__) / "weights" / f"{game}.npz").open("rb") as file,
        np.load(file) as saved,
    ):
        names = [name for name in saved.files if name != "command"]
        return Network({name: saved[name].astype(np.float32) / WEIGHT_STEPS for name in names})
