"""The curve of a training run: how the network does against `steady`, in deals of its own."""

from functools import cache
from random import Random

import numpy as np

from bot.training.company import habits
from bot.training.dealing import opened_by_whim, simulated
from engine import Rules, shuffled_hands, start_deal
from engine.players.network import Network
from engine.simulator.arrays import Array
from engine.simulator.deals import Deals
from engine.simulator.options import options_in


def margin_over_steady(network: Network, rules: Rules, count: int) -> float:
    """Returns the units that the bare network gains in the tricks, side against side."""
    deals = _deals(rules, count)
    return float((_units(network, deals, 1) - _units(network, deals, -1)).mean() / 2)


@cache
def _deals(rules: Rules, count: int) -> Deals:
    rng = Random("curve")
    dealt = (start_deal(rules, shuffled_hands(rules, rng)) for _ in range(count))
    return simulated([opened_by_whim(deal, rng) for deal in dealt])


def _units(network: Network, deals: Deals, side: int) -> Array:
    units, (playing,) = np.zeros(len(deals)), (~deals.over).nonzero()
    while len(deals := deals.take((~deals.over).nonzero()[0])):
        options = options_in(deals)
        values = habits(deals, options, easy=deals.over).astype(np.float32)
        if (ours := (deals.sign == side) & (options.counts > 1)).any():
            logits, _, _ = network.policy(deals.take(ours.nonzero()[0]), options.of(ours))
            values[ours[options.deal]] = logits
        deals.step(options.plays.take(options.best(values)))
        units[playing], playing = deals.unit, playing[~deals.over]
    return units
