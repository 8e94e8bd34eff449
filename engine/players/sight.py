"""What the seat to move can work out, in each of the simulator's deals. It reads no secret."""

from math import comb

import numpy as np

from engine.simulator.arrays import EACH_LEVEL, EACH_SEAT, LEVELS, Array, chosen, total
from engine.simulator.deals import Deals, Seats, first_from
from engine.simulator.options import Options

SURE = 60  # a chance of one, in the units of `danger`
WIDEST = 8  # wider sets are taken for this wide
_SHARES = 16
OTHERS = EACH_SEAT > 0
_FROM_EACH_SEAT = (EACH_SEAT + EACH_SEAT.T).astype(np.intp) % 5
_ABOVE = (EACH_LEVEL < EACH_LEVEL.T).astype(np.float32)
# [cards in a hand] -> a byte of ones for each width that it could play
_UP_TO = np.tri(WIDEST + 1, WIDEST, -1, np.uint8).view(np.uint64)[:, 0] * np.uint64(255)


def _chances() -> Array:
    """[loose copies, a hand's share of loose cards, copies known] -> a byte for each width."""
    table = np.zeros((17, _SHARES + 1, WIDEST + 1, WIDEST), np.uint8)
    for loose, share in np.ndindex(table.shape[:2]):
        ways = [
            comb(loose, n) * share**n * (_SHARES - share) ** (loose - n) for n in range(loose + 1)
        ]
        at_least = [-(-SURE * sum(ways[n:]) // _SHARES**loose) for n in range(1, WIDEST + 1)]
        for known in range(WIDEST + 1):
            table[loose, share, known] = ([SURE] * known + at_least)[:WIDEST]
    return table.view(np.uint64).reshape(-1)


_CHANCES = _chances()


class Sight:
    """Arrays by seat start at the seat to move, and go round in the order of play."""

    def __init__(self, deals: Deals) -> None:
        self.deals, self.hand, self.each = deals, deals.hand, np.arange(len(deals))
        self.unseen = total(deals.hands) - self.hand
        around = _FROM_EACH_SEAT.take(deals.turn, axis=1)
        by_row = deals.seats.data.reshape(Seats.ROWS, -1)
        self.seats = Seats(by_row.take(around * len(deals) + self.each, axis=1))
        self.emperor, guard = around == 0, around == deals.guard
        self.is_guard = guard[0]
        self.is_royal = self.is_guard | self.emperor[0]
        self.is_secret = self.is_guard & ~deals.shown
        self.suspects = np.where(deals.shown | self.is_guard, guard, self.seats.suspects & OTHERS)
        self.knows_sides = total(self.suspects) == 1
        royal = self.emperor | (self.suspects & self.knows_sides)
        common = ~(self.emperor | self.suspects)
        self.ally = np.where(self.is_royal, royal, common)
        self.foe = (royal | common) ^ self.ally
        self.leads = deals.top.size == 0
        self.owner = (around == deals.owner) & ~self.leads
        self.playing = self.seats.places == 0
        self.rivals = self.playing & ~self.ally  # those who may want to beat this seat
        self.next = first_from(self.playing, 1) == EACH_SEAT
        self.next_size = chosen(self.seats.sizes, self.next)
        self.next_is_ally = (self.next & self.ally).any(axis=0)

    def danger(self) -> Array:
        """[level, deal, width - 1] -> how many higher sets that wide its rivals should hold."""
        known, sizes = self.seats.known[:, 1:], self.seats.sizes[1:]
        loose = (self.unseen - total(known, axis=1)).astype(np.int16)
        room = (sizes - total(known)).astype(np.int16)
        everywhere = np.maximum(np.add.reduce(room, 0, np.int16), 1)
        share = -(room * -_SHARES // everywhere)
        at = (loose[:, None] * (_SHARES + 1) + share) * (WIDEST + 1) + np.minimum(known, WIDEST)
        widths = _UP_TO.take(sizes * self.rivals[1:], mode="clip")
        held = np.add.reduce(_CHANCES.take(at) & widths, 1).view(np.uint8)
        above: Array = _ABOVE @ held.astype(np.float32)
        return np.minimum(above, 255).astype(np.uint8).reshape(LEVELS, -1, WIDEST)


class Outlook:
    """What each option would leave of the hand. Arrays have the options along their last axis."""

    def __init__(self, sight: Sight, options: Options) -> None:
        self.sight, self.options, self.plays = sight, options, options.plays
        self.hand = self.spread(sight.hand)
        self.left = self.hand - self.plays.cards
        self.holds = self.left > 0
        self.main = self.plays.level == EACH_LEVEL
        self.plays_cards = self.plays.size > 0
        self.width = chosen(self.plays.cards, self.main)
        self.rest = chosen(self.left, self.main) * self.plays_cards  # of the rank played
        last = self.left[self.spread(sight.deals.guard_level), np.arange(len(options.deal))] == 0
        self.unmasks = last & self.spread(sight.is_secret)

    def spread(self, by_deal: Array) -> Array:
        """Repeat each deal's entry for each of its options."""
        return by_deal.take(self.options.deal, axis=-1)
