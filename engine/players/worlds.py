"""Draws whole deals that fit what one seat has seen, the likelier ones more often."""

from collections.abc import Iterator
from itertools import accumulate, cycle
from math import exp, log
from operator import sub
from random import Random
from typing import NamedTuple

from engine.moves import SEATS
from engine.players.counting import unseen_counts
from engine.players.habits import Profile, Reader
from engine.players.known import Bounds, bounds
from engine.players.layers import Layers, counts_of, layers_of
from engine.players.styles import Style, plain_style, shrewd_style
from engine.players.suspicion import guard_odds, odds_from, softmax, suspects
from engine.players.tuned import tuning_for
from engine.views import SeatView

_SETTLING_SWAPS = 10  # for each unplaced card
_SWAPS_BETWEEN_DRAWS = 40
_BEYOND_BOUNDS = 1e-9
_TRUST_IN_HABITS = 0.3  # beside `guard_odds`, which rests on much the same evidence


class World(NamedTuple):
    guard: int
    hands: list[Layers]
    styles: list[Style]


class Beliefs:
    """One seat's view of who the guard is, how each seat plays, and what it holds."""

    def __init__(self, view: SeatView, rng: Random) -> None:
        self._view, self._rng = view, rng
        self._unseen = unseen_counts(view)
        self._others = [seat for seat in SEATS if seat != view.seat]
        reader = Reader(view.public, self._unseen)
        guards = [seat for seat in suspects(view) if bounds(view, self._unseen, seat, rng)]
        self._profiles = {
            guard: {seat: reader.profile(seat, guard) for seat in self._others} for guard in guards
        }
        by_clues = guard_odds(view)
        self.guard_odds = odds_from(
            {
                guard: (1 - _TRUST_IN_HABITS) * log(by_clues[guard] + _BEYOND_BOUNDS)
                + _TRUST_IN_HABITS * sum(map(_log_evidence, profiles.values()))
                for guard, profiles in self._profiles.items()
            }
        )

    def worlds(self, chains: int) -> Iterator[World]:
        """Without end, in turn from several chains, among which the guards get their fair share."""
        edges = [*accumulate(self.guard_odds)]
        start = self._rng.random()
        points = [(start + chain) / chains * edges[-1] for chain in range(chains)]
        guards = [next(s for s in self._profiles if edges[s] >= point) for point in points]
        return map(next, cycle([self._chain(guard) for guard in guards]))

    def _chain(self, guard: int) -> Iterator[World]:
        view, rng, rules = self._view, self._rng, self._view.public.rules
        limits = bounds(view, self._unseen, guard, rng)
        assert limits, "only feasible guards have profiles"
        styles = [shrewd_style(len(rules.strength), tuning_for(rules).limits)] * len(SEATS)
        weights: list[list[list[float]]] = [[] for _ in SEATS]
        for seat, profile in self._profiles[guard].items():
            reading = profile.shrewd
            if rng.random() < softmax(profile.log_weights)[0]:
                styles[seat], reading = plain_style(rules), profile.plain
            weights[seat] = [
                [weight * _BEYOND_BOUNDS ** max(0, held - most) for held, weight in enumerate(row)]
                for row, most in zip(reading.weights, limits.most[seat], strict=True)
            ]
        counts, cards, holders = _deal_at_random(view, self._unseen, limits, rng)
        _swap_cards(counts, cards, holders, weights, rng, _SETTLING_SWAPS * len(cards))
        while True:
            yield World(guard, [layers_of(hand) for hand in counts], styles)
            _swap_cards(counts, cards, holders, weights, rng, _SWAPS_BETWEEN_DRAWS * bool(cards))


def quick_worlds(view: SeatView, rng: Random) -> Iterator[World]:
    """Without end: deals that fit what is certain, with no habit read into the others' hands."""
    unseen, odds = unseen_counts(view), guard_odds(view)
    limits = {
        guard: found for guard in suspects(view) if (found := bounds(view, unseen, guard, rng))
    }
    guards, weights = [*limits], [odds[seat] + _BEYOND_BOUNDS for seat in limits]
    while True:
        (guard,) = rng.choices(guards, weights)
        counts, _, _ = _deal_at_random(view, unseen, limits[guard], rng)
        yield World(guard, [layers_of(hand) for hand in counts], [])


def _deal_at_random(
    view: SeatView, unseen: list[int], limits: Bounds, rng: Random
) -> tuple[list[list[int]], list[int], list[int]]:
    """Each seat's counts, then the rank and the holder of each card that could be elsewhere."""
    counts, sizes = [hand[:] for hand in limits.fewest], view.public.counts
    placed = map(sum, zip(*counts, strict=True))
    cards = [rank for rank, loose in enumerate(map(sub, unseen, placed)) for _ in range(loose)]
    counts[view.seat] = counts_of(view.public.rules, view.hand)
    holders = [seat for seat in SEATS for _ in range(sizes[seat] - sum(counts[seat]))]
    rng.shuffle(cards)
    for rank, seat in zip(cards, holders, strict=True):
        counts[seat][rank] += 1
    return counts, cards, holders


def _log_evidence(profile: Profile) -> float:
    return log(sum(map(exp, profile.log_weights)))


def _swap_cards(
    counts: list[list[int]],
    cards: list[int],
    holders: list[int],
    weights: list[list[list[float]]],
    rng: Random,
    tries: int,
) -> None:
    """Metropolis steps: two hands trade a card, as often as the weights favour it."""
    random, size = rng.random, len(cards)
    for _ in range(tries):
        here, there = int(random() * size), int(random() * size)
        giver, taker, given, taken = holders[here], holders[there], cards[here], cards[there]
        if giver == taker or given == taken:
            continue
        ours, theirs = counts[giver], counts[taker]
        we_lose, we_gain = weights[giver][given], weights[giver][taken]
        they_lose, they_gain = weights[taker][taken], weights[taker][given]
        a, b, c, d = ours[given], ours[taken], theirs[taken], theirs[given]
        before = we_lose[a] * we_gain[b] * they_lose[c] * they_gain[d]
        after = we_lose[a - 1] * we_gain[b + 1] * they_lose[c - 1] * they_gain[d + 1]
        if after >= before * random():
            ours[given], ours[taken], theirs[taken], theirs[given] = a - 1, b + 1, c - 1, d + 1
            cards[here], cards[there] = taken, given
