"""What the seat to move can work out, in each of the simulator's deals. It reads no secret."""

from math import comb

import numpy as np

from engine.simulator.arrays import EACH_LEVEL, EACH_SEAT, LEVELS, Array, chosen, total
from engine.simulator.deals import Deals, first_from
from engine.simulator.options import Options

SURE = 60  # a chance of one, in the units of `danger`
WIDEST = 8  # wider sets are taken for this wide
_SHARES = 16
_FROM_EACH_SEAT = (EACH_SEAT + EACH_SEAT.T) % 5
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
        self.deals, self.hand = deals, deals.hand
        self.turn = me = deals.turn == EACH_SEAT
        self.unseen = total(deals.hands) - self.hand
        guard, emperor = deals.guard == EACH_SEAT, np.broadcast_to(EACH_SEAT == 0, me.shape)
        self.is_guard = deals.guard == deals.turn
        self.is_royal = self.is_guard | me[0]
        told = deals.shown | self.is_guard
        suspects = (guard & told) | (deals.suspects & ~me & ~told)
        self.knows_sides = total(suspects) == 1
        royal, common = emperor | (suspects & self.knows_sides), ~emperor & ~suspects
        ally = (royal & self.is_royal) | (common & ~self.is_royal)
        foe = (common & self.is_royal) | (royal & ~self.is_royal)
        owner = (deals.owner == EACH_SEAT) & (deals.top.size > 0)
        flags = [
            emperor,
            suspects,
            ally,
            foe,
            owner,
            deals.places == 0,
            deals.waiting,
            deals.caught,
        ]
        self.flags = self.from_me(np.stack(flags, axis=1)).view(np.bool_)
        self.emperor, self.suspects, self.ally, self.foe, self.owner, self.playing = (
            self.flags.swapaxes(0, 1)[:6]
        )
        self.sizes = self.from_me(deals.sizes[:, None])[:, 0]
        self.known = self.from_me(np.maximum(deals.exposed - deals.played, 0))[1:]
        self.next = first_from(self.playing, np.ones_like(deals.turn)) == EACH_SEAT
        self.rivals = self.playing & ~self.ally  # those who may want to beat this seat

    def from_me(self, by_seat: Array) -> Array:
        """Renumber an array of seats, rows and deals."""
        return chosen(by_seat[_FROM_EACH_SEAT], self.turn[:, None, None])

    def danger(self) -> Array:
        """[level, deal, width - 1] -> how many higher sets that wide its rivals should hold."""
        loose = (self.unseen - total(self.known)).astype(np.int16)
        room = (self.sizes[1:] - total(self.known, axis=1)).astype(np.int16)
        everywhere = np.maximum(room.sum(axis=0, dtype=np.int16), 1)
        share = (room * _SHARES + everywhere - 1) // everywhere
        at = (loose * (_SHARES + 1) + share[:, None]) * (WIDEST + 1) + np.minimum(
            self.known, WIDEST
        )
        widths = _UP_TO[np.minimum(self.sizes * self.rivals, WIDEST)[1:, None]]
        held = (_CHANCES.take(at) & widths).sum(axis=0).view(np.uint8)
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
        self.width = chosen(self.plays.cards, self.main)

    def spread(self, by_deal: Array) -> Array:
        """Repeat each deal's entry for each of its options."""
        return by_deal.take(self.options.deal, axis=-1)
