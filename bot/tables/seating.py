"""Pure changes to who sits at a table. Each returns the next state or raises a `Refusal`."""

from dataclasses import replace
from typing import Any

from bot.tables.refusals import Reason, Refusal
from engine import RULE_SETS, Fault
from storage.documents.table import Closing, Presence, Seat
from storage.tables import TableState

MOST_INVITED = 10
IDLE_SECONDS = 30 * 60
UNTIMED_TURN_SECONDS = 7 * 86400


def changed(state: TableState, **fields: Any) -> TableState:
    table = replace(state.table, **fields)
    return state if table == state.table else TableState(table, state.current)


def with_seat(state: TableState, index: int, seat: Seat | None) -> TableState:
    seats = state.table.seats
    return changed(state, seats=(*seats[:index], seat, *seats[index + 1 :]))


def with_player(state: TableState, person: int, **fields: Any) -> TableState:
    index = state.table.seat_of(person)
    if index is None:
        raise Refusal(Reason.NOT_SEATED)
    return with_seat(state, index, replace(state.table.people[person], **fields))


def seat_the_waiting(state: TableState) -> TableState:
    for person, index in zip(state.table.waiting, state.table.open_seats, strict=False):
        state = changed(with_seat(state, index, Seat(person)), waiting=state.table.waiting[1:])
    return state


def join(state: TableState, person: int) -> TableState:
    """Sit, get back one's seat from autoplay or from a newcomer, or reserve one."""
    table = state.table
    if seat := table.people.get(person):
        if not (seat.abandoned or seat.blocked or seat.presence is Presence.KEPT):
            raise Refusal(Reason.ALREADY_SEATED)
        return _uninvited(with_player(come_back(state, person), person, blocked=False), person)
    if state.playing and person in state.playing.owners:
        return _occupy(state, person, state.playing.owners.index(person))
    if person in table.waiting:
        raise Refusal(Reason.ALREADY_WAITING)
    if not table.has_room:
        raise Refusal(Reason.TABLE_FULL)
    state = changed(
        _uninvited(state, person),
        waiting=(*table.waiting, person),
        bumped=_less(table.bumped, person),
    )
    return state if state.playing else seat_the_waiting(state)


def take_over(state: TableState, person: int, index: int) -> TableState:
    table = state.table
    seat = dict(enumerate(table.seats)).get(index)
    if not (state.playing and seat and seat.abandoned):
        raise Refusal(Reason.SEAT_NOT_ABANDONED)
    if person in (seat.player, state.playing.owners[index]):
        return join(state, person)
    if person in table.have_held:
        raise Refusal(Reason.ALREADY_HELD)
    return _occupy(changed(state, have_held=(*table.have_held, person)), person, index)


def invite(state: TableState, person: int) -> TableState:
    """Remember that someone asked in the group, which is what makes their link work."""
    return changed(state, invited=(*_less(state.table.invited, person), person)[-MOST_INVITED:])


def check_invited(state: TableState, person: int) -> None:
    if person not in (*state.table.invited, *state.table.waiting):
        raise Refusal(Reason.NOT_INVITED)


def leave(state: TableState, person: int) -> TableState:
    table = state.table
    if table.daily and person in table.people:
        return changed(state, paused=True)
    index = table.seat_of(person)
    if index is None:
        if person not in (*table.waiting, *table.invited):
            raise Refusal(Reason.NOT_SEATED)
        return changed(_uninvited(state, person), waiting=_less(table.waiting, person))
    if state.playing:
        state = with_player(_uninvited(state, person), person, presence=Presence.LEFT)
        # With nobody left to resume it, a pause would hold the group's table for good.
        return state if state.table.voters else changed(state, paused=False)
    state = seat_the_waiting(with_seat(state, index, None))
    return state if state.table.voters else close(state, Closing.EMPTIED)


def come_back(state: TableState, person: int) -> TableState:
    return _without_excess(with_player(state, person, presence=Presence.HERE, timeouts=0))


def set_autoplay(state: TableState, person: int, on: bool) -> TableState:
    seat = state.table.people.get(person)
    if seat and seat.presence is Presence.LEFT:
        raise Refusal(Reason.HAS_LEFT)
    if person not in state.table.voters:
        raise Refusal(Reason.NOT_SEATED)
    if on and state.table.daily:
        raise Refusal(Reason.TURNED_OFF)
    if on and not state.playing:
        raise Refusal(Reason.NO_DEAL)
    return with_player(state, person, presence=Presence.AUTO) if on else come_back(state, person)


def set_blocked(state: TableState, person: int, blocked: bool) -> TableState:
    """Someone the bot cannot write to keeps a seat only while it holds cards."""
    table = state.table
    index = table.seat_of(person)
    if index is not None and (state.playing or table.daily or not blocked):
        return with_player(state, person, blocked=blocked)
    if not blocked or (index is None and person not in table.waiting):
        return state
    if index is not None:
        state = with_seat(state, index, None)
    return invite(changed(state, waiting=_less(table.waiting, person)), person)


def set_paused(state: TableState, person: int, paused: bool) -> TableState:
    seat = state.table.people.get(person)
    if seat is None or seat.presence is Presence.LEFT:
        raise Refusal(Reason.NOT_SEATED)
    if not state.playing:
        raise Refusal(Reason.NO_DEAL)
    if state.table.paused == paused and seat.presence is not Presence.AWAY:
        raise Refusal(Reason.ALREADY_PAUSED if paused else Reason.NOT_PAUSED)
    if seat.presence is Presence.AWAY:
        state = come_back(state, person)
    return changed(state, paused=paused)


def choose_rules(state: TableState, person: int | None, rules: str) -> TableState:
    if state.table.in_match:
        raise Refusal(Reason.MATCH_UNDER_WAY)
    if state.playing:
        raise Refusal(Reason.DEAL_IN_PROGRESS)
    if person not in state.table.voters:
        raise Refusal(Reason.NOT_SEATED)
    return with_rules(state, rules)


def with_rules(state: TableState, rules: str) -> TableState:
    if rules not in RULE_SETS:
        raise Refusal(Fault.UNKNOWN_RULES)
    return state if state.table.in_match else changed(state, rules=rules)


def ask_to_end(state: TableState, person: int | None, now: float) -> TableState:
    """A wish to close the table, from someone who is no admin."""
    table = state.table
    if table.daily:
        raise Refusal(Reason.DAILY_STAYS)
    patience = IDLE_SECONDS + (table.settings.turn_seconds or UNTIMED_TURN_SECONDS)
    if now - state.active_at > patience or not table.people:
        return close(state, Closing.ENDED)
    if person is None or person not in table.voters:
        raise Refusal(Reason.MAY_NOT_END)
    if not (state.playing or table.in_match):
        return close(state, Closing.ENDED)
    if person not in table.end_votes:
        state = changed(state, end_votes=(*table.end_votes, person))
    cast, needed = state.table.votes_to_end
    return close(state, Closing.ENDED) if cast >= needed else state


def close(state: TableState, why: Closing) -> TableState:
    return changed(state, closed=why)


def _occupy(state: TableState, person: int, index: int) -> TableState:
    table = state.table
    state = with_seat(_uninvited(state, person), index, Seat(person))
    waiting, bumped = _less(table.waiting, person), _less(table.bumped, person)
    return _without_excess(changed(state, waiting=waiting, bumped=bumped))


def _without_excess(state: TableState) -> TableState:
    """A seat that is played again can no longer be promised to someone else."""
    table, room = state.table, len(state.table.open_seats)
    bumped = (*table.bumped, *table.waiting[room:])[-MOST_INVITED:]
    return changed(state, waiting=table.waiting[:room], bumped=bumped)


def _uninvited(state: TableState, person: int) -> TableState:
    return changed(state, invited=_less(state.table.invited, person))


def _less(people: tuple[int, ...], person: int) -> tuple[int, ...]:
    return tuple(other for other in people if other != person)
