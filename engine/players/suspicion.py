"""Who is the guard? Weighs each seat's plays and passes against the emperor and the others."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from math import exp, log
from operator import mul
from typing import NamedTuple

from engine.court import Role
from engine.dealing import payable
from engine.events import Passed, Played, Yielded
from engine.moves import SEATS
from engine.players.layers import DEPTH
from engine.players.tuned import tuning_for
from engine.rules import Rules
from engine.views import PublicView, SeatView

# How often a hand holds a set of each size to answer with.
_SETS_HELD = (0.0, 1.0, 0.9, 0.6, 0.25, 0.1)
_NEVER = 99


@dataclass(slots=True)
class Clues:
    """What one seat has done. A chance is a pass, weighted by how easy the play was to beat."""

    is_emperor: float = 0
    log_cards_left: float = 0
    chances_on_emperor: float = 0
    chances_on_others: float = 0
    beat_emperor_at_all: float = 0
    beat_emperor: float = 0
    spent_on_emperor: float = 0
    beat_others: float = 0
    spent_on_others: float = 0
    spared_emperor: float = 0
    """Sets played later that would have beaten a play it passed on."""
    spared_others: float = 0
    played_guard_rank: float = 0
    egg_of_guard_rank: float = 0

    @property
    def values(self) -> tuple[float, ...]:
        return (
            self.is_emperor,
            self.log_cards_left,
            self.chances_on_emperor,
            self.chances_on_others,
            self.beat_emperor_at_all,
            self.beat_emperor,
            self.spent_on_emperor,
            self.beat_others,
            self.spent_on_others,
            self.spared_emperor,
            self.spared_others,
            self.played_guard_rank,
            self.egg_of_guard_rank,
        )


def suspects(view: SeatView) -> list[int]:
    """The seats that could be the guard, the emperor's standing for a solo."""
    if view.role in (Role.GUARD, Role.SOLO):
        return [view.seat]
    return [seat for seat in _public_suspects(view.public) if seat != view.seat]


def _public_suspects(public: PublicView) -> list[int]:
    if public.guard is not None:
        return [public.guard]
    cleared = {*public.out, *_cleared_by_paying(public)}
    if public.guard_card and public.guard_card.rank is not public.rules.kept.rank:
        cleared.update(public.caught)
    if public.call and not public.call.shown:
        cleared.add(public.emperor)
    # A solo can end a deal sooner, so the deal's going on may rule one out.
    if public.rules.is_over(public.court_if(public.emperor), public.out, public.caught):
        cleared.add(public.emperor)
    return [seat for seat in SEATS if seat not in cleared]


def _cleared_by_paying(public: PublicView) -> Iterator[int]:
    """A yielder adds their highest card, so cannot hold a called card that is higher."""
    if public.call and public.added:
        for event in public.events:
            if type(event) is Yielded and event.added and event.seat != public.emperor:
                highest, _ = payable(public.rules, [event.added, public.call.card])
                yield from [event.seat] * (highest != event.added)


def known_ally(view: SeatView, seat: int) -> bool | None:
    """Whether the seat is on the viewer's side; None if the viewer cannot be sure."""
    emperor = view.public.emperor
    sides = {seat in (emperor, guard) for guard in suspects(view)}
    return sides.pop() == (view.role is not Role.COMMONER) if len(sides) == 1 else None


def guard_odds(view: SeatView) -> list[float]:
    """The chance of each seat being the guard."""
    return _odds_among(view.public, suspects(view))


def public_odds(public: PublicView) -> list[float]:
    """The same, to someone who only watches."""
    return _odds_among(public, _public_suspects(public))


def _odds_among(public: PublicView, seats: list[int]) -> list[float]:
    if len(seats) == 1:
        return odds_from({seats[0]: 0.0})
    clues, weights = gather_clues(public), tuning_for(public.rules).suspicion
    return odds_from({seat: sum(map(mul, weights, clues[seat].values)) for seat in seats})


def odds_from(log_weights: dict[int, float]) -> list[float]:
    shares = softmax([*log_weights.values()])
    by_seat = dict(zip(log_weights, shares, strict=True))
    return [by_seat.get(seat, 0.0) for seat in SEATS]


def softmax(scores: Sequence[float]) -> list[float]:
    best = max(scores)
    weights = [exp(score - best) for score in scores]
    total = sum(weights)
    return [weight / total for weight in weights]


class Tells(NamedTuple):
    """What a seat's odds are multiplied by when it answers the emperor, for use in playouts."""

    passing: list[dict[int, float]]
    """By the size of the emperor's play, then its rank's bit."""
    beating: dict[int, float]
    """By the bit of the rank spent."""


def tells_for(rules: Rules) -> Tells:
    return _tells(len(rules.strength), tuning_for(rules).suspicion)


@lru_cache(maxsize=16)
def _tells(ranks: int, weights: tuple[float, ...]) -> Tells:
    def factor(clues: Clues) -> float:
        return exp(sum(map(mul, weights, clues.values)))

    heights = {1 << rank: rank / (ranks - 1) for rank in range(ranks)}
    passing = [
        {b: factor(Clues(chances_on_emperor=_ease_of_beating(size, h))) for b, h in heights.items()}
        for size in range(DEPTH)
    ]
    # Half, since only the first time counts.
    beats = partial(Clues, beat_emperor_at_all=0.5, beat_emperor=1)
    return Tells(passing, {b: factor(beats(spent_on_emperor=h**3)) for b, h in heights.items()})


def _ease_of_beating(size: int, height: float) -> float:
    return (1 - height) * _SETS_HELD[min(size, len(_SETS_HELD) - 1)]


def gather_clues(public: PublicView) -> list[Clues]:
    emperor, guard_rank = public.emperor, public.guard_card and public.guard_card.rank
    highest = len(public.rules.strength) - 1
    clues = [
        Clues(log_cards_left=log(max(count, 1) / max(public.counts))) for count in public.counts
    ]
    lowest_passed: dict[tuple[int, bool, int], int] = {}
    on_emperor, ease, size, power = False, 0.0, 0, 0
    for event in public.events:
        if type(event) is Passed:
            if on_emperor:
                clues[event.seat].chances_on_emperor += ease
            else:
                clues[event.seat].chances_on_others += ease
            if power < lowest_passed.get(key := (event.seat, on_emperor, size), _NEVER):
                lowest_passed[key] = power
        elif type(event) is Played:
            seat, size, power = event.seat, event.shape.size, event.shape.power[-1]
            mine, height = clues[seat], power / highest
            if not event.leads and on_emperor:
                mine.beat_emperor_at_all = 1.0
                mine.beat_emperor += 1
                mine.spent_on_emperor += height**3
            elif not event.leads:
                mine.beat_others += 1
                mine.spent_on_others += height**3
            cheapness = 1 - height**3
            mine.spared_emperor += cheapness * (
                power > lowest_passed.get((seat, True, size), _NEVER)
            )
            mine.spared_others += cheapness * (
                power > lowest_passed.get((seat, False, size), _NEVER)
            )
            mine.played_guard_rank += max(event.cards).rank is guard_rank
            on_emperor = seat == emperor
            ease = _ease_of_beating(size, height)
    for seat, egg in public.eggs:
        clues[seat].egg_of_guard_rank += egg.rank is guard_rank
    clues[emperor] = Clues(is_emperor=1, log_cards_left=clues[emperor].log_cards_left)
    return clues
