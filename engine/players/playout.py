"""Plays a deal to its end in some tens of microseconds, on hands held as bit masks."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from engine.court import Court
from engine.moves import SEATS
from engine.players.layers import (
    Layers,
    Play,
    attaches_jokers,
    count_in,
    discard,
    has_combinations,
)
from engine.players.mixed import Attachments, Combinations
from engine.players.styles import HIGH_RANKS, Style
from engine.rules import Rules
from engine.scoring import score

_NEARLY_OUT = 3
_ENDGAME_RANKS = 3

Log = list[tuple[int, Play, bool]]
"""Each play made: its seat, its cards, and whether it led."""


class Trick(NamedTuple):
    """`seat` has made the play `top`, and those `waiting` have yet to answer it, in turn.

    Without a play, `seat` is to lead.
    """

    seat: int
    top: Play | None = None
    waiting: tuple[int, ...] = ()


class Playout:
    """One way the roles could lie, from a point where the seats in `out` have gone out."""

    def __init__(self, rules: Rules, court: Court, out: tuple[int, ...] = ()) -> None:
        self._rules, self._court, self._out = rules, court, out
        self._units = _units_by_order_out(rules, court)
        self._guard_bit = 1 << rules.strength[court.guard_card.rank]
        self._low_bits = (1 << len(rules.strength) - HIGH_RANKS) - 1
        self._sides = [
            sum(1 << other for other in SEATS if (other in court.side) == (seat in court.side))
            for seat in SEATS
        ]
        self._attachments = Attachments(rules) if attaches_jokers(rules) else None
        self._mixer = Combinations(rules) if has_combinations(rules) else self._attachments

    def unit(
        self,
        dealt: Sequence[Layers],
        sizes: Sequence[int],
        styles: Sequence[Style],
        trick: Trick,
        log: Log | None = None,
    ) -> int:
        """What the emperor's side wins. The arguments are left as they were.

        This is the search's inner loop, so plays of one rank stay in local integers.
        """
        hands, left = [layers[:] for layers in dealt], [*sizes]
        court, out, sides = self._court, self._out, self._sides
        mixer, attachments, low_bits = self._mixer, self._attachments, self._low_bits
        rivals = rivals_of(self._rules.clockwise, out)
        hidden = -1 if court.guard_known else court.guard
        allies = sides if court.guard_known else self._allies_in_secret(styles)
        seat, top, waiting = trick
        bit, size = (top.bit, top.width) if top else (0, 0)
        mixed = top if top and top.is_mixed else None

        while True:
            if seat == hidden and not hands[seat][1] & self._guard_bit:
                hidden, allies = -1, sides
            if not left[seat] and seat not in out:
                out += (seat,)
                if (unit := self._unit_if_over(out)) is not None:
                    return unit
                rivals = rivals_of(self._rules.clockwise, out)

            above = -2 * bit
            for rival in waiting:
                layers = hands[rival]
                able = layers[size] & above
                if not able and not attachments:
                    continue
                shrewd, against_foe, against_ally = styles[rival]
                on_ally = allies[rival] >> seat & 1
                if mixed:
                    play = mixer.answer(layers, mixed) if mixer and shrewd else None
                    if not play or (on_ally and len(play.cards) < left[rival]):
                        continue
                else:
                    table = against_ally if on_ally else against_foe
                    whole, split = table[size][(layers[1] & low_bits).bit_count()][left[seat]]
                    if left[rival] > size:
                        able = able & ~layers[size + 1] & whole or able & split
                    if able:
                        bit = able & -able
                        count = size
                        while layers[count + 1] & bit:
                            count += 1
                        for layer in range(count - size + 1, count + 1):
                            layers[layer] ^= bit
                        left[rival] -= size
                        break
                    if not (attachments and shrewd):
                        continue
                    if not (play := attachments.fill(layers, bit, size, whole)):
                        continue
                mixed, bit, size = play, play.bit, play.width
                left[rival] -= discard(layers, play)
                break
            else:
                rival = -1

            if rival >= 0:
                seat = rival
            else:
                if not left[seat]:
                    seat = rivals[seat][0]
                layers = hands[seat]
                shrewd = styles[seat].shrewd
                mixed = mixer.lead(layers) if mixer and shrewd else None
                if mixed:
                    bit, size = mixed.bit, mixed.width
                    left[seat] -= discard(layers, mixed)
                else:
                    bit = layers[1] & -layers[1]
                    if shrewd:
                        bit = _shrewd_lead(hands, left, seat, rivals[seat], sides[seat])
                    size = 0
                    while layers[size + 1] & bit:
                        size += 1
                        layers[size] ^= bit
                    left[seat] -= size
            waiting = rivals[seat]
            if log is not None:
                log.append((seat, mixed or Play(bit, size), rival < 0))

    def _allies_in_secret(self, styles: Sequence[Style]) -> list[int]:
        guard = self._court.guard
        return [self._sides[seat] if styles[seat].shrewd or seat == guard else 0 for seat in SEATS]

    def _unit_if_over(self, out: tuple[int, ...]) -> int | None:
        if out not in self._units:
            over = self._rules.is_over(self._court, out)
            self._units[out] = score(self._rules, self._court, out).unit if over else None
        return self._units[out]


@lru_cache(maxsize=256)
def _units_by_order_out(rules: Rules, court: Court) -> dict[tuple[int, ...], int | None]:
    """Filled as playouts ask the engine, and kept from move to move."""
    return {}


@cache
def rivals_of(clockwise: bool, out: tuple[int, ...]) -> tuple[tuple[int, ...], ...]:
    """For each seat, the others that hold cards, in the order they answer it."""
    step = 1 if clockwise else -1
    around = ([(seat + step * gap) % len(SEATS) for gap in SEATS[1:]] for seat in SEATS)
    return tuple(tuple(other for other in others if other not in out) for others in around)


def _shrewd_lead(
    hands: list[Layers], left: list[int], seat: int, rivals: tuple[int, ...], side: int
) -> int:
    """The lowest rank, unless a sure trick can go first or a foe could go out on it."""
    layers = hands[seat]
    held = layers[1]
    lowest = held & -held
    if 1 < held.bit_count() <= _ENDGAME_RANKS:
        second = held - lowest & lowest - held
        size, above = count_in(layers, second), -2 * second
        for rival in rivals:
            if hands[rival][size] & above:
                break
        else:
            return second
    for rival in rivals:
        if (size := left[rival]) <= _NEARLY_OUT:
            fitting = layers[size] & ~layers[size + 1]
            held = (held & fitting if side >> rival & 1 else held & ~fitting) or held
    return held & -held
