"""The moves open to the seat that is due, in each deal."""

from functools import cache
from typing import NamedTuple

import numpy as np

from engine.cards import Rank, ranks_of
from engine.combos import combinations_in
from engine.plays import Kind
from engine.rulesets import rule_set
from engine.simulator.arrays import (
    BIG,
    EACH_LEVEL,
    LEVELS,
    LITTLE,
    TOP,
    Array,
    chosen,
    levels,
    ramps,
    total,
)
from engine.simulator.deals import Deals
from engine.simulator.plays import KINDS, Plays

SHORT_HAND = 10  # cards; a longer hand in 保皇 is spared the hundreds of ways to waste a joker
_LONGEST_HAND = 20  # where there are combinations
_BITS = 1 << np.arange(3 * LEVELS, dtype=np.int64)

_Found = tuple[Array, Array]  # each play's deal, and the plays' data


class Options(NamedTuple):
    """The moves of all deals in one list, deal by deal, with any pass first."""

    deal: Array
    plays: Plays
    counts: Array
    starts: Array

    def of(self, marked: Array) -> "Options":
        """Return the options of the marked deals, numbered as those deals are among themselves."""
        return _listed(self.counts[marked], self.plays.take(marked[self.deal].nonzero()[0]))

    def best(self, values: Array) -> Array:
        """Return the index of each deal's first move of the highest value."""
        highest = (values == np.maximum.reduceat(values, self.starts)[self.deal]).nonzero()[0]
        first: Array = highest[highest.searchsorted(self.starts)]
        return first


def options_in(deals: Deals) -> Options:
    """List every legal move, but for a long hand's idle splits and jokers in 保皇."""
    hand, following = deals.hand, deals.top.size.nonzero()[0]
    found = [(following, np.zeros((Plays.ROWS, len(following)), np.int8))]
    found += _with_jokers(deals, hand) if deals.attaches_jokers else [_sets(deals, hand)]
    for start in {*deals.run_start.tolist()} - {0}:
        found += _combinations(deals, hand, start)
    deal = np.concatenate([deal for deal, _ in found])
    plays = Plays(np.concatenate([data for _, data in found], axis=1))
    return _listed(np.bincount(deal, minlength=len(deals)), plays.take(deal.argsort(kind="stable")))


def _listed(counts: Array, plays: Plays) -> Options:
    return Options(np.arange(len(counts)).repeat(counts), plays, counts, counts.cumsum() - counts)


def _sets(deals: Deals, hand: Array) -> _Found:
    top = deals.top
    deal, level, width, _ = _widths(hand, top.size, top.level, top.kind == 0)
    return deal, _of_one_rank(level, width).data


def _widths(hand: Array, wanted: Array, above: Array, allowed: Array) -> tuple[Array, ...]:
    """List each way to take `wanted` cards of a level `above`, or any cards where none are wanted.

    Returns the column, the level, the number taken and the number held.
    """
    leads = wanted == 0
    fits = (hand >= np.maximum(wanted, 1)) & ((EACH_LEVEL[: len(hand)] > above) | leads) & allowed
    column, level = fits.T.nonzero()
    held = hand[level, column]
    each, fewer = ramps(np.where(leads[column], held, 1))
    column, held = column[each], held[each]
    width = np.where(leads[column], held - fewer.astype(np.int8), wanted[column])
    return column, level[each].astype(np.int8), width, held


def _of_one_rank(level: Array, width: Array) -> Plays:
    plays = Plays(np.zeros((Plays.ROWS, len(level)), np.int8))
    plays.cards[:] = (level == EACH_LEVEL).view(np.int8) * width
    plays.size[:], plays.level[:] = width, level
    return plays


def _with_jokers(deals: Deals, hand: Array) -> list[_Found]:
    """List the plays of 保皇: each handful of jokers that will do, alone or with a rank."""
    ways = hand[LITTLE:] + 1
    deal, number = ramps(ways[0] * ways[1] * ways[2])
    ways, number = ways.take(deal, axis=1), number.astype(np.int8)
    jokers = np.array([number % ways[0], number // ways[0] % ways[1], number // ways[0] // ways[1]])
    top, count = deals.top.take(deal), total(jokers)
    covered = top.cards[LITTLE] + top.cards[BIG]
    will_do = (top.cards[TOP] == 0) & (jokers[2] >= top.cards[BIG]) & (count - jokers[0] >= covered)
    size, kept = total(hand), deals.kept == EACH_LEVEL
    free = (size - chosen(hand, kept))[deal]
    leads, short = top.size == 0, size[deal] <= SHORT_HAND

    sensible = short | (count == 1) | (count == total(hand[LITTLE:])[deal])
    (alone,) = (will_do & (count > 0) & np.where(leads, sensible, count == top.size)).nonzero()
    bare = _of_one_rank(LITTLE + (jokers[:, alone] > 0).argmax(axis=0), count[alone])
    bare.cards[LITTLE:] = jokers[:, alone]

    ranks = (hand * ~(kept & (hand != size)))[:LITTLE].take(deal, axis=1)
    wanted = np.where(leads, 0, top.size - count)
    each, level, width, held = _widths(ranks, wanted, top.level, will_do & (leads | (wanted > 0)))
    attached, whole = count[each], width == held
    good_lead = np.where(whole, attached <= 1, (attached == 0) & (width <= 2))
    good_lead |= width + attached == free[each]
    good_answer = whole | (attached == covered[each])
    sensible = short[each] | np.where(leads[each], good_lead, good_answer)
    (keep,) = (sensible & (whole | (level != deals.kept[deal][each]))).nonzero()
    sets, each = _of_one_rank(level[keep], width[keep]), each[keep]
    sets.cards[LITTLE:] = jokers.take(each, axis=1)
    sets.size += count[each]
    return [(deal[each], sets.data), (deal[alone], bare.data)]


def _combinations(deals: Deals, hand: Array, start: int) -> list[_Found]:
    top, found = deals.top, []
    may_combine = (deals.run_start == start) & ((top.size == 0) | (top.kind > 0))
    has_plane = ((hand[1:] >= 3) & (hand[:-1] >= 3)).any(axis=0)
    for winged in (False, True):
        if len(deal := (may_combine & (has_plane | (not winged))).nonzero()[0]):
            plays, needs = _catalogue(start, winged)
            row, play = ((needs & ~_as_bits(hand[:, deal])[:, None]) == 0).nonzero()
            deal, held = deal[row], plays.take(play)
            alike = (held.kind == top.kind[deal]) & (held.size == top.size[deal])
            legal = (top.size[deal] == 0) | (alike & (held.level > top.level[deal]))
            found.append((deal[legal], held.data[:, legal]))
    return found


@cache
def _catalogue(start: int, winged: bool) -> tuple[Plays, Array]:
    """List the planes with wings, which are thousands, or else all other combinations."""
    orders = (rule_set("huapai", order=order) for order in ("four_high", "ace_high"))
    rules = next(rules for rules in orders if levels(rules)[Rank.FIVE] == start)
    deck = ranks_of(rules.cards)
    every = combinations_in({rank: deck.count(rank) for rank in rules.strength})
    plays = Plays.of(rules, (ranks for ranks in every if len(ranks) <= _LONGEST_HAND))
    plays = plays.take(((plays.kind == KINDS.index(Kind.WINGED_PLANE)) == winged).nonzero()[0])
    return plays, _as_bits(plays.cards)


def _as_bits(cards: Array) -> Array:
    bits: Array = _BITS @ np.concatenate([cards >= 1, cards >= 2, cards >= 3])
    return bits
