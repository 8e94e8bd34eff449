"""Solves the last cards of a deal exactly, with all hands open: alpha-beta, with a table."""

from engine.court import Court
from engine.legal import plays_from
from engine.moves import SEATS
from engine.players.endings import Seats, endings_for, rivals_of
from engine.plays import Ranks, Shape
from engine.rules import Rules

Hands = tuple[Ranks, ...]
Position = tuple[Hands, Seats, Seats, int, Shape | None, Seats]
"""Hands, seats out, seats caught, the seat that played last, its play, and who may still answer.

Without a play, that seat is to lead.
"""
_Play = tuple[Shape, Ranks]  # and the hand that it leaves

_ANY = 1 << 30
_FEW_SEATS = 3  # with more, listing the endings costs more than it saves
_WORK_OF_LISTING, _WORK_OF_A_PLAY = 3, 1


class OutOfWork(Exception):
    pass


class Effort:
    """The work left for one decision, and the plays listed so far. A unit is one position."""

    def __init__(self, rules: Rules, work: int) -> None:
        self.rules, self.work = rules, work
        self._plays: dict[tuple[Ranks, Shape | None], list[_Play]] = {}

    def plays(self, hand: Ranks, top: Shape | None) -> list[_Play]:
        """Those that leave the fewest ranks first, since they are most often best."""
        if (found := self._plays.get((hand, top))) is None:
            found = [self.play(hand, ranks) for ranks in plays_from(self.rules, hand, top)]
            found.sort(key=lambda play: (len({*play[1]}), play[0].power))
            self._plays[hand, top] = found
            self.work -= _WORK_OF_LISTING + _WORK_OF_A_PLAY * len(found)
        return found

    def play(self, hand: Ranks, ranks: Ranks) -> _Play:
        shape, rest = self.rules.shape(ranks), [*hand]
        assert shape is not None
        for rank in ranks:
            rest.remove(rank)
        return shape, tuple(rest)


class Solver:
    """For one way that the roles could lie. Values are units won by the emperor's side."""

    def __init__(self, court: Court, effort: Effort) -> None:
        self._effort, self._side = effort, court.side
        self._clockwise, self._kept = effort.rules.clockwise, effort.rules.kept
        self._endings = endings_for(effort.rules, court)
        self._bounds: dict[Position, tuple[int, int]] = {}

    def value(self, position: Position, ranks: Ranks) -> int:
        """After the seat that is due plays these ranks, or passes. May raise `OutOfWork`."""
        hands, _, _, last, top, waiting = position
        play = self._effort.play(hands[waiting[0] if top else last], ranks) if ranks else None
        return self._search(self._after(position, play), -_ANY, _ANY)

    def _after(self, position: Position, play: _Play | None) -> Position:
        hands, out, caught, last, top, waiting = position
        if play is None:
            if len(waiting) > 1:
                return hands, out, caught, last, top, waiting[1:]
            leader = last if hands[last] else rivals_of(self._clockwise, out + caught)[last][0]
            return hands, out, caught, leader, None, ()
        seat, (shape, rest) = waiting[0] if top else last, play
        if top and self._kept.is_caught(hands[last]):
            caught = (*caught, last)
        if not rest:
            out = (*out, seat)
        hands = (*hands[:seat], rest, *hands[seat + 1 :])
        return hands, out, caught, seat, shape, rivals_of(self._clockwise, out + caught)[seat]

    def _search(self, position: Position, floor: int, ceiling: int) -> int:
        """Exact if it lies between the two; otherwise only as far beyond one as is proven."""
        hands, out, caught, last, top, waiting = position
        least, most = self._bounds.get(position) or self._span(out, caught)
        if least == most or least >= ceiling:
            return least
        if most <= floor:
            return most
        effort = self._effort
        effort.work -= 1
        if effort.work < 0:
            raise OutOfWork
        seat = waiting[0] if top else last
        plays: list[_Play | None] = [*effort.plays(hands[seat], top)]
        for_emperor = seat in self._side
        if top:
            plays.insert(0 if for_emperor == (last in self._side) else len(plays), None)
        low, high = floor, ceiling = max(floor, least), min(ceiling, most)
        best = -_ANY if for_emperor else _ANY
        for play in plays:
            value = self._search(self._after(position, play), low, high)
            if for_emperor and value > best:
                best, low = value, max(low, value)
            elif not for_emperor and value < best:
                best, high = value, min(high, value)
            if low >= high:
                break
        self._bounds[position] = best if best > floor else least, best if best < ceiling else most
        return best

    def _span(self, out: Seats, caught: Seats) -> tuple[int, int]:
        if len(out + caught) + _FEW_SEATS >= len(SEATS):
            return self._endings.span(out, caught)
        unit = self._endings.unit_if_over(out, caught)
        return (-_ANY, _ANY) if unit is None else (unit, unit)
