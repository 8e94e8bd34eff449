"""What a seat's plays and passes say about the cards it still holds.

Most people lead their lowest rank, keep sets whole, and answer with the cheapest set that fits.
A holding becomes less likely for each habit that its owner would have broken, and never
impossible. Every seat is read twice, as plain and as shrewd, and each reading is trusted as far
as it explains the seat's moves.
"""

from collections.abc import Iterator
from math import comb, log
from operator import mul
from typing import NamedTuple

from engine.cards import ranks_of
from engine.events import GuardRevealed, Passed, Played
from engine.moves import SEATS
from engine.players.layers import Play, counts_of, play_from
from engine.players.simple import steady_splits
from engine.views import PublicView

_SHREWD_BEFOREHAND = 0.6


class Lapses(NamedTuple):
    """How likely each departure from habit is, beside keeping to it."""

    skips_lower_lead: float
    splits_lead: float
    skips_cheaper_answer: float
    splits_low_set: float
    keeps_low_set: float
    keeps_high_set: float
    keeps_high_split: float
    spares_possible_ally: float
    beats_ally: float
    mixes_ranks: float
    keeps_to_habit: float
    floor: float
    """The least that any holding weighs, since one decision explains many passes."""


_PLAIN = Lapses(0.02, 0.02, 0.02, 0.02, 0.02, 0.02, 0.05, 0.0, 0.02, 0.02, 1.0, 0.004)
_SHREWD = Lapses(0.7, 0.05, 0.25, 0.15, 0.18, 0.85, 0.93, 0.3, 0.5, 0.5, 0.8, 0.02)


class Turn(NamedTuple):
    """One move, with the cards of each rank that the seat has played since just before it."""

    top: Play | None
    top_seat: int
    play: Play | None
    sides_known: bool
    played_since: list[int]


class Reading(NamedTuple):
    weights: list[list[float]]
    """By rank and by how many the seat holds now."""
    log_evidence: float


class Profile(NamedTuple):
    plain: Reading
    shrewd: Reading

    @property
    def log_weights(self) -> tuple[float, float]:
        return (
            self.plain.log_evidence + log(1 - _SHREWD_BEFOREHAND),
            self.shrewd.log_evidence + log(_SHREWD_BEFOREHAND),
        )


class Reader:
    def __init__(self, public: PublicView, unseen: list[int]) -> None:
        self._public, self._unseen = public, unseen
        self._turns = _turns_by_seat(public)
        self._profiles: dict[tuple[int, bool], Profile] = {}
        strength = public.rules.strength
        self._high = {strength[rank] for rank in steady_splits(public.rules)}
        self._lowest_free = int(public.rules.kept.rank is not None)

    def profile(self, seat: int, guard: int) -> Profile:
        # Which of the others is the guard matters only once it is public, and then there is one.
        key = (seat, seat == guard)
        if key not in self._profiles:
            readings = (self._read(seat, guard, lapses) for lapses in (_PLAIN, _SHREWD))
            self._profiles[key] = Profile(*readings)
        return self._profiles[key]

    def _read(self, seat: int, guard: int, lapses: Lapses) -> Reading:
        side = (self._public.emperor, guard)
        weights = [[1.0] * (count + 1) for count in self._unseen]
        evidence = 0.0
        for turn in self._turns[seat]:
            knows = turn.sides_known or seat == guard
            on_ally = bool(turn.top) and knows and (seat in side) == (turn.top_seat in side)
            if turn.play:
                evidence += log(lapses.beats_ally if on_ally else lapses.keeps_to_habit)
                evidence += log(lapses.mixes_ranks) * turn.play.is_mixed
            elif on_ally:
                continue
            unsure = not (knows or turn.play or turn.top_seat == self._public.emperor)
            least = lapses.spares_possible_ally if unsure else 0.0
            for rank, fewest, most, chance in self._lapses_in(turn, lapses):
                row, since = weights[rank], turn.played_since[rank]
                for held in range(max(0, fewest - since), min(len(row), most - since + 1)):
                    row[held] *= max(chance, least)
        share = self._public.counts[seat] / sum(self._unseen)
        for row, count in zip(weights, self._unseen, strict=True):
            row[:] = [max(weight, lapses.floor) for weight in row]
            at_random = [
                comb(count, n) * share**n * (1 - share) ** (count - n) for n in range(count + 1)
            ]
            evidence += log(sum(map(mul, row, at_random)))
        if self._lowest_free:
            # Kept cards lie as they were dealt, however few others the hand has left.
            dealt = len(self._public.rules.cards) / len(SEATS)
            crowding = dealt / max(1, self._public.counts[seat])
            weights[0] = [crowding**held for held in range(len(weights[0]))]
        return Reading(weights, evidence)

    def _lapses_in(self, turn: Turn, lapses: Lapses) -> Iterator[tuple[int, int, int, float]]:
        """A rank, the fewest and most of it that would make this move a lapse, and its chance."""
        top, play, any_number = turn.top, turn.play, len(self._public.rules.cards)
        if (top and top.is_mixed) or (play and play.is_mixed):
            return
        played = play.bit.bit_length() - 1 if play else len(self._unseen)
        if play and not top:
            yield from (
                (rank, 1, any_number, lapses.skips_lower_lead)
                for rank in range(self._lowest_free, played)
            )
            yield played, play.width + 1, any_number, lapses.splits_lead
        elif top and play:
            for rank in range(top.bit.bit_length(), played):
                yield rank, top.width, top.width, lapses.skips_cheaper_answer
            if played not in self._high:
                yield played, top.width + 1, any_number, lapses.splits_low_set
        elif top:
            for rank in range(top.bit.bit_length(), played):
                if rank in self._high:
                    yield rank, top.width, top.width, lapses.keeps_high_set
                    yield rank, top.width + 1, any_number, lapses.keeps_high_split
                else:
                    yield rank, top.width, top.width, lapses.keeps_low_set


def played_counts(public: PublicView, seat: int) -> list[int]:
    plays = (e for e in public.events if type(e) is Played and e.seat == seat)
    return counts_of(public.rules, (card for play in plays for card in play.cards))


def _turns_by_seat(public: PublicView) -> list[list[Turn]]:
    rules = public.rules
    turns: list[list[Turn]] = [[] for _ in SEATS]
    to_come = [played_counts(public, seat) for seat in SEATS]
    top, top_seat, sides_known = None, public.emperor, False
    for event in public.events:
        if isinstance(event, GuardRevealed):
            sides_known = True
        elif isinstance(event, Passed):
            turns[event.seat].append(Turn(top, top_seat, None, sides_known, to_come[event.seat]))
        elif isinstance(event, Played):
            seat, play = event.seat, play_from(rules, ranks_of(event.cards))
            turns[seat].append(
                Turn(None if event.leads else top, top_seat, play, sides_known, to_come[seat])
            )
            spent = counts_of(rules, event.cards)
            to_come[seat] = [had - gone for had, gone in zip(to_come[seat], spent, strict=True)]
            top, top_seat = play, seat
    return turns
