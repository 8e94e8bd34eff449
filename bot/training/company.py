"""Whom the network trains among: itself, itself with slips, and players of plain habits."""

import numpy as np

from engine.simulator.arrays import EACH_LEVEL, EACH_SEAT, LITTLE, Array, chosen, total
from engine.simulator.deals import HIGH, Deals
from engine.simulator.options import Options

NETWORK, STEADY, EASY, ERRING = range(4)
_SLIPS = 0.2  # of an erring seat's moves: half are `easy`'s, and half are random
_AMONG_STEADY, _MIXED = 0.25, 0.25  # of the deals; the network has all five seats in the rest
_MIX = (0.45, 0.15, 0.1, 0.3)
_NEVER = -(10**6)


def any_styles(count: int, rng: np.random.Generator) -> Array:
    """Returns how each seat of this many deals plays."""
    return styles_around(rng.integers(5, size=count), rng, _AMONG_STEADY)


def styles_around(seat: Array, rng: np.random.Generator, among_steady: float) -> Array:
    """Returns how each seat plays, in deals where the network has this seat."""
    kind = rng.random(len(seat))
    mixed = rng.choice(len(_MIX), (5, len(seat)), p=_MIX)
    styles = np.where(kind < among_steady, STEADY, mixed * (kind < among_steady + _MIXED))
    return np.where(seat == EACH_SEAT, NETWORK, styles).astype(np.int8)


def by_style(deals: Deals, options: Options, styles: Array, rng: np.random.Generator) -> Array:
    """Returns the option that each mover's style takes, or -1 where the network is to choose."""
    style, luck = chosen(styles, deals.turn == EACH_SEAT), rng.random(len(deals))
    slips = (style == ERRING) & (luck < _SLIPS)
    picked = options.best(habits(deals, options, easy=style != STEADY))
    at_random = options.starts + rng.integers(options.counts)
    picked = np.where(slips & (luck < _SLIPS / 2), at_random, picked)
    return np.where((options.counts == 1) | slips | (style == STEADY) | (style == EASY), picked, -1)


def habits(deals: Deals, options: Options, easy: Array) -> Array:
    """Values the options as `steady` does, or in the marked deals as `easy` does."""
    plays, deal, hand = options.plays, options.deal, deals.hand
    knows = deals.shown | ((deals.turn == deals.guard) & (deals.owner == 0))
    on_ally = knows & (chosen(deals.royal, deals.owner == EACH_SEAT) == (deals.sign > 0))
    level, size = plays.level.astype(np.int32), plays.size
    whole = chosen(hand.take(deal, axis=1), plays.level == EACH_LEVEL) == size
    one_rank = total(plays.cards > 0) == 1
    high = level >= (HIGH if deals.attaches_jokers else HIGH - 1)
    steady = np.where(one_rank & (whole | high), 100 * whole - level, _NEVER)
    cheapest = -(level + np.array([16, 80, 400]) @ plays.cards[LITTLE:])
    answer = np.where(easy[deal], cheapest, steady)
    answer = np.where(on_ally[deal] & (size < total(hand)[deal]), _NEVER, answer)
    answer = np.where(on_ally[deal] & (size == total(hand)[deal]), 0, answer)
    lead = np.where(one_rank, size - 100 * level, _NEVER)
    return np.where(size == 0, _NEVER + 1, np.where(deals.top.size[deal] == 0, lead, answer))
