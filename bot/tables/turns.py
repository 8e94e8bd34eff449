"""A move's effect on a table, whoever makes it."""

from collections.abc import Container
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from bot.tables import line, match, seating
from bot.tables.refusals import Reason, Refusal
from bot.tables.table import Table, TableState
from engine import Move, RuleError, apply, daily, seat_view
from engine.legal import must_pass
from engine.suits import with_random_suits
from storage.deals import Cause, TableDeal
from storage.documents.table import Closing, Presence, Standing

TIMEOUTS_BEFORE_AUTOPLAY = 2


class Turn(NamedTuple):
    """The question that a move answers: a seat's, at one step of one deal."""

    deal: int
    step: int
    seat: int


class Mover(Enum):
    """Who or what is to answer a turn."""

    PERSON = auto()
    COMPUTER = auto()
    AUTOPLAY = auto()
    AUTO_PASS = auto()
    FORCED_PASS = auto()  # the person is asked, and is passed for at their own usual pace

    @property
    def asks_the_person(self) -> bool:
        """Whether the seat's player is shown a prompt."""
        return self in (Mover.PERSON, Mover.FORCED_PASS)


def awaited(state: TableState, skipping: Container[int], paced: bool) -> dict[Turn, Mover]:
    """Returns each open turn and who is to answer it. Unless `paced`, no pass is slowed."""
    current = state.playing
    if current is None:
        return {}
    return {
        Turn(current.number, current.deal.step, index): _mover(
            state.table, current, index, skipping, paced
        )
        for index in current.deal.due
    }


def _mover(
    table: Table, current: TableDeal, index: int, skipping: Container[int], paced: bool
) -> Mover:
    seat = table.seats[index]
    if seat is None or seat.player is None:
        return Mover.COMPUTER
    if seat.presence is not Presence.HERE:
        return Mover.AUTOPLAY
    if table.paused:  # nothing is done for them, so they must be able to pass
        return Mover.PERSON
    if seat.player in skipping:
        return Mover.AUTO_PASS
    if table.settings.auto_pass and must_pass(seat_view(current.deal, index)):
        return Mover.FORCED_PASS if paced and len(table.people) > 1 else Mover.AUTO_PASS
    return Mover.PERSON


def open_deal(state: TableState, turn: Turn, person: int | None = None) -> TableDeal:
    """Returns the deal if it still asks this question, and of this person if one is named."""
    current = state.playing
    if not current or (current.number, current.deal.step) != (turn.deal, turn.step):
        raise Refusal(Reason.OUT_OF_DATE)
    if person is not None:
        if state.table.seat_of(person) != turn.seat:
            raise Refusal(Reason.NOT_YOUR_SEAT)
        if state.table.people[person].presence is Presence.LEFT:
            raise Refusal(Reason.HAS_LEFT)
    if turn.seat not in current.deal.due:
        raise Refusal(Reason.OUT_OF_DATE)
    return current


def make_move(state: TableState, turn: Turn, move: Move, cause: Cause, now: float) -> TableState:
    """Applies a move, with its effect on the seat's presence and, at the end, on the totals."""
    current = open_deal(state, turn)
    if state.table.is_over(now):
        return state.changed(closed=Closing.EXPIRED)
    if state.table.is_put_aside:
        state = state.changed(paused=False)
    if move.seat != turn.seat:
        raise Refusal(Reason.NOT_YOUR_SEAT)
    try:
        deal = apply(current.deal, move)
    except RuleError as error:
        raise Refusal(error.fault) from None
    seat = state.table.seats[turn.seat]
    person = seat.player if seat else None
    if seat and person is not None:
        if cause is Cause.PERSON and (seat.timeouts or seat.presence is not Presence.HERE):
            state = seating.come_back(state, person)
        elif cause is Cause.AUTOPLAY and turn.seat not in state.table.autoplayed:
            state = state.changed(autoplayed=(*state.table.autoplayed, turn.seat))
        elif cause is Cause.TIMEOUT:
            timeouts = seat.timeouts + 1
            presence = Presence.AWAY if timeouts >= TIMEOUTS_BEFORE_AUTOPLAY else seat.presence
            state = seating.with_player(state, person, timeouts=timeouts, presence=presence)
    current = TableDeal(current.number, current.owners, deal, now, cause, person)
    if deal.outcome:
        standings = _added(state.table.standings, current, deal.outcome.scores)
        state = state.changed(standings=standings, paused=False, end_votes=())
        state = state.changed(rising=line.rising_after(state.table, deal), got_up=())
        state = match.with_result(state, current)
        if not (state.table.closed or state.table.players_present or state.table.waiting):
            state = state.changed(closed=Closing.EMPTIED)
    return TableState(state.table, current)


def with_unreadable_suits(state: TableState, turn: Turn, move: Move, rng: Random) -> Move:
    """Draws a play's suits at random, though alike for everyone in a contest."""
    deal = open_deal(state, turn).deal
    if not move.cards:
        return move
    seed = daily.suit_seed(deal) if state.table.IS_CONTEST else rng.getrandbits(64)
    return with_random_suits(seat_view(deal, turn.seat), move, seed)


def _added(
    standings: tuple[Standing, ...], current: TableDeal, scores: tuple[int, ...]
) -> tuple[Standing, ...]:
    totals = {(standing.person, standing.seat): standing.points for standing in standings}
    for seat, (owner, points) in enumerate(zip(current.owners, scores, strict=True)):
        key = match.Scorer.of(owner, seat)
        totals[key] = totals.get(key, 0) + points
    return tuple(Standing(*key, points) for key, points in totals.items())
