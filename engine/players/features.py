"""The networks' inputs: small counts, each given as whether it reaches each of some marks.

Changing anything here means training again.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np

from engine.players.manners import Lapses
from engine.players.sight import OTHERS, SURE, WIDEST, Outlook, Sight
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
from engine.simulator.deals import AGAINST_EMPEROR, HIGH, SMALL_SIZES, Deals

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
_NO_JOKER = EACH_LEVEL < LITTLE
_FAR = 64  # more cards than any hand
_KINDS = np.arange(1, 6, dtype=np.int8)[:, None]


def encoded(features: Sequence[Feature], columns: int) -> Array:
    """Return a row of truths for each mark of each row of each feature, whose items are bytes."""
    which, marks = _layout(tuple([(values.size // columns, marks) for values, marks in features]))
    rows = np.frombuffer(b"".join([values.tobytes() for values, _ in features]), np.int8)
    reached: Array = rows.reshape(which[-1] + 1, columns).take(which, axis=0) >= marks
    return reached


@cache
def _layout(parts: tuple[tuple[int, Marks], ...]) -> tuple[Array, Array]:
    by_row = [marks for rows, marks in parts for _ in range(rows)]
    which = np.arange(len(by_row)).repeat([len(marks) for marks in by_row])
    return which, np.concatenate(by_row).astype(np.int8)[:, None]


def policy_inputs(outlook: Outlook, lapses: Lapses) -> tuple[Array, Array]:
    """Return the inputs for each deal, and for each option."""
    sight = outlook.sight
    danger, held = sight.danger() >> 1, sight.hand > 0
    own = danger[EACH_LEVEL, sight.each, _column_for(sight.hand)] * held
    weak, hopeless = own > SURE // 8, own > SURE
    situation = [
        *hand_features(sight.hand, sight.deals.attaches_jokers),
        (total(weak), _RANKS),
        (total(hopeless), _RANKS),
        (total(held ^ weak), _FEW),
        *_table(sight),
        *_trick(sight.deals),
        *_rules(sight.deals),
    ]
    moves = [*_option(outlook, weak), *_prospects(outlook, danger)]
    moves += [(lapse, FLAG) for lapse in lapses]
    return encoded(situation, len(sight.each)), encoded(moves, len(outlook.width))


def critic_inputs(deals: Deals, styles: Array) -> tuple[Array, Array]:
    """Return the inputs for each seat of each deal, and for each deal. These see every hand.

    `styles` tells how each seat plays, where 0 is as the network does.
    """
    hands, top, royal, seats = (
        deals.hands.swapaxes(0, 1).copy(),
        deals.top,
        deals.royal,
        deals.seats,
    )
    live = hands * (seats.places == 0).view(np.int8)
    widest = np.stack([(live * side.view(np.int8)).max(axis=1) for side in (royal, ~royal)], axis=1)
    above = np.zeros_like(widest)
    for level in reversed(range(TOP)):
        np.maximum(above[level + 1], widest[level + 1], out=above[level])
    against = above[:, 1:] * royal.view(np.int8) + above[:, :1] * (~royal).view(np.int8)
    beaten = (hands > 0) & (hands <= against)
    higher = (top.level < EACH_LEVEL)[:, None] & (top.size > 0)
    turn, owner = deals.turn == EACH_SEAT, (deals.owner == EACH_SEAT) & (top.size > 0)
    flags = [royal, deals.guard == EACH_SEAT, turn, turn & (top.size == 0), owner, seats.waiting]
    flags += [seats.caught, seats.sizes == top.size, styles == 1, styles == 2, styles == 3]
    by_seat = [
        *hand_features(hands, deals.attaches_jokers),
        (seats.sizes, SIZES),
        (total(beaten), _RANKS),
        (total((hands > 0) & ~beaten), _FEW),
        (total(higher & (hands == top.size)), (1, 2)),
        (total(higher & (hands > top.size)), FLAG),
        (total(hands * (deals.kept == EACH_LEVEL)[:, None]), FLAG),
        (seats.answers[AGAINST_EMPEROR, :2] * ~deals.shown, (1, 3)),
        (np.array(flags), FLAG),
    ]
    placed = [total((seats.places == place) & royal) for place in (1, 2, 3, 5)]
    whole = [
        (deals.guard == EACH_SEAT, FLAG),
        (np.array([chosen(royal, turn), chosen(royal, owner), *placed]), FLAG),
        (total(seats.places > 0), _FEW),
        *_trick(deals),
        *_rules(deals),
    ]
    return encoded(by_seat, 5 * len(deals)), encoded(whole, len(deals))


def habit_inputs(deals: Deals) -> Array:
    """Return the inputs for each seat of each deal: what it has done, and on which side."""
    royal, seats, each = deals.royal, deals.seats, np.ones((5, 1), np.int8)
    owner = chosen(royal, deals.owner == EACH_SEAT)
    passed = (deals.top.size > 0) & ~seats.waiting & (deals.owner != EACH_SEAT)
    flags = [royal, royal & (EACH_SEAT == 0), deals.guard == EACH_SEAT, passed, royal == owner]
    by_seat = [
        (deals.played.swapaxes(0, 1), (1, 2, 4)),
        (seats.declined, (2, 4, 5, 6, 7, 9, 11)),
        (seats.answers, (1, 2, 4)),
        (seats.sizes, SIZES),
        (np.array(flags), FLAG),
        (seats.sizes.min(axis=0, where=seats.places == 0, initial=99) * each, (3, 6, 10)),
        *((values[..., None, :] * each, marks) for values, marks in _trick(deals) + _rules(deals)),
    ]
    return encoded(by_seat, 5 * len(deals))


def hand_features(hand: Array, four_decks: bool) -> list[Feature]:
    ranks, held = hand[:LITTLE], hand > 0
    return [
        (ranks, (1, 2, 3, 4, 5, 7)) if four_decks else (ranks[1:], (1, 2, 3, 4, 5)),
        (hand[LITTLE:], _FEW) if four_decks else (hand[LITTLE:TOP], (1, 2)),
        (total(held[:LITTLE]), _RANKS),
        (total(held[:_MIDDLE]), (1, 2, 3, 4, 5)),
        (total(ranks[:HIGH] == 1), (1, 2, 3, 4)),
        (total(hand[HIGH:]), (1, 2, 3, 5, 7, 9, 12)),
        (total(hand[LITTLE:]), (1, 2, 3, 4)),
    ]


def _trick(deals: Deals) -> list[Feature]:
    top = deals.top
    extra = (top.cards[LITTLE:], (1, 2)) if deals.attaches_jokers else (top.kind == _KINDS, FLAG)
    return [(top.size, _WIDTHS), (top.level, LEVEL_MARKS), extra]


def _rules(deals: Deals) -> list[Feature]:
    alone = deals.guard == 0
    flags = [deals.shown, deals.shown & alone, deals.declared & alone, deals.catches]
    return [
        *[(flag, FLAG) for flag in flags],
        (deals.kept, (0,)),
        (deals.lowest, FLAG),
        (deals.scoring, FLAG),
        (deals.run_start, (1, 2)),
        (deals.guard_level, (13, 15)),
    ]


def _table(sight: Sight) -> list[Feature]:
    deals, seats, playing = sight.deals, sight.seats, sight.playing
    doubted = sight.suspects & ~sight.knows_sides
    doubted[0] = ~(deals.shown | sight.emperor[0])
    tells = seats.answers[AGAINST_EMPEROR] * doubted
    sides = [sight.emperor, sight.suspects, sight.ally, sight.foe]
    flags = np.array([*sides, sight.owner, playing, seats.waiting, seats.caught])
    # A seat that matters is described again by its part, wherever it sits.
    about = np.concatenate([seats.sizes[None], flags[:4], tells])
    parts = np.array([sight.owner, sight.next, sight.emperor])
    owner, following, emperor = total(about * parts[:, None], axis=2)
    groups = np.array([sight.ally, sight.foe, ~(sight.ally | sight.foe)]) & OTHERS
    shortest = np.minimum.reduce(seats.sizes + np.int8(_FAR) * ~(groups & playing), 1)
    unseen = (1, 3, 5, 8, 11) if deals.attaches_jokers else (1, 2, 3, 4, 6)
    roles = [sight.is_guard, sight.is_royal, sight.emperor[0], sight.knows_sides]
    return [
        (sight.unseen[1:_MIDDLE], unseen[1:2]),
        (sight.unseen[_MIDDLE:LITTLE], unseen),
        (sight.unseen[LITTLE:], _FEW),
        *[(role, FLAG) for role in roles],
        (flags[:, 1:], FLAG),
        (seats.sizes, SIZES),
        (tells, _FEW),
        (seats.declined[:2, 1:], (5, 9)),
        *[(part[0], SIZES) for part in (owner, following, emperor)],
        (owner[1:5], FLAG),
        (owner[5:], _FEW),
        (following[1:5], FLAG),
        (shortest, (2, 3, 4, 6, 10, 15, _FAR)),
        (total(groups & seats.waiting, axis=1), (1, 2)),
        (total(groups & ~(playing | seats.caught), axis=1), (1, 2)),
        (chosen(sight.hand, deals.kept == EACH_LEVEL), FLAG),
    ]


def _option(outlook: Outlook, weak: Array) -> list[Feature]:
    """Describe the play, and the hand that it leaves."""
    plays, left, holds, spread = outlook.plays, outlook.left, outlook.holds, outlook.spread
    deals, spent, size = outlook.sight.deals, plays.cards > 0, plays.size
    lower, higher = plays.level > EACH_LEVEL, (plays.level < EACH_LEVEL) & outlook.plays_cards
    top_level, fits = spread(deals.top.level), left == size
    free = holds & spread(deals.kept != EACH_LEVEL)
    tallies = [
        (spent & holds, (1, 2)),
        (spent & ~holds, (1, 2, 4)),
        (holds, (1, 2, 3, 4)),
        (free, (1, 2)),
        (free & _NO_JOKER, (1, 2)),
        (free & lower, (1, 2, 3, 5)),
        (fits & lower & (top_level < EACH_LEVEL), (1, 2)),
        (fits & higher, (1, 2)),
        (holds & spread(weak), (1, 2, 3)),
    ]
    counts = total(np.array([levels for levels, _ in tallies]), axis=1)
    singles = total(left[:HIGH] == 1) - total(outlook.hand[:HIGH] == 1)
    extra = (
        (plays.cards[LITTLE:], (1, 2)) if deals.attaches_jokers else (plays.kind == _KINDS, FLAG)
    )
    return [
        (size, _WIDTHS),
        (~outlook.plays_cards, FLAG),
        (plays.level, LEVEL_MARKS),
        extra,
        (plays.level - top_level, (2, 3, 5)),
        (outlook.rest, _FEW),
        (singles, (-2, -1, 0, 1)),
        (total(left[LITTLE:]), (1, 2)),
        (total(left[HIGH:]), (1, 2, 4)),
        *[(count, marks) for count, (_, marks) in zip(counts, tallies, strict=True)],
        (outlook.unmasks, FLAG),
    ]


def _prospects(outlook: Outlook, danger: Array) -> list[Feature]:
    """Describe who could answer the play."""
    sight, plays, spread = outlook.sight, outlook.plays, outlook.spread
    seats, size, deal = sight.seats, plays.size, outlook.options.deal
    widths = _column_for(np.array([outlook.width, outlook.width - 1, outlook.rest]))
    own, with_a_joker, of_rest = danger[plays.level, deal, widths]
    sizes, rival = spread(seats.sizes[1:] * sight.playing[1:]), spread(sight.rivals[1:])
    open_to = (sizes >= size) & rival & outlook.plays_cards
    answerable = open_to.any(axis=0)
    if sight.deals.attaches_jokers:
        _, big, top = spread(sight.unseen[LITTLE:])
        cards = plays.cards
        answerable &= (cards[TOP] == 0) & (top >= cards[BIG])
        answerable &= top + big >= cards[BIG] + cards[LITTLE]
    declined = seats.declined[_column_for(size, SMALL_SIZES), EACH_SEAT[1:], deal]
    exact = sizes == size
    next_size, next_ally = spread(sight.next_size), spread(sight.next_is_ally)
    fits = np.array([next_size == size, next_size > size])
    flags = [fits & next_ally, fits & ~next_ally, np.array([exact & rival, exact & ~rival]).any(1)]
    return [
        (own * answerable, _DANGERS),
        (with_a_joker * answerable, _DANGERS[1::2]),
        (of_rest * (outlook.rest > 0), (4, 35)),
        (total(open_to & (declined < LEVELS - plays.level)), _FEW),
        (answerable, FLAG),
        (np.array(flags) & outlook.plays_cards, FLAG),
    ]


def _column_for(widths: Array, widest: int = WIDEST) -> Array:
    return np.arange(widest).take(widths - 1, mode="clip")
