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
    chosen,
    total,
)
from engine.simulator.plays import Plays

SCORINGS = ("guizi", "zhuaren", "baohuang")  # a rule set for each way of ending and scoring
HIGH = LITTLE - 2  # the lowest level that is dear to spend
SMALL_SIZES = 4
EACH_SMALL_SIZE = EACH_SEAT[1 : SMALL_SIZES + 1]
AGAINST_EMPEROR, AGAINST_OTHER, AGAINST_ALLY = range(3)
SPARED, BEAT, BEAT_DEARLY = range(3)

_SEAT_BITS = (1 << EACH_SEAT[:, 0]).astype(np.int8)
# [a set of seats as bits, a seat] -> the first of the set from that seat on
_FIRST_FROM = np.array(
    [
        [min(SEATS, key=lambda s: (not bits >> s & 1, (s - seat) % 5)) for seat in range(6)]
        for bits in range(32)
    ],
    np.int8,
)


class Seats:
    """What all can see of each seat. Every array ends in an axis of seats and one of deals."""

    ROWS = LEVELS + 9 + SMALL_SIZES + 5

    def __init__(self, data: Array) -> None:
        self.data, flags = data, data.view(np.bool_)
        self.known = data[:LEVELS]  # cards shown before the first lead, such as eggs, and unplayed
        self.answers = data[LEVELS : LEVELS + 9].reshape(3, 3, *data.shape[1:])  # to whom, and how
        self.declined = data[LEVELS + 9 : -5]  # by size, how far below the top a pass has been
        self.sizes = data[-5]
        self.places = data[-4]  # 0 while in play
        self.caught = flags[-3]
        self.waiting = flags[-2]  # may still answer the top play
        self.suspects = flags[-1]  # could hold the guard card, as far as all can tell


class Deals:
    """A column for each deal. All is public but `hands`, and `guard` until it is `shown`."""

    _CARDS = 2 * 5 * LEVELS
    _SEATS = _CARDS + 5 * Seats.ROWS
    _TOP = _SEATS + Plays.ROWS
    ROWS = _TOP + 13

    def __init__(self, data: Array, attaches_jokers: bool) -> None:
        self.data, self.attaches_jokers, count = data, attaches_jokers, data.shape[1]
        self.hands, self.played = data[: self._CARDS].reshape(2, 5, LEVELS, count)
        self.seats = Seats(data[self._CARDS : self._SEATS].reshape(Seats.ROWS, 5, count))
        self.top = Plays(data[self._SEATS : self._TOP])
        (
            self.owner,  # of the top play
            self.turn,
            self.guard,  # 0 for a solo
            self.guard_level,
            self.lowest,  # the lowest level in the deck
            self.kept,  # the level kept for last, or -1
            self.run_start,  # the level of the 5 where there are combinations, or 0
            self.scoring,
            self.unit,  # once over, the `plain_unit`
        ) = data[self._TOP : -4]
        self.shown, self.declared, self.catches, self.over = data[-4:].view(np.bool_)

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
        seats, mover, moved = self.seats, self.turn == EACH_SEAT, plays.size > 0
        self._note_answer(mover, plays)
        spent = mover.view(np.int8)[:, None] * plays.cards
        self.hands -= spent
        self.played += spent
        np.maximum(seats.known - spent.swapaxes(0, 1), 0, out=seats.known)
        seats.sizes -= mover * plays.size
        guards = chosen(self.hands, (self.guard == EACH_SEAT)[:, None])
        self.shown |= chosen(guards, self.guard_level == EACH_LEVEL) == 0
        self._place(mover, moved)

        playing = seats.places == 0
        seats.waiting[:] = ((playing & moved) | (seats.waiting & ~moved)) & ~mover
        self.owner += (self.turn - self.owner) * moved
        goes_on = seats.waiting.any(axis=0)
        self.top.data[:] = plays.data + self.top.data * (goes_on & ~moved).view(np.int8)
        answers, leads = first_from(seats.waiting, self.turn), first_from(playing, self.owner)
        self.turn[:] = np.where(goes_on, answers, leads)

    def _note_answer(self, mover: Array, plays: Plays) -> None:
        """Count each beating, and each pass on a small, bare set; other passes say little."""
        seats, top, passed = self.seats, self.top, plays.size == 0
        allied = self.shown & (chosen(self.royal, self.owner == EACH_SEAT) == (self.sign > 0))
        bare = (top.size <= SMALL_SIZES) & (chosen(top.cards, top.level == EACH_LEVEL) == top.size)
        against = np.where(allied, AGAINST_ALLY, self.owner != 0)
        how = np.where(passed, SPARED, BEAT + plays.cards[HIGH:].any(axis=0))
        (deal,) = ((top.size > 0) & (~passed | (bare & (top.level < HIGH - 1)))).nonzero()
        seats.answers[against[deal], how[deal], self.turn[deal], deal] += 1
        declined = (top.size == EACH_SMALL_SIZE) * (LEVELS - top.level) * (passed & bare & ~allied)
        np.maximum(seats.declined, declined[:, None] * mover, out=seats.declined)

    def _place(self, mover: Array, moved: Array) -> None:
        """Catch whoever was beaten with only kept cards, and place whoever went out."""
        seats = self.seats
        placed = mover & (seats.sizes == 0)
        seats.places += placed * (total((seats.places > 0) & ~seats.caught) + 1)
        seats.suspects &= ~placed
        if self.catches.any():
            only_kept = total(self.hands * (self.kept == EACH_LEVEL), axis=1) == seats.sizes
            beaten = (self.owner == EACH_SEAT) & (moved & self.catches & (self.top.size > 0))
            caught = beaten & only_kept & (seats.sizes > 0)
            seats.places += caught * (len(SEATS) - total(seats.caught))
            seats.caught |= caught
            seats.suspects &= ~(caught & (self.guard_level != self.kept))
            placed |= caught
        if len(changed := placed.any(axis=0).nonzero()[0]):
            places = np.where(seats.caught, -1, 1) * seats.places
            facts = np.array([self.scoring, self.guard, self.declared, *places])
            units = [_unit(*each) for each in facts[:, changed].T.tolist()]
            self.over[changed] = [unit is not None for unit in units]
            self.unit[changed] = [unit or 0 for unit in units]


def first_from(seats: Array, seat: Array | int) -> Array:
    """Return the first of the marked seats, going round from `seat` itself."""
    first: Array = _FIRST_FROM[_SEAT_BITS.dot(seats.view(np.int8)), seat]
    return first


@cache
def _unit(scoring: int, guard: int, declared: int, *places: int) -> int | None:
    """Ask the engine what these places, negative for the caught, are worth if they end the deal."""
    rules, court = RULE_SETS[SCORINGS[scoring]], Court(0, guard, None, declared=bool(declared))
    order = sorted(SEATS, key=places.__getitem__)
    out = tuple(seat for seat in order if places[seat] > 0)
    caught = tuple(seat for seat in order if places[seat] < 0)
    return plain_unit(rules, court, out, caught)
