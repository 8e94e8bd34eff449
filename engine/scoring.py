"""The result of a finished deal, with every step that led to each score."""

from dataclasses import dataclass

from engine.court import Court, Role
from engine.dealing import Debts
from engine.moves import SEATS
from engine.rules import Rules

SHARES = {Role.EMPEROR: 2, Role.GUARD: 1, Role.COMMONER: -1, Role.SOLO: 4}
BEST_UNIT = 3


@dataclass(frozen=True, slots=True)
class Outcome:
    """The result of a deal, with tuples by seat; `places` is None where the last are shared."""

    roles: tuple[Role, ...]
    places: tuple[int | None, ...]
    base: int
    doubled: bool
    egg_factor: int
    egg_points: tuple[int, ...]
    sweep: bool  # 通车: one side took all the places ahead of the other
    redoubled: bool = False
    void: bool = False  # 流局: nobody took the throne, so it scores and counts for nothing

    @property
    def unit(self) -> int:
        """What each commoner pays the emperor's side, after all doubling; negative if it lost."""
        return self.base * (1 + self.doubled) * (1 + self.redoubled) * self.egg_factor

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's points: its role's share of the unit, plus its egg points."""
        return tuple(self.stake(seat) + self.egg_points[seat] for seat in SEATS)

    def stake(self, seat: int) -> int:
        """Return what the seat won or lost by its side's result, without payments for eggs."""
        return SHARES[self.roles[seat]] * self.unit

    @property
    def debts(self) -> Debts:
        """The (payer, receiver) pairs that a next deal with tribute would start with."""
        listed = [seat for seat in SEATS for _ in range(abs(SHARES[self.roles[seat]]))]
        losers = [seat for seat in listed if self.stake(seat) < 0]
        winners = [seat for seat in listed if self.stake(seat) > 0]
        return tuple(zip(losers, winners, strict=True))


VOID = Outcome((Role.COMMONER,) * 5, (None,) * 5, 0, False, 1, (0,) * 5, False, void=True)


def score(
    rules: Rules, court: Court, out: tuple[int, ...], caught: tuple[int, ...] = ()
) -> Outcome:
    """Work out the result of a finished deal from the order in which seats were placed."""
    # Seats that still hold cards score alike in any order.
    left = [seat for seat in SEATS if seat not in out + caught]
    order = [*out, *left, *reversed(caught)]
    ranked = order if len(left) == 1 else out + caught
    places = sorted(order.index(seat) + 1 for seat in court.side)
    if court.solo and court.emperor in caught:
        places = [len(SEATS)]  # a solo who is caught loses, however many were caught before
    first = places[-1] == len(places)
    last = places[0] > len(SEATS) - len(places) and not (court.solo and len(left) > 1)
    egg_factor, egg_points = egg_terms(rules, court)
    return Outcome(
        roles=tuple(court.role(seat) for seat in SEATS),
        places=tuple(order.index(seat) + 1 if seat in ranked else None for seat in SEATS),
        base=rules.base_unit(court, places),
        doubled=rules.is_doubled(court),
        egg_factor=egg_factor,
        egg_points=egg_points,
        sweep=first or last,
        redoubled=court.redoubled,
    )


def egg_terms(rules: Rules, court: Court) -> tuple[int, tuple[int, ...]]:
    """Return what the eggs that were laid multiply the unit by, and what they pay each seat."""
    egg_factor, egg_points = 1, [0] * len(SEATS)
    for owner, egg in court.eggs:
        payment, factor = rules.egg_value(egg)
        egg_factor *= factor
        for seat in SEATS:
            egg_points[seat] += payment * (len(SEATS) - 1 if seat == owner else -1)
    return egg_factor, tuple(egg_points)


def plain_unit(
    rules: Rules, court: Court, out: tuple[int, ...], caught: tuple[int, ...]
) -> int | None:
    """Return the unit before all doubling, or None if these places do not end the deal.

    It is what computer players play for. In 保皇, an open solo's 6 counts as a 3 that is doubled.
    """
    if not rules.is_over(court, out, caught):
        return None
    return max(-BEST_UNIT, min(BEST_UNIT, score(rules, court, out, caught).base))
