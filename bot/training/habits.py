"""Learns what a seat's play tells of its hand, for the deals that `hard` searches.

The scores must tell each true deal from one in which two hands have traded a card, which is the
very question that the sampler asks of them.
"""

from random import Random

import numpy as np

from bot.training.tricks import SelfPlay
from engine.moves import SEATS
from engine.players.beliefs import NAT, TRADE, trades, ways_to_hold
from engine.players.network import HELD
from engine.simulator.arrays import EACH_LEVEL, EACH_SEAT, LEVELS

_MOVES_BETWEEN_LESSONS, _ROUNDS_OF_TRADES = 3, 6


def learn_habits(play: SelfPlay, rate: float, rng: Random) -> float:
    """Takes one step, and returns the nats by which a trade was told better than by chance."""
    deals, learner = play.after(_MOVES_BETWEEN_LESSONS), play.learner
    tape, each = learner.new_tape(), np.arange(len(deals))
    scores = learner.habits(deals).reshape(-1)
    guard_card = (deals.guard == EACH_SEAT)[:, None] & (deals.guard_level == EACH_LEVEL)
    known = deals.seats.known.swapaxes(0, 1) + (guard_card & ~deals.shown)
    held, loose = (n.reshape(5 * LEVELS, -1) for n in (deals.hands, deals.hands - known))

    cells = np.hstack([trades([*SEATS], [*range(LEVELS)], rng) for _ in range(_ROUNDS_OF_TRADES)])
    ways = np.frombuffer(rng.randbytes(cells.shape[1] * len(deals)), np.uint8) & 1
    change = TRADE * np.where(ways, 1, -1).reshape(-1, len(deals))
    possible = ((loose[cells] >= 0) & (loose[cells] + change >= 0)).all(axis=0)
    first = ((cells[..., None] * len(deals) + each) * HELD)[:, possible]
    held, loose, change = held[cells][:, possible], loose[cells][:, possible], change[:, possible]
    true, false = (first + np.minimum(count, HELD - 1) for count in (held, held + change))
    by_chance = (ways_to_hold(loose) - ways_to_hold(loose + change)).sum(axis=0) / NAT
    margin = by_chance + (scores[true] - scores[false]).sum(axis=0)

    doubt = np.tile(1 / (1 + np.exp(margin)), len(TRADE))
    slopes = np.bincount(false.ravel(), doubt, len(scores))
    slopes -= np.bincount(true.ravel(), doubt, len(scores))
    by_seat = slopes.astype(np.float32).reshape(5, LEVELS, len(deals), HELD).swapaxes(1, 2)
    learner.back_through(
        tape, ("habits1", "habits2", "holding"), by_seat.reshape(-1, LEVELS * HELD)
    )
    learner.update(rate, len(deals))
    return float((np.logaddexp(0, -by_chance) - np.logaddexp(0, -margin)).mean())
