"""Deals that one seat could be facing, the likelier ones more often.

A network scores how well each count of each rank explains what a seat has done. Random deals then
trade cards between their hands, by Metropolis steps, until they follow those scores.
"""

from itertools import islice
from math import lgamma, log
from random import Random

import numpy as np

from engine.players.network import HELD, network_for
from engine.players.sampled_deals import random_samples
from engine.simulator.arrays import LEVELS, Array
from engine.simulator.deals import Deals
from engine.simulator.reading import as_seen, seats_in_order
from engine.views import SeatView

_STARTS, _ROUNDS = 32, 40
NAT = 64  # scores are whole numbers, this many to a nat, so that all machines agree
_COUNTS = np.arange(-1, 18)  # that a trade could leave a hand with
_IMPOSSIBLE, _BEYOND_BOUNDS = -(10**6), -20 * NAT
_LOG_FACTORIALS = np.array([round(NAT * lgamma(n + 1)) for n in range(len(_COUNTS))])
_LOG_CHANCES = np.array([round(NAT * log((byte + 0.5) / 256)) for byte in range(256)])
TRADE = np.array([1, -1, -1, 1])[:, None, None]


def likely_deals(view: SeatView, odds: dict[int, int], count: int, rng: Random) -> Deals:
    """`odds` are each suspect's of being the guard. The seat must be due."""
    order, seen = seats_in_order(view.public), as_seen(view)
    samples = [*islice(random_samples(view, odds, rng), min(count, _STARTS))]
    hands, fewest, most = np.zeros((3, 5, LEVELS, len(samples)), np.int64)
    dealt = slice(int(seen.lowest[0]), int(seen.lowest[0]) + len(view.public.rules.strength))
    for part, counts in zip(
        (hands, fewest, most),
        zip(*[(each.hands, *each.limits) for each in samples], strict=True),
        strict=True,
    ):
        part[:, dealt] = np.array(counts)[:, order].transpose(1, 2, 0)
    starts = seen.take(np.zeros(len(samples), np.intp))
    starts.guard[:] = [order.index(sample.guard) for sample in samples]

    habits = (network_for(view.public.rules.GAME).habits(starts) * NAT).astype(np.int64)
    scores = habits[..., _COUNTS.clip(0, HELD - 1)] + ways_to_hold(_COUNTS - fewest[..., None])
    scores += _BEYOND_BOUNDS * np.maximum(_COUNTS - most[..., None], 0)
    start = np.arange(count) % len(samples)
    deals, loose = starts.take(start), hands - fewest
    loose[seen.turn[0]] = 0
    deals.hands[:] = _traded(hands[..., start], loose.sum(axis=2), scores, start, rng)
    return deals


def ways_to_hold(loose: Array) -> Array:
    """The log of the ways for a hand to get this many of a rank's loose cards, less a constant."""
    return np.where(loose < 0, _IMPOSSIBLE, -_LOG_FACTORIALS[np.maximum(loose, 0)])


def trades(seats: list[int], levels: list[int], rng: Random) -> Array:
    """Pair off the seats and the levels. Each column is one trade's cells, in `TRADE`'s order."""
    seats, levels = rng.sample(seats, len(seats) // 2 * 2), rng.sample(levels, len(levels) // 2 * 2)
    by_seat, by_level = np.reshape(seats, (2, 1, -1, 1)), np.reshape(levels, (1, 2, 1, -1))
    cells: Array = (by_seat * LEVELS + by_level).reshape(4, -1)
    return cells


def _traded(hands: Array, loose: Array, scores: Array, start: Array, rng: Random) -> Array:
    seats, levels = (loose.sum(axis=axis).nonzero()[0].tolist() for axis in (1, 0))
    if min(len(seats), len(levels)) < 2:
        return hands
    held, flat = hands.reshape(5 * LEVELS, -1), scores.reshape(-1)
    zero = (np.arange(5 * LEVELS)[:, None] * scores.shape[2] + start) * len(_COUNTS) + 1
    at = zero + held
    for _ in range(_ROUNDS):
        cells = trades(seats, levels, rng)
        luck = np.frombuffer(rng.randbytes(2 * cells.shape[1] * len(start)), np.uint8)
        way, chance = luck.reshape(2, -1, len(start))
        before, change = at[cells], TRADE * np.where(way & 1, 1, -1)
        gain = (flat.take(before + change) - flat.take(before)).sum(axis=0)
        at[cells] = before + change * (gain >= _LOG_CHANCES[chance])
    traded: Array = (at - zero).reshape(hands.shape)
    return traded
