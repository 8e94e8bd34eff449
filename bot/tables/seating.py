"""Pure changes to who sits at a table. Each returns the next state or raises a `Refusal`."""

from dataclasses import replace
from typing import Any

from bot.tables import match
from bot.tables.line import MOST_IN_LINE, Offer, offers
from bot.tables.refusals import Reason, Refusal
from bot.tables.table import DAY_SECONDS, IDLE_SECONDS, TableState
from engine import RULE_SETS, Fault
from storage.documents.table import Closing, Presence, Seat

MOST_INVITED = 10
UNTIMED_TURN_SECONDS = 7 * DAY_SECONDS


def with_seat(state: TableState, index: int, seat: Seat | None) -> TableState:
    """Puts a seat at that index, or with None empties it."""
    seats = state.table.seats
    return state.changed(seats=(*seats[:index], seat, *seats[index + 1 :]))


def with_player(state: TableState, person: int, **fields: Any) -> TableState:
    """Sets fields of the seat that the person holds."""
    index = state.table.seat_of(person)
    if index is None:
        raise Refusal(Reason.NOT_SEATED)
    return with_seat(state, index, replace(state.table.people[person], **fields))


def join(state: TableState, person: int) -> TableState:
    """Gives the person their own seat, an open one or one offered, or else a place in line."""
    table = state.table
    if seat := table.people.get(person):
        if not (seat.abandoned or seat.blocked or seat.presence is Presence.KEPT):
            raise Refusal(Reason.ALREADY_SEATED)
        return _uninvited(with_player(come_back(state, person), person, blocked=False), person)
    if state.playing and person in state.playing.owners:
        return _occupy(state, person, state.playing.owners.index(person))
    if person in state.offered:
        return _accept(state, person)
    ahead = (*table.waiting, person).index(person)
    if not state.playing and ahead < len(table.open_seats):
        return _occupy(state, person, table.open_seats[ahead])
    if person in table.waiting:
        raise Refusal(Reason.ALREADY_WAITING)
    if ahead >= MOST_IN_LINE:
        raise Refusal(Reason.LINE_FULL)
    if table.deal_called:
        state = state.changed(sitting_out=(*all_but(table.sitting_out, person), person))
    return _uninvited(state, person).changed(waiting=(*table.waiting, person))


def let_lapse(state: TableState, offer: Offer) -> TableState:
    """Takes someone who has not answered out of the line, so that no later deal waits for them."""
    return leave(state, offer.person) if offer in offers(state) else state


def take_over(state: TableState, person: int, index: int) -> TableState:
    """Gives the person an abandoned seat mid-deal, unless they have seen another hand."""
    table = state.table
    seat = dict(enumerate(table.seats)).get(index)
    if not (state.playing and seat and seat.abandoned):
        raise Refusal(Reason.SEAT_NOT_ABANDONED)
    if person in (seat.player, state.playing.owners[index]):
        return join(state, person)
    if person in table.have_held:
        raise Refusal(Reason.ALREADY_HELD)
    state = _occupy(state.changed(have_held=(*table.have_held, person)), person, index)
    if table.waiting[:1] not in ((), (person,)):  # they may finish the deal, but not jump the line
        return state.changed(rising=(*table.rising, person))
    return state


def invite(state: TableState, person: int) -> TableState:
    """Remembers that someone asked for a seat, which is what makes their link work."""
    return state.changed(invited=(*all_but(state.table.invited, person), person)[-MOST_INVITED:])


def leave(state: TableState, person: int) -> TableState:
    """Frees the person's place or seat, which mid-deal a computer plays. An empty table closes."""
    table = state.table
    index = table.seat_of(person)
    if index is None:
        if person not in (*table.waiting, *table.invited):
            raise Refusal(Reason.NOT_SEATED)
        state = _out_of_line(state, person)
        return state if state.playing or not table.deals else _closed_if_empty(state)
    if state.playing:
        state = with_player(_uninvited(state, person), person, presence=Presence.LEFT)
        # With nobody left to resume it, a pause would hold the group's table for good.
        return state if state.table.players_present else state.changed(paused=False)
    return _closed_if_empty(with_seat(state, index, None))


def come_back(state: TableState, person: int) -> TableState:
    """Takes the person off autoplay."""
    return with_player(state, person, presence=Presence.HERE, timeouts=0)


def set_autoplay(state: TableState, person: int, on: bool) -> TableState:
    """Turns the person's autoplay on or off."""
    seat = state.table.people.get(person)
    if seat and seat.presence is Presence.LEFT:
        raise Refusal(Reason.HAS_LEFT)
    if person not in state.table.players_present:
        raise Refusal(Reason.NOT_SEATED)
    if on and not state.table.OFFERS_AUTOPLAY:
        raise Refusal(Reason.TURNED_OFF)
    if on and not state.playing:
        raise Refusal(Reason.NO_DEAL)
    return with_player(state, person, presence=Presence.AUTO) if on else come_back(state, person)


def set_blocked(state: TableState, person: int, blocked: bool) -> TableState:
    """Notes whether the bot can write to someone, who if not keeps a seat only mid-deal."""
    table = state.table
    index = table.seat_of(person)
    if index is not None and (state.playing or not table.IS_SHARED or not blocked):
        return with_player(state, person, blocked=blocked)
    if not blocked or (index is None and person not in table.waiting):
        return state
    if index is not None:
        state = with_seat(state, index, None)
    state = _out_of_line(state, person)
    return invite(state, person) if table.group_id else state


def set_paused(state: TableState, person: int, paused: bool) -> TableState:
    """Stops or restarts the clocks and the computers, at a player's word."""
    seat = state.table.people.get(person)
    if seat is None or seat.presence is Presence.LEFT:
        raise Refusal(Reason.NOT_SEATED)
    if not state.playing:
        raise Refusal(Reason.NO_DEAL)
    if state.table.paused == paused and seat.presence is not Presence.AWAY:
        raise Refusal(Reason.ALREADY_PAUSED if paused else Reason.NOT_PAUSED)
    if seat.presence is Presence.AWAY:
        state = come_back(state, person)
    return state.changed(paused=paused)


def choose_rules(state: TableState, person: int | None, rules: str) -> TableState:
    """Sets the next deal's rules, at a player's word."""
    if state.table.in_match:
        raise Refusal(Reason.MATCH_UNDER_WAY)
    if state.playing:
        raise Refusal(Reason.DEAL_IN_PROGRESS)
    match.check_may_set_rules(state, person)
    return with_rules(state, rules)


def with_rules(state: TableState, rules: str) -> TableState:
    """Sets the next deal's rules, unless a match has fixed them."""
    if rules not in RULE_SETS:
        raise Refusal(Fault.UNKNOWN_RULES)
    return state if state.table.in_match else state.changed(rules=rules)


def ask_to_end(state: TableState, person: int | None, now: float) -> TableState:
    """Closes the table if this person may, or in a deal or a match counts their vote."""
    table = state.table
    patience = IDLE_SECONDS + (table.settings.turn_seconds or UNTIMED_TURN_SECONDS)
    if now - state.active_at > patience or not table.people:
        return state.changed(closed=Closing.ENDED)
    if person is None or person not in (*table.players_present, table.host):
        raise Refusal(Reason.MAY_NOT_END)
    if not (state.playing or table.in_match) and table.host in (None, person):
        return state.changed(closed=Closing.ENDED)
    if person not in table.end_votes:
        state = state.changed(end_votes=(*table.end_votes, person))
    cast, needed = state.table.votes_to_end
    return state.changed(closed=Closing.ENDED) if cast >= needed else state


def _accept(state: TableState, person: int) -> TableState:
    """Whoever gets up for them goes to the back of the line, unless they are away."""
    table = state.table
    index = table.seats_for_the_line[0]
    state, holder = _occupy(state, person, index), table.players[index]
    if index not in table.free_seats and holder in table.players_present:
        return state.changed(waiting=(*state.table.waiting, holder), got_up=(*table.got_up, holder))
    return state


def _occupy(state: TableState, person: int, index: int) -> TableState:
    if person in state.table.got_up:  # and so is not asked to again
        state = state.changed(rising=all_but(state.table.rising, person))
    return with_seat(_out_of_line(state, person), index, Seat(person))


def _out_of_line(state: TableState, person: int) -> TableState:
    table = state.table
    waiting, booked = all_but(table.waiting, person), all_but(table.booked, person)
    return _uninvited(state, person).changed(waiting=waiting, booked=booked)


def _closed_if_empty(state: TableState) -> TableState:
    anyone = state.table.players_present or state.table.waiting
    return state if anyone else state.changed(closed=Closing.EMPTIED)


def _uninvited(state: TableState, person: int) -> TableState:
    return state.changed(invited=all_but(state.table.invited, person))


def all_but(people: tuple[int, ...], person: int) -> tuple[int, ...]:
    """Returns the people without this one, who need not be among them."""
    return tuple(other for other in people if other != person)
