"""The state of many deals in their tricks, and one move in each."""

from functools import cache

import numpy as np

from engine.court import Court
from engine.moves import SEATS
from engine.rulesets import RULE_SETS
from engine.scoring import plain_unit
from engine.simulator.arrays import (
    EACH_LEVEL,
    EACH_SEAT,
    LEVELS,
    LITTLE,
    Array,
    Rows,
    chosen,
    total,
)
from engine.simulator.plays import Plays

SCORINGS = ("guizi", "zhuaren", "baohuang")  # a rule set for each way of ending and scoring
HIGH = LITTLE - 2  # the lowest level that is dear to spend
SMALL_SIZES = 4
AGAINST_EMPEROR, AGAINST_OTHER, AGAINST_ALLY = range(3)
SPARED, BEAT, BEAT_DEARLY = range(3)

_SEAT_BITS = (1 << EACH_SEAT).astype(np.int8)
# [a set of seats as bits, a seat] -> the first of the set from that seat on
_FIRST_FROM = np.array(
    [
        [min(SEATS, key=lambda s: (not bits >> s & 1, (s - seat) % 5)) for seat in range(6)]
        for bits in range(32)
    ],
    np.int8,
)


class Deals:
    """A column for each deal. All is public but `hands`, and `guard` until it is `shown`."""

    ROWS = 362

    def __init__(self, data: Array, attaches_jokers: bool) -> None:
        self.data, self.attaches_jokers = data, attaches_jokers
        rows = Rows(data)
        self.hands = rows.numbers(5, LEVELS)
        self.played = rows.numbers(5, LEVELS)
        self.exposed = rows.numbers(5, LEVELS)  # known at the first lead, such as eggs
        self.answers = rows.numbers(5, 3, 3)  # how often: against whom, and how
        self.declined = rows.numbers(5, SMALL_SIZES)  # how far below the top a pass has been
        self.sizes = rows.numbers(5)
        self.places = rows.numbers(5)  # 0 while in play
        self.caught = rows.flags(5)
        self.waiting = rows.flags(5)  # may still answer the top play
        self.suspects = rows.flags(5)  # could hold the guard card, as far as all can tell
        self.top = Plays(rows.numbers(Plays.ROWS))
        self.owner = rows.numbers()  # of the top play
        self.turn = rows.numbers()
        self.guard = rows.numbers()  # 0 for a solo
        self.guard_level = rows.numbers()
        self.lowest = rows.numbers()  # the lowest level in the deck
        self.shown = rows.flags()
        self.declared = rows.flags()
        self.kept = rows.numbers()  # the level kept for last, or -1
        self.catches = rows.flags()
        self.run_start = rows.numbers()  # the level of the 5 where there are combinations, or 0
        self.scoring = rows.numbers()
        self.over = rows.flags()
        self.unit = rows.numbers()  # once over, the `plain_unit`

    def __reduce__(self) -> tuple[type["Deals"], tuple[Array, bool]]:
        return Deals, (self.data, self.attaches_jokers)  # or the parts would come back as copies

    def __len__(self) -> int:
        return int(self.data.shape[1])

    def take(self, which: Array) -> "Deals":
        """Return a copy of the deals at these indices."""
        return Deals(self.data.take(which, axis=1), self.attaches_jokers)

    @property
    def hand(self) -> Array:
        """The cards of the seat to move."""
        return chosen(self.hands, (self.turn == EACH_SEAT)[:, None])

    @property
    def royal(self) -> Array:
        """By seat, whether it is on the emperor's side."""
        royal: Array = (EACH_SEAT == 0) | (self.guard == EACH_SEAT)
        return royal

    @property
    def sign(self) -> Array:
        """1 where the seat to move is on the emperor's side, and otherwise -1."""
        return np.where((self.turn == 0) | (self.turn == self.guard), 1, -1)

    def step(self, plays: Plays) -> None:
        """Make one legal move in each deal. A guard plays its card last of that rank."""
        mover, moved = self.turn == EACH_SEAT, plays.size > 0
        allied = self.shown & (chosen(self.royal, self.owner == EACH_SEAT) == (self.sign > 0))
        self.remember(np.arange(len(self)), self.turn, plays, self.owner, self.top, allied)
        spent = mover.view(np.int8)[:, None] * plays.cards
        self.hands -= spent
        self.played += spent
        self.sizes -= mover * plays.size
        guards = chosen(self.hands, (self.guard == EACH_SEAT)[:, None])
        self.shown |= chosen(guards, self.guard_level == EACH_LEVEL) == 0
        self._place(mover, moved)

        playing = self.places == 0
        self.waiting[:] = ((playing & moved) | (self.waiting & ~moved)) & ~mover
        self.owner += (self.turn - self.owner) * moved
        goes_on = self.waiting.any(axis=0)
        self.top.data[:] = plays.data + self.top.data * (goes_on & ~moved).view(np.int8)
        answers, leads = first_from(self.waiting, self.turn), first_from(playing, self.owner)
        self.turn[:] = np.where(goes_on, answers, leads)

    def remember(
        self, deal: Array, seat: Array, plays: Plays, owner: Array, top: Plays, allied: Array
    ) -> None:
        """Note how seats answered plays: one move in each of many deals, or many moves in one."""
        passed, seat = plays.size == 0, seat.astype(np.intp)
        small = (top.size <= SMALL_SIZES) & (top.kind == 0)
        bare = small & (chosen(top.cards, top.level == EACH_LEVEL) == top.size)
        against = np.where(allied, AGAINST_ALLY, owner != 0)
        how = np.where(passed, SPARED, BEAT + plays.cards[HIGH:].any(axis=0))
        tells = (top.size > 0) & (~passed | (bare & (top.level < HIGH - 1)))
        at = ((seat * 3 + against) * 3 + how) * len(self) + deal
        np.add.at(self.answers.reshape(-1), at[tells], np.int8(1))
        at, tells = (seat * SMALL_SIZES + top.size - 1) * len(self) + deal, passed & bare & ~allied
        np.maximum.at(self.declined.reshape(-1), at[tells], LEVELS - top.level[tells])

    def _place(self, mover: Array, moved: Array) -> None:
        """Catch whoever was beaten with only kept cards, and place whoever went out."""
        placed = mover & (self.sizes == 0)
        self.places += placed * (total((self.places > 0) & ~self.caught) + 1)
        self.suspects &= ~placed
        if self.catches.any():
            only_kept = total(self.hands * (self.kept == EACH_LEVEL), axis=1) == self.sizes
            beaten = (self.owner == EACH_SEAT) & (moved & self.catches & (self.top.size > 0))
            caught = beaten & only_kept & (self.sizes > 0)
            self.places += caught * (len(SEATS) - total(self.caught))
            self.caught |= caught
            self.suspects &= ~(caught & (self.guard_level != self.kept))
            placed |= caught
        if len(changed := placed.any(axis=0).nonzero()[0]):
            facts = (
                self.scoring,
                self.guard,
                self.declared,
                *np.where(self.caught, -1, 1) * self.places,
            )
            units = [_unit(*each) for each in np.array(facts)[:, changed].T.tolist()]
            self.over[changed] = [unit is not None for unit in units]
            self.unit[changed] = [unit or 0 for unit in units]


def first_from(seats: Array, seat: Array) -> Array:
    """Return the first of the marked seats, going round from `seat` itself."""
    first: Array = _FIRST_FROM[chosen(_SEAT_BITS, seats), seat]
    return first


@cache
def _unit(scoring: int, guard: int, declared: int, *places: int) -> int | None:
    """Ask the engine what these places, negative for the caught, are worth if they end the deal."""
    rules, court = RULE_SETS[SCORINGS[scoring]], Court(0, guard, None, declared=bool(declared))
    order = sorted(SEATS, key=places.__getitem__)
    out = tuple(seat for seat in order if places[seat] > 0)
    caught = tuple(seat for seat in order if places[seat] < 0)
    return plain_unit(rules, court, out, caught)
