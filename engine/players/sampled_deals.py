"""Deals that fit all that one seat knows for certain, drawn at random."""

from collections.abc import Iterator, Mapping
from itertools import accumulate, count
from operator import sub
from random import Random
from typing import NamedTuple

from engine.moves import SEATS
from engine.players.counting import counts_of, unseen_counts
from engine.players.known import Bounds, bounds
from engine.views import SeatView

_GOLDEN = 0.6180339887  # its multiples spread evenly, however few are taken


class Sample(NamedTuple):
    """One way that the unseen cards could lie."""

    guard: int
    hands: list[list[int]]  # counts, by seat and rank
    limits: Bounds  # of which only `fewest` is sure to be kept


def random_samples(view: SeatView, odds: Mapping[int, int], rng: Random) -> Iterator[Sample]:
    """Without end. Each suspect is the guard as often as its share of the `odds`."""
    unseen, own = unseen_counts(view), counts_of(view.public.rules, view.hand)
    limits = {guard: found for guard in odds if (found := bounds(view, unseen, guard, rng))}
    edges, start = [*accumulate(odds[guard] for guard in limits)], rng.random()
    for number in count():
        point = (start + number * _GOLDEN) % 1 * edges[-1]
        guard = next(seat for seat, edge in zip(limits, edges, strict=True) if edge >= point)
        hands = [hand[:] for hand in limits[guard].fewest]
        loose = map(sub, unseen, map(sum, zip(*hands, strict=True)))
        cards = [rank for rank, copies in enumerate(loose) for _ in range(copies)]
        hands[view.seat] = own
        holders = [s for s in SEATS for _ in range(view.public.counts[s] - sum(hands[s]))]
        rng.shuffle(cards)
        for rank, seat in zip(cards, holders, strict=True):
            hands[seat][rank] += 1
        yield Sample(guard, hands, limits[guard])
