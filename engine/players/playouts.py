"""A seat's moves, each played on by the network in the same deals."""

from collections.abc import Sequence

import numpy as np

from engine.players.network import Network, network_for
from engine.plays import Ranks
from engine.rules import Rules
from engine.simulator.arrays import Array
from engine.simulator.deals import Deals
from engine.simulator.options import options_in
from engine.simulator.plays import Plays

TO_THE_END = 10**4  # moves
# How many deals and options are taken at once. More would gain a little speed for much memory.
_MOST_DEALS, _MOST_OPTIONS = 270, 2000


def tried(rules: Rules, deals: Deals, choices: Sequence[Ranks], depth: int) -> Array:
    """For each choice and deal, the units that the mover's side can expect after `depth` moves."""
    choice, deal = np.divmod(np.arange(len(choices) * len(deals)), len(deals))
    plays, units = Plays.of(rules, choices), []
    for part in np.array_split(np.arange(len(deal)), -(-len(deal) // _MOST_DEALS)):
        some = deals.take(deal[part])
        some.step(plays.take(choice[part]))
        units.append(played_on(network_for(rules.GAME), some, depth))
    results: Array = np.concatenate(units).reshape(len(choices), -1) * deals.sign
    return results


def played_on(network: Network, deals: Deals, depth: int, styles: Array | None = None) -> Array:
    """The emperor's side's units once the network has made `depth` moves, as the critic sees them.

    Each seat moves by its own view. The critic supposes that the rest is played in these `styles`,
    or else by the network. The deals are used up.
    """
    units, playing = np.zeros(len(deals)), np.arange(len(deals))
    for moves_left in reversed(range(depth + 1)):
        if deals.over.any():
            units[playing], (left,) = deals.unit, (~deals.over).nonzero()
            deals, playing = deals.take(left), playing[left]
        if not len(deals):
            return units
        if moves_left:
            deals.step(best_plays(network, deals))
    units[playing] = network.value(deals, None if styles is None else styles[:, playing])
    return units


def best_plays(network: Network, deals: Deals) -> Plays:
    options = options_in(deals)
    picked, choosing = options.starts.copy(), options.counts > 1
    batch = (options.counts * choosing).cumsum() // _MOST_OPTIONS
    for number in {*batch[choosing].tolist()}:
        these = choosing & (batch == number)
        theirs = options.of(these)
        logits, _, _ = network.policy(deals.take(these.nonzero()[0]), theirs)
        picked[these] += theirs.best(logits) - theirs.starts
    return options.plays.take(picked)
