"""What each order of finishing is worth, asked of the engine once and then remembered."""

from functools import cache, lru_cache

from engine.court import Court
from engine.moves import SEATS
from engine.rules import Rules
from engine.scoring import plain_unit

Seats = tuple[int, ...]


class Endings:
    """Units are those won by the emperor's side, as in `plain_unit`."""

    def __init__(self, rules: Rules, court: Court) -> None:
        self._rules, self._court = rules, court
        self._units: dict[tuple[Seats, Seats], int | None] = {}
        self._spans: dict[tuple[Seats, Seats], tuple[int, int]] = {}

    def unit_if_over(self, out: Seats, caught: Seats) -> int | None:
        if (key := (out, caught)) not in self._units:
            self._units[key] = plain_unit(self._rules, self._court, *key)
        return self._units[key]

    def span(self, out: Seats, caught: Seats) -> tuple[int, int]:
        """The least and the most that can still come of it."""
        if (unit := self.unit_if_over(out, caught)) is not None:
            return unit, unit
        if (out, caught) not in self._spans:
            playing = [seat for seat in SEATS if seat not in out + caught]
            spans = [self.span((*out, seat), caught) for seat in playing]
            if self._rules.kept.catches:
                spans += [self.span(out, (*caught, seat)) for seat in playing]
            self._spans[out, caught] = min(spans)[0], max(most for _, most in spans)
        return self._spans[out, caught]


endings_for = lru_cache(maxsize=256)(Endings)


@cache
def rivals_of(clockwise: bool, out: Seats) -> tuple[Seats, ...]:
    """For each seat, the others still in play, in the order they answer it."""
    step = 1 if clockwise else -1
    around = ([(seat + step * gap) % len(SEATS) for gap in SEATS[1:]] for seat in SEATS)
    return tuple(tuple(other for other in others if other not in out) for others in around)
