"""The networks' inputs: small counts, each given as whether it reaches each of some marks.

Changing anything here means training again.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np

from engine.players.manners import Lapses
from engine.players.sight import SURE, WIDEST, Outlook, Sight
from engine.simulator.arrays import (
    BIG,
    EACH_LEVEL,
    EACH_SEAT,
    LEVELS,
    LITTLE,
    TOP,
    Array,
    chosen,
    total,
)
from engine.simulator.deals import HIGH, SMALL_SIZES, Deals

Marks = tuple[int, ...]
Feature = tuple[Array, Marks]

FLAG = (1,)
SIZES = (1, 2, 3, 4, 5, 7, 10, 14, 19, 26)
_FEW = (1, 2, 3)
_RANKS = (1, 2, 3, 4, 5, 6, 8, 10)
_WIDTHS = (1, 2, 3, 4, 5, 6, 8)
LEVEL_MARKS = (2, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14)
_DANGERS = (1, 4, 10, 20, 35, 60, 110)  # in halves of `danger`'s units
_MIDDLE = HIGH - 3
_KINDS = np.arange(1, 6, dtype=np.int8)[:, None]


def encoded(features: Sequence[Feature], columns: int) -> Array:
    """Return a row of truths for each mark of each row of each feature."""
    rows = [values.reshape(-1, columns) for values, _ in features]
    which, marks = _layout(tuple([(len(r), f[1]) for r, f in zip(rows, features, strict=True)]))
    reached: Array = np.concatenate(rows, dtype=np.int8, casting="unsafe")[which] >= marks
    return reached


@cache
def _layout(parts: tuple[tuple[int, Marks], ...]) -> tuple[Array, Array]:
    by_row = [marks for rows, marks in parts for _ in range(rows)]
    which = np.arange(len(by_row)).repeat([len(marks) for marks in by_row])
    return which, np.concatenate(by_row).astype(np.int8)[:, None]


def policy_inputs(outlook: Outlook, lapses: Lapses) -> tuple[Array, Array]:
    """Return the inputs for each deal, and for each option."""
    sight = outlook.sight
    danger = sight.danger() >> 1
    each = np.arange(len(sight.deals))
    own = danger[EACH_LEVEL, each, _column_for(sight.hand)]
    weak, hopeless = (sight.hand > 0) & (own > SURE // 8), (sight.hand > 0) & (own > SURE)
    situation = [
        *hand_features(sight.hand, sight.deals.attaches_jokers),
        (total(weak), _RANKS),
        (total(hopeless), _RANKS),
        (total((sight.hand > 0) & ~weak), _FEW),
        *_table(sight),
        *_trick(sight.deals),
        *_rules(sight.deals),
    ]
    moves = [*_option(outlook, weak, hopeless), *_prospects(outlook, danger)]
    moves.append((np.array(lapses), FLAG))
    return encoded(situation, len(each)), encoded(moves, len(outlook.width))


def critic_inputs(deals: Deals, styles: Array) -> tuple[Array, Array]:
    """Return the inputs for each seat of each deal, and for each deal. These see every hand.

    `styles` tells how each seat plays, where 0 is as the network does.
    """
    hands, top, royal = deals.hands.swapaxes(0, 1), deals.top, deals.royal
    live = hands * (deals.places == 0).view(np.int8)
    widest = np.stack([(live * side.view(np.int8)).max(axis=1) for side in (royal, ~royal)], axis=1)
    above = np.zeros_like(widest)
    for level in reversed(range(TOP)):
        np.maximum(above[level + 1], widest[level + 1], out=above[level])
    against = above[:, 1:] * royal.view(np.int8) + above[:, :1] * (~royal).view(np.int8)
    beaten = (hands > 0) & (hands <= against)
    higher = (top.level < EACH_LEVEL)[:, None] & (top.size > 0)
    turn, owner = deals.turn == EACH_SEAT, (deals.owner == EACH_SEAT) & (top.size > 0)
    flags = [royal, deals.guard == EACH_SEAT, turn, turn & (top.size == 0), owner, deals.waiting]
    flags += [deals.caught, deals.sizes == top.size, styles == 1, styles == 2, styles == 3]
    seats = [
        *hand_features(hands, deals.attaches_jokers),
        (deals.sizes, SIZES),
        (total(beaten), _RANKS),
        (total((hands > 0) & ~beaten), _FEW),
        (total(higher & (hands == top.size)), (1, 2)),
        (total(higher & (hands > top.size)), FLAG),
        (total(hands * (deals.kept == EACH_LEVEL)[:, None]), FLAG),
        (deals.answers[:, 0, :2].swapaxes(0, 1) * ~deals.shown, (1, 3)),
        (np.array(flags), FLAG),
    ]
    placed = [total((deals.places == place) & royal) for place in (1, 2, 3, 5)]
    whole = [
        (deals.guard == EACH_SEAT, FLAG),
        (np.array([chosen(royal, turn), chosen(royal, owner), *placed]), FLAG),
        (total(deals.places > 0), _FEW),
        *_trick(deals),
        *_rules(deals),
    ]
    return encoded(seats, 5 * len(deals)), encoded(whole, len(deals))


def habit_inputs(deals: Deals) -> Array:
    """Return the inputs for each seat of each deal: what it has done, and on which side."""
    royal, each = deals.royal, np.ones((5, 1), np.int8)
    owner = chosen(royal, deals.owner == EACH_SEAT)
    passed = (deals.top.size > 0) & ~deals.waiting & (deals.owner != EACH_SEAT)
    flags = [royal, royal & (EACH_SEAT == 0), deals.guard == EACH_SEAT, passed, royal == owner]
    seats = [
        (deals.played.swapaxes(0, 1), (1, 2, 4)),
        (deals.declined.swapaxes(0, 1), (2, 4, 5, 6, 7, 9, 11)),
        (deals.answers.reshape(5, 9, -1).swapaxes(0, 1), (1, 2, 4)),
        (deals.sizes, SIZES),
        (np.array(flags), FLAG),
        (deals.sizes.min(axis=0, where=deals.places == 0, initial=99) * each, (3, 6, 10)),
        *((values[..., None, :] * each, marks) for values, marks in _trick(deals) + _rules(deals)),
    ]
    return encoded(seats, 5 * len(deals))


def hand_features(hand: Array, four_decks: bool) -> list[Feature]:
    ranks, low = hand[:LITTLE], hand[:_MIDDLE]
    return [
        (ranks, (1, 2, 3, 4, 5, 7)) if four_decks else (ranks[1:], (1, 2, 3, 4, 5)),
        (hand[LITTLE:], _FEW) if four_decks else (hand[LITTLE:TOP], (1, 2)),
        (total(ranks > 0), _RANKS),
        (total(low > 0), (1, 2, 3, 4, 5)),
        (total(ranks[:HIGH] == 1), (1, 2, 3, 4)),
        (total(ranks[:HIGH] == 2), _FEW),
        (total(hand[HIGH:]), (1, 2, 3, 5, 7, 9, 12)),
        (total(hand[LITTLE:]), (1, 2, 3, 4)),
    ]


def _trick(deals: Deals) -> list[Feature]:
    top = deals.top
    extra = (top.cards[LITTLE:], (1, 2)) if deals.attaches_jokers else (top.kind == _KINDS, FLAG)
    return [(top.size, _WIDTHS), (top.level, LEVEL_MARKS), extra]


def _rules(deals: Deals) -> list[Feature]:
    flags = [deals.shown, deals.shown & (deals.guard == 0), deals.declared & (deals.guard == 0)]
    flags += [deals.kept >= 0, deals.catches, deals.lowest == 0, deals.scoring == 1]
    return [(np.array(flags), FLAG), (deals.run_start, (1, 2)), (deals.guard_level, (13, 15))]


def _table(sight: Sight) -> list[Feature]:
    deals, sizes, playing = sight.deals, sight.sizes, sight.playing
    answers = sight.from_me(deals.answers.reshape(5, 9, -1))
    doubted = (sight.suspects & ~sight.knows_sides).view(np.int8)[:, None]
    tells = answers[:, :3] * doubted
    tells[0] = answers[0, :3] * (~deals.shown & ~sight.emperor[0])
    out = ~playing & ~sight.flags[:, -1]
    first = sight.from_me(deals.places[:, None])[:, 0] == 1
    # A seat that matters is described again by its part, wherever it sits.
    parts = np.stack([sight.owner, sight.next, sight.emperor], axis=1)
    waiting = sight.flags[:, -2] & (EACH_SEAT > 0)
    groups = np.stack([sight.ally, sight.foe, ~sight.ally & ~sight.foe], axis=1)[1:]
    shortest = np.where(groups & playing[1:, None], sizes[1:, None], 99).min(axis=0)
    unseen = (1, 3, 5, 8, 11) if deals.attaches_jokers else (1, 2, 3, 4, 6)
    roles = [sight.is_guard, sight.is_royal, sight.emperor[0], sight.knows_sides]
    return [
        (sight.unseen[1:_MIDDLE], unseen[1:2]),
        (sight.unseen[_MIDDLE:LITTLE], unseen),
        (sight.unseen[LITTLE:], _FEW),
        (np.array(roles), FLAG),
        (
            chosen(sight.hand, deals.guard_level == EACH_LEVEL) * (sight.is_guard & ~deals.shown),
            _FEW,
        ),
        (sight.flags[1:], FLAG),
        (sizes, SIZES),
        (sizes[1:] == deals.top.size, FLAG),
        (total(sight.known[:, LITTLE:], axis=1), FLAG),
        (tells, _FEW),
        (answers[1:, 3:5], (2, 5)),
        (answers[1:, 7], FLAG),
        (sight.from_me(deals.declined)[1:, :2], (5, 9)),
        (chosen(sizes[:, None], parts), SIZES),
        (chosen(sight.flags[:, :4, None], parts[:, None, :2]), FLAG),
        (chosen(tells, sight.owner[:, None]), _FEW),
        (shortest, (2, 3, 4, 6, 10, 15, 99)),
        (total(groups & waiting[1:, None]), (1, 2)),
        (total(groups & out[1:, None]), (1, 2)),
        (total(groups & first[1:, None]), FLAG),
        (total(sight.hand * (deals.kept == EACH_LEVEL)), FLAG),
    ]


def _option(outlook: Outlook, weak: Array, hopeless: Array) -> list[Feature]:
    """Describe the play, and the hand that it leaves."""
    plays, left, holds, spread = outlook.plays, outlook.left, outlook.holds, outlook.spread
    deals, spent, size = outlook.sight.deals, plays.cards > 0, plays.size
    lower, higher = plays.level > EACH_LEVEL, (plays.level < EACH_LEVEL) & (size > 0)
    top_level, kept, guard_level = spread(
        np.array([deals.top.level, deals.kept, deals.guard_level])
    )
    secret = spread(outlook.sight.is_guard & ~deals.shown)
    singles = total(left[:HIGH] == 1) - total(outlook.hand[:HIGH] == 1)
    extra = (
        (plays.cards[LITTLE:], (1, 2)) if deals.attaches_jokers else (plays.kind == _KINDS, FLAG)
    )
    return [
        (size, _WIDTHS),
        (size == 0, FLAG),
        (plays.level, LEVEL_MARKS),
        extra,
        (plays.level - top_level, (2, 3, 5)),
        (chosen(left, outlook.main) * (size > 0), _FEW),
        (total(spent & holds), (1, 2)),
        (total(spent & ~holds), (1, 2, 4)),
        (singles, (-2, -1, 0, 1)),
        (total(holds), (1, 2, 3, 4)),
        (total(holds[:LITTLE] & (kept != EACH_LEVEL[:LITTLE])), (1, 2)),
        (total(holds & (kept != EACH_LEVEL)), FLAG),
        (total(left[LITTLE:]), (1, 2)),
        (total(left[HIGH:]), (1, 2, 4)),
        (total(holds & lower & (kept != EACH_LEVEL)), (1, 2, 3, 5)),
        (total(lower & (top_level < EACH_LEVEL) & (left == size)), (1, 2)),
        (total(higher & (left == size)), (1, 2)),
        (total(higher & (left > size)), (1, 2)),
        (total(holds & spread(weak)), (1, 2, 3)),
        (total(holds & spread(hopeless)), (1, 2)),
        (secret & (chosen(left, guard_level == EACH_LEVEL) == 0), FLAG),
    ]


def _prospects(outlook: Outlook, danger: Array) -> list[Feature]:
    """Describe who could answer the play."""
    sight, plays, spread = outlook.sight, outlook.plays, outlook.spread
    deals, size, deal = sight.deals, plays.size, outlook.options.deal
    rest = chosen(outlook.left, outlook.main)
    widths = _column_for(np.array([outlook.width, outlook.width - 1, rest]))
    own, with_a_joker, of_rest = danger[plays.level, deal, widths].view(np.int8)
    sizes = sight.sizes * sight.playing
    rival, ally = spread(sizes[1:] * sight.rivals[1:]), spread(sizes[1:] * sight.ally[1:])
    next_size, next_ally = spread(chosen(sizes, sight.next)), spread(chosen(sight.ally, sight.next))
    open_to = (rival >= size) & (size > 0)
    answerable = open_to.any(axis=0)
    if deals.attaches_jokers:
        _, big, top = spread(sight.unseen[LITTLE:])
        cards = plays.cards
        answerable &= (cards[TOP] == 0) & (top >= cards[BIG])
        answerable &= top + big >= cards[BIG] + cards[LITTLE]
    declined = sight.from_me(deals.declined)[1:]
    shy = declined[:, _column_for(size, SMALL_SIZES), deal] >= LEVELS - plays.level
    fits = [next_size == size, next_size > size]
    flags = [answerable, (rival == size).any(axis=0), (ally == size).any(axis=0)]
    flags += [fit & side for fit in fits for side in (next_ally > 0, next_ally == 0)]
    return [
        (own * answerable, _DANGERS),
        (with_a_joker * answerable, _DANGERS[1::2]),
        (of_rest * ((rest > 0) & (size > 0)), (4, 35)),
        (total(open_to & ~shy), _FEW),
        (np.array(flags) & (size > 0), FLAG),
    ]


def _column_for(widths: Array, widest: int = WIDEST) -> Array:
    columns: Array = np.minimum(np.maximum(widths, 1), widest) - 1
    return columns
