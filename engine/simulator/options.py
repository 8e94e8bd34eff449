"""The moves open to the seat that is due, in each deal."""

from functools import cache
from typing import NamedTuple

import numpy as np

from engine.cards import Rank, ranks_of
from engine.combos import combinations_in
from engine.plays import Kind
from engine.rulesets import rule_set
from engine.simulator.arrays import (
    EACH_LEVEL,
    LEVELS,
    LITTLE,
    Array,
    chosen,
    levels,
    ramps,
    total,
)
from engine.simulator.deals import Deals
from engine.simulator.plays import HANDFULS, KINDS, Plays, handful_in, sets_of

SHORT_HAND = 10  # cards; a longer hand in 保皇 is spared the hundreds of ways to waste a joker
_LONGEST_HAND = 20  # where there are combinations
_BITS = 1 << np.arange(3 * LEVELS, dtype=np.int64)
# [a handful of jokers, another] -> whether the first holds the other, or the other can beat it
_LITTLE, _BIG, _TOP = HANDFULS.cards[LITTLE:, :, None]
_WITHIN = (_LITTLE >= _LITTLE.T) & (_BIG >= _BIG.T) & (_TOP >= _TOP.T)
_COVERS = (_TOP == 0) & (_TOP.T >= _BIG) & (_TOP.T + _BIG.T >= _BIG + _LITTLE)
_ATTACHED = HANDFULS.data.copy()
Plays(_ATTACHED).level[:] = 0  # a set keeps its own level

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
    plays = np.concatenate([data for _, data in found], axis=1)
    in_order = Plays(plays.take(deal.argsort(kind="stable"), axis=1))
    return _listed(np.bincount(deal, minlength=len(deals)), in_order)


def _listed(counts: Array, plays: Plays) -> Options:
    return Options(np.arange(len(counts)).repeat(counts), plays, counts, counts.cumsum() - counts)


def _sets(deals: Deals, hand: Array) -> _Found:
    top = deals.top
    deal, level, width, _ = _widths(hand * (top.kind == 0), top.size, top.level)
    return deal, sets_of(level, width)


def _widths(hand: Array, wanted: Array, above: Array) -> tuple[Array, ...]:
    """List each way to take `wanted` cards of a level `above`, or any cards where none are wanted.

    Returns the column, the level, the number taken and the number held.
    """
    leads = wanted == 0
    fits = (hand >= wanted + leads) & (EACH_LEVEL[: len(hand)] > above - leads)
    column, level = fits.T.nonzero()
    held, leads, width = hand[level, column], leads[column], wanted[column]
    if not leads.any():
        return column, level, width, held
    each, fewer = ramps(np.where(leads, held, 1))
    return column[each], level[each], np.where(leads, held, width)[each] - fewer, held[each]


def _with_jokers(deals: Deals, hand: Array) -> list[_Found]:
    """List the plays of 保皇: each handful of jokers that will do, alone or with a rank."""
    top, size, kept = deals.top, total(hand), deals.kept == EACH_LEVEL
    in_hand, on_top = handful_in(hand), handful_in(top.cards)
    deal, handful = (_WITHIN[in_hand] & _COVERS[on_top]).nonzero()
    by_deal = [size, size - chosen(hand, kept), deals.kept, top.size, top.level, in_hand, on_top]
    ranks = (hand * ~(kept & (hand != size)))[:LITTLE].take(deal, axis=1)
    size, free, kept, needed, above, in_hand, on_top = np.array(by_deal).take(deal, axis=1)
    count, leads, short = HANDFULS.size[handful], needed == 0, size <= SHORT_HAND

    sensible = short | (count == 1) | (handful == in_hand)
    (alone,) = ((count > 0) & np.where(leads, sensible, count == needed)).nonzero()

    wanted = np.maximum(needed - count, 0)
    each, level, width, held = _widths(ranks * (leads | (wanted > 0)), wanted, above)
    attached, whole = count[each], width == held
    good = whole | (count == HANDFULS.size[on_top])[each]
    if leads.any():
        good_lead = np.where(whole, attached <= 1, (attached == 0) & (width <= 2))
        good = np.where(leads[each], good_lead | (width + attached == free[each]), good)
    (keep,) = ((good | short[each]) & (whole | (level != kept[each]))).nonzero()
    sets, each = sets_of(level[keep], width[keep]), each[keep]
    sets += _ATTACHED.take(handful[each], axis=1)
    return [(deal[each], sets), (deal[alone], HANDFULS.data.take(handful[alone], axis=1))]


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
