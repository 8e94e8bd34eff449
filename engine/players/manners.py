"""Moves that a partner would take for sabotage, and what a computer player charges itself for them.

The charge is made in training and again in search, so such a move must clearly pay to be played.
"""

from typing import NamedTuple

import numpy as np

from engine.players.sight import Outlook
from engine.simulator.arrays import EACH_LEVEL, LITTLE, Array, chosen, total

_TEN = LITTLE - 6  # the level of the 10 in 保皇
_NEARLY_OUT = 2  # cards


class Lapses(NamedTuple):
    """For each option, whether it is this lapse."""

    joker_on_ally: Array
    ally_not_fed: Array
    early_unmasking: Array
    overtakes_ally: Array

    @property
    def charge(self) -> Array:
        """In units of the score."""
        charge: Array = _CHARGES @ np.array(self)
        return charge


_CHARGES = np.array([16, 16, 24, 1], np.float32) / 64


def lapses(outlook: Outlook) -> Lapses:
    sight, plays, spread = outlook.sight, outlook.plays, outlook.spread
    deals, held = sight.deals, sight.hand > 0
    has_joker = plays.cards[LITTLE:].any(axis=0)
    on_ally = spread((sight.owner & sight.ally & sight.playing).any(axis=0))
    overtakes = on_ally & (plays.size > 0) & (total(outlook.holds) >= 2)

    needed = chosen(sight.sizes, sight.next & sight.ally)
    low = (EACH_LEVEL <= _TEN) & (deals.kept != EACH_LEVEL)
    could_feed = (deals.top.size == 0) & (total(held) >= 3) & ((sight.hand >= needed) & low).any(0)
    needed = spread(needed * (could_feed & (needed <= _NEARLY_OUT)))

    gone = chosen(total(deals.played, axis=1), sight.turn)
    early = sight.is_guard & ~deals.shown & (sight.sizes[0] > gone)
    keeps_card = (outlook.holds & (spread(deals.guard_level) == EACH_LEVEL)).any(axis=0)
    return Lapses(
        joker_on_ally=overtakes & has_joker,
        ally_not_fed=(needed > 0) & ((plays.size > needed) | has_joker) & outlook.holds.any(axis=0),
        early_unmasking=spread(early) & ~keeps_card & outlook.holds.any(axis=0),
        overtakes_ally=overtakes,
    )
