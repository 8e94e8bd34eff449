"""Moves that a partner would take for sabotage, and what a computer player charges itself for them.

The charge is made in training and again in search, so such a move must clearly pay to be played.
"""

from typing import NamedTuple

import numpy as np

from engine.players.sight import Outlook
from engine.simulator.arrays import EACH_LEVEL, EACH_SEAT, LITTLE, Array, chosen, total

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
    has_joker, ranks_left = total(outlook.plays.cards[LITTLE:]) > 0, total(outlook.holds)
    sight = outlook.sight
    on_ally = outlook.spread((sight.owner & sight.ally & sight.playing).any(axis=0))
    overtakes = on_ally & outlook.plays_cards & (ranks_left >= 2)
    return Lapses(
        joker_on_ally=overtakes & has_joker,
        ally_not_fed=_starves_ally(outlook, has_joker) & (ranks_left > 0),
        early_unmasking=_unmasks_early(outlook) & (ranks_left > 0),
        overtakes_ally=overtakes,
    )


def _starves_ally(outlook: Outlook, has_joker: Array) -> Array | bool:
    sight = outlook.sight
    hungry = sight.leads & sight.next_is_ally & (sight.next_size <= _NEARLY_OUT)
    if not hungry.any():
        return False
    low = (EACH_LEVEL <= _TEN) & (sight.deals.kept != EACH_LEVEL)
    could_feed = (total(sight.hand > 0) >= 3) & ((sight.hand >= sight.next_size) & low).any(axis=0)
    too_much = (outlook.plays.size > outlook.spread(sight.next_size)) | has_joker
    starves: Array = outlook.spread(hungry & could_feed) & too_much
    return starves


def _unmasks_early(outlook: Outlook) -> Array | bool:
    sight, deals = outlook.sight, outlook.sight.deals
    if not outlook.unmasks.any():
        return False
    gone = chosen(total(deals.played, axis=1), deals.turn == EACH_SEAT)
    early: Array = outlook.spread(sight.seats.sizes[0] > gone) & outlook.unmasks
    return early
