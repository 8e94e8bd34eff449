"""Talk, nudges, skipped tricks and who is looking: the part of a table that is not stored."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TypeVar

from bot.tables import talk
from bot.tables.refusals import Reason, Refusal
from bot.tables.table import TableState
from bot.tables.talk import Phrase, Said, Thing, Thrown, Typed
from engine import Move, events, public_view
from storage.deals import Cause, TableDeal
from storage.documents.table import Presence

_Talk = TypeVar("_Talk", Said, Typed, Thrown)


@dataclass(frozen=True, slots=True)
class Transient:
    """Holds what decides no score, and so may be lost at a restart. People go by their ids."""

    refreshes: int = 0
    looking: tuple[int, ...] = ()  # once for each device that a person looks from
    said: Mapping[int, Said] = field(default_factory=dict)
    skipping: frozenset[int] = frozenset()  # people who pass for the rest of this trick
    reminded: frozenset[int] = frozenset()  # seats whose time for this step is nearly up
    nudged: bool = False
    played_for: Mapping[int, Move] = field(default_factory=dict)  # by each one's last timeout
    typed: Mapping[int, Typed] = field(default_factory=dict)  # by person, unlike `said`
    thrown: Mapping[int, Thrown] = field(default_factory=dict)  # by person


def after_change(transient: Transient, old: TableState, new: TableState, now: float) -> Transient:
    """Drops what the change has made stale, and adds what follows from it."""
    before, current = old.playing, new.playing
    if current is before:
        return transient
    if not (current and before):
        return Transient(transient.refreshes, transient.looking)
    deal, table = current.deal, new.table
    said = _recent(transient.said, now)
    computers = [n for n, seat in enumerate(table.seats) if seat and seat.player is None]
    if computers and table.settings.talk and said.keys().isdisjoint(computers):
        remark = talk.remark(public_view(deal), len(before.deal.events), computers, table.id)
        said |= {remark[0]: Said(remark[1], now)} if remark else {}
    played_for = dict(transient.played_for)
    if current.person is not None and current.cause is Cause.TIMEOUT:
        played_for[current.person] = deal.moves[-1]
    elif current.cause is Cause.PERSON:
        played_for.pop(current.person or 0, None)
    same_step = deal.step == before.deal.step
    return Transient(
        transient.refreshes,
        transient.looking,
        said,
        transient.skipping if deal.top else frozenset(),
        transient.reminded if same_step else frozenset(),
        transient.nudged and same_step,
        played_for,
        _recent(transient.typed, now),
        _recent(transient.thrown, now),
    )


def with_look(transient: Transient, person: int, looking: bool) -> Transient:
    """Counts one more, or one fewer, of the devices from which the person looks at the table."""
    lookers = [*transient.looking]
    (lookers.append if looking else lookers.remove)(person)
    return replace(transient, looking=tuple(lookers))


def with_phrase(
    transient: Transient, state: TableState, person: int, words: Phrase, now: float
) -> Transient:
    """Has the person's seat say a phrase."""
    seat = _speaker(transient, state, person, now)
    return replace(transient, said={**transient.said, seat: Said(words, now)})


def with_typed(
    transient: Transient, state: TableState, person: int, text: str, now: float
) -> Transient:
    """Has the person say their own words, which count against the same rate as phrases."""
    _speaker(transient, state, person, now)
    typed = Typed(talk.one_line(text), now)
    return replace(transient, typed={**_recent(transient.typed, now), person: typed})


def with_throw(
    transient: Transient, state: TableState, person: int, thing: Thing, target: int, now: float
) -> Transient:
    """Has the person throw something at another seat that is taken."""
    if target == _sociable_seat(state, person) or state.table.seats[target] is None:
        raise Refusal(Reason.NOBODY_TO_THROW_AT)
    last = transient.thrown.get(person)
    if last and now - last.at < talk.SECONDS_BETWEEN_THROWS:
        raise Refusal(Reason.THROWING_TOO_FAST)
    thrown = Thrown(thing, target, now)
    return replace(transient, thrown={**_recent(transient.thrown, now), person: thrown})


def with_skip(
    transient: Transient, state: TableState, person: int, trick: tuple[int, int], on: bool
) -> Transient:
    """Starts or stops the person's passing for one trick, named by its deal and its number."""
    current, _ = _playing(state, person)
    if not on:
        return replace(transient, skipping=transient.skipping - {person})
    if not current.deal.top or trick != (current.number, events.trick_number(current.deal.events)):
        raise Refusal(Reason.OUT_OF_DATE)
    return replace(transient, skipping=transient.skipping | {person})


def with_nudge(transient: Transient, state: TableState, person: int) -> Transient:
    """Urges whoever is awaited. Its answer rests on public facts, and never on a hand."""
    current, own = _playing(state, person)
    turn = public_view(current.deal).turn
    others = [
        seat
        for index, seat in enumerate(state.table.seats)
        if index != own and turn in (None, index) and seat and seat.player is not None
    ]
    if state.table.on_hold or not any(seat.presence is Presence.HERE for seat in others):
        raise Refusal(Reason.NOBODY_TO_NUDGE)
    if transient.nudged:
        raise Refusal(Reason.ALREADY_NUDGED)
    return replace(transient, nudged=True)


def _recent(talked: Mapping[int, _Talk], now: float) -> dict[int, _Talk]:
    return {who: each for who, each in talked.items() if now - each.at < talk.SHOWN_SECONDS}


def _speaker(transient: Transient, state: TableState, person: int, now: float) -> int:
    seat = _sociable_seat(state, person)
    for last in (transient.said.get(seat), transient.typed.get(person)):
        if last and now - last.at < talk.SECONDS_BETWEEN_PHRASES:
            raise Refusal(Reason.TOO_TALKATIVE)
    return seat


def _sociable_seat(state: TableState, person: int) -> int:
    seat = _own_seat(state, person)
    if not state.table.settings.talk:
        raise Refusal(Reason.TURNED_OFF)
    return seat


def _own_seat(state: TableState, person: int) -> int:
    seat = state.table.seat_of(person)
    if seat is None or person not in state.table.players_present:
        raise Refusal(Reason.NOT_SEATED if seat is None else Reason.HAS_LEFT)
    return seat


def _playing(state: TableState, person: int) -> tuple[TableDeal, int]:
    seat = _own_seat(state, person)
    if not state.playing:
        raise Refusal(Reason.NO_DEAL)
    return state.playing, seat
