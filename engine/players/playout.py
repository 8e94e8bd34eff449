"""Plays a deal to its end in some tens of microseconds, on hands held as bit masks.

Each seat acts on its own hand, the counts and the unseen cards as a whole. Until the guard card is
played, it takes for the guard whoever has behaved like one.
"""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from engine.court import Court
from engine.moves import SEATS
from engine.players.endings import endings_for, rivals_of
from engine.players.layers import (
    Layers,
    Play,
    count_in,
    discard,
    joker_bits,
)
from engine.players.mixed import Attachments, Combinations
from engine.players.styles import HIGH_RANKS, Style
from engine.players.suspicion import tells_for
from engine.rules import Rules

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
    beaten: int = -1
    """The seat whose play `top` has just beaten, and which may be caught by that."""
    odds: tuple[float, ...] = (1.0,) * len(SEATS)
    """How likely each seat looks to be the guard, to someone who only watches."""


class Playout:
    """One way the roles could lie, from a point where these seats are out or caught."""

    def __init__(
        self, rules: Rules, court: Court, out: tuple[int, ...] = (), caught: tuple[int, ...] = ()
    ) -> None:
        self._rules, self._court, self._out, self._caught = rules, court, out, caught
        self._unit_if_over = endings_for(rules, court).unit_if_over
        self._guard_bit = 1 << rules.strength[court.guard_card.rank] if court.guard_card else 0
        self._kept_bit = int(rules.kept.rank is not None)
        self._usually_kept = ceil(len(rules.kept.cards_in(rules.cards)) / len(SEATS))
        self._tells = tells_for(rules)
        self._joker_bits = sum(joker_bits(rules))
        self._low_bits = (1 << len(rules.strength) - HIGH_RANKS) - 1
        self._sides = [
            sum(1 << other for other in SEATS if (other in court.side) == (seat in court.side))
            for seat in SEATS
        ]
        self._attachments = Attachments(rules) if rules.ATTACHES_JOKERS else None
        self._mixer = Combinations(rules) if rules.has_combinations else self._attachments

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
        court, out, caught, sides = self._court, self._out, self._caught, self._sides
        kept_bit, catches = self._kept_bit, self._rules.kept.catches
        mixer, attachments, low_bits = self._mixer, self._attachments, self._low_bits
        rivals = rivals_of(self._rules.clockwise, out + caught)
        hidden = -1 if court.guard_known else court.guard
        seat, top, waiting, beaten, start = trick
        odds, emperor, tells = [*start], court.emperor, self._tells
        bit, size = (top.bit, top.width) if top else (0, 0)
        mixed = top if top and top.is_mixed else None

        while True:
            if seat == hidden and not hands[seat][1] & self._guard_bit:
                hidden = -1
            goes_out = not left[seat] and seat not in out
            if (catch := catches and beaten >= 0 and hands[beaten][1] == kept_bit) or goes_out:
                out, caught = out + (seat,) * goes_out, caught + (beaten,) * catch
                if (unit := self._unit_if_over(out, caught)) is not None:
                    return unit
                rivals = rivals_of(self._rules.clockwise, out + caught)
                waiting = rivals[seat] if catch else waiting
                odds[seat] *= not goes_out

            above = -2 * bit
            telling = tells.passing[size][bit] if hidden >= 0 and seat == emperor and bit else 0.0
            for rival in waiting:
                layers = hands[rival]
                able = layers[size] & above
                if not able and not attachments:
                    continue
                shrewd, against_foe, against_ally = styles[rival]
                if hidden < 0 or rival == hidden:
                    on_ally = sides[rival] >> seat & 1 == 1
                else:
                    on_ally = shrewd and _trusts(rival, seat, emperor, odds)
                if mixed:
                    play = mixer.answer(layers, mixed) if mixer and shrewd else None
                    if not play or (on_ally and len(play.cards) < left[rival]):
                        continue
                else:
                    table = against_ally if on_ally else against_foe
                    whole, split = table[size][(layers[1] & low_bits).bit_count()][left[seat]]
                    if left[rival] > size:
                        able = able & ~layers[size + 1] & whole or able & split
                    if catches and shrewd:
                        able = self._with_care(left[seat], layers, size, above, able, on_ally)
                        whole &= ~self._way_out(layers, 1)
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

            if telling:
                for other in waiting:
                    if other == rival:
                        odds[other] *= tells.beating[bit]
                        break
                    odds[other] *= telling

            beaten = seat if rival >= 0 else -1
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
                    held = layers[1] & ~kept_bit or kept_bit
                    bit = held & -held
                    if shrewd:
                        guessing = odds if hidden >= 0 and seat != hidden else None
                        bit = self._shrewd_lead(hands, left, seat, held, rivals[seat], guessing)
                    size = 0
                    while layers[size + 1] & bit:
                        size += 1
                        layers[size] ^= bit
                    left[seat] -= size
            waiting = rivals[seat]
            if log is not None:
                log.append((seat, mixed or Play(bit, size), rival < 0))

    def _shrewd_lead(
        self,
        hands: list[Layers],
        left: list[int],
        seat: int,
        held: int,
        rivals: tuple[int, ...],
        odds: list[float] | None,
    ) -> int:
        """The lowest rank `held`, unless a sure trick can go first or a foe could go out on it.

        `odds` is None if the seat knows the sides.
        """
        layers = hands[seat]
        lowest = held & -held
        if 1 < held.bit_count() <= _ENDGAME_RANKS:
            second = held - lowest & lowest - held
            if _looks_safe(hands, left, rivals, second, count_in(layers, second)):
                return second
        for rival in rivals:
            if (size := left[rival]) <= _NEARLY_OUT:
                if odds is None:
                    is_ally = self._sides[seat] >> rival & 1 == 1
                else:
                    is_ally = _trusts(seat, rival, self._court.emperor, odds)
                fitting = layers[size] & ~layers[size + 1]
                held = (held & fitting if is_ally else held & ~fitting) or held
        return held & -held

    def _with_care(
        self, their_cards: int, layers: Layers, size: int, above: int, willing: int, on_ally: bool
    ) -> int:
        """The ranks to answer with where seats can be caught: any to catch a foe, and none to
        catch an ally; and otherwise not the joker that is the hand's own way out."""
        if 0 < their_cards <= self._usually_kept:
            return 0 if on_ally else layers[size] & above
        return willing & ~self._way_out(layers, size)

    def _way_out(self, layers: Layers, size: int) -> int:
        """The hand's highest rank, if so many would use it up while the hand still needs it."""
        held = layers[1]
        highest = 1 << held.bit_length() - 1
        if not held & self._kept_bit or layers[size + 1] & highest:
            return 0
        is_last = held == highest | self._kept_bit
        return highest if bool(highest & self._joker_bits) != is_last else 0


def _trusts(seat: int, other: int, emperor: int, odds: list[float]) -> bool:
    """Whether a seat that is not the guard takes the other for an ally."""
    with_emperor = other == emperor or 2 * odds[other] > sum(odds) - odds[seat]
    return with_emperor == (seat == emperor)


def _looks_safe(
    hands: list[Layers], left: list[int], rivals: tuple[int, ...], bit: int, size: int
) -> bool:
    """Whether no higher rank has so many unseen cards that a set of them is likely in one hand."""
    higher, longest = 0, 0
    for rival in rivals:
        higher |= hands[rival][1] & -2 * bit
        longest = max(longest, left[rival])
    while higher and longest >= size:
        rank = higher & -higher
        higher ^= rank
        unseen = 0
        for rival in rivals:
            unseen += count_in(hands[rival], rank)
        if unseen >= 2 * size - 1:
            return False
    return True
