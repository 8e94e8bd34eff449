"""Who is the guard? Weighs each seat's plays and passes against the emperor and the others."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import exp, log
from operator import mul

from engine.court import Role
from engine.dealing import payable
from engine.events import Passed, Played, Yielded
from engine.moves import SEATS
from engine.players.tuned import tuning_for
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
    public = view.public
    if public.guard is not None:
        return [public.guard]
    if view.role in (Role.GUARD, Role.SOLO):
        return [view.seat]
    cleared = {view.seat, *public.out, *_cleared_by_paying(public)}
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
    seats = suspects(view)
    if len(seats) == 1:
        return odds_from({seats[0]: 0.0})
    clues, weights = gather_clues(view.public), tuning_for(view.public.rules).suspicion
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
                mine.beat_emperor_at_all = 1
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
            ease = (1 - height) * _SETS_HELD[min(size, len(_SETS_HELD) - 1)]
    for seat, egg in public.eggs:
        clues[seat].egg_of_guard_rank += egg.rank is guard_rank
    clues[emperor] = Clues(is_emperor=1, log_cards_left=clues[emperor].log_cards_left)
    return clues
