"""What goes on beside a table's stored state. It decides no score, so a restart may forget it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from bot.tables import talk
from bot.tables.refusals import Reason, Refusal
from bot.tables.talk import Phrase, Said
from engine import Move, events, public_view
from storage.deals import Cause, TableDeal
from storage.documents.table import Presence
from storage.tables import TableState


@dataclass(frozen=True, slots=True)
class Asides:
    """Seats are by number, and people by id."""

    refreshes: int = 0
    looking: tuple[int, ...] = ()
    """Once for each device that a person looks from."""
    said: Mapping[int, Said] = field(default_factory=dict)
    skipping: frozenset[int] = frozenset()
    """People who pass for the rest of this trick."""
    reminded: frozenset[int] = frozenset()
    """Seats whose time for this step is nearly up."""
    nudged: bool = False
    played_for: Mapping[int, Move] = field(default_factory=dict)
    """What each person's last timeout did, until they move again."""


def after_change(asides: Asides, old: TableState, new: TableState, now: float) -> Asides:
    """Drops what the change has made stale, and adds what follows from it."""
    before, current = old.playing, new.playing
    if current is before:
        return asides
    if not (current and before):
        return Asides(asides.refreshes, asides.looking)
    deal, table = current.deal, new.table
    said = {seat: each for seat, each in asides.said.items() if now - each.at < talk.SHOWN_SECONDS}
    computers = [n for n, seat in enumerate(table.seats) if seat and seat.player is None]
    if computers and table.settings.talk and said.keys().isdisjoint(computers):
        remark = talk.remark(public_view(deal), len(before.deal.events), computers, table.id)
        said |= {remark[0]: Said(remark[1], now)} if remark else {}
    played_for = dict(asides.played_for)
    if current.person is not None and current.cause is Cause.TIMEOUT:
        played_for[current.person] = deal.moves[-1]
    elif current.cause in (Cause.PERSON, Cause.AUTOPLAY):
        played_for.pop(current.person or 0, None)
    same_step = deal.step == before.deal.step
    return Asides(
        asides.refreshes,
        asides.looking,
        said,
        asides.skipping if deal.top else frozenset(),
        asides.reminded if same_step else frozenset(),
        asides.nudged and same_step,
        played_for,
    )


def with_look(asides: Asides, person: int, looking: bool) -> Asides:
    lookers = [*asides.looking]
    (lookers.append if looking else lookers.remove)(person)
    return replace(asides, looking=tuple(lookers))


def with_phrase(
    asides: Asides, state: TableState, person: int, words: Phrase, now: float
) -> Asides:
    _, seat = _playing(state, person)
    if not state.table.settings.talk:
        raise Refusal(Reason.TURNED_OFF)
    last = asides.said.get(seat)
    if last and now - last.at < talk.SECONDS_BETWEEN_PHRASES:
        raise Refusal(Reason.TOO_TALKATIVE)
    return replace(asides, said={**asides.said, seat: Said(words, now)})


def with_skip(
    asides: Asides, state: TableState, person: int, trick: tuple[int, int], on: bool
) -> Asides:
    """`trick` is a deal's number and one of its tricks, counted from 1."""
    current, _ = _playing(state, person)
    if not on:
        return replace(asides, skipping=asides.skipping - {person})
    if not current.deal.top or trick != (current.number, events.trick_number(current.deal.events)):
        raise Refusal(Reason.OUT_OF_DATE)
    return replace(asides, skipping=asides.skipping | {person})


def with_nudge(asides: Asides, state: TableState, person: int) -> Asides:
    """Its answer rests on public facts alone: not on who is awaited, or on who can only pass."""
    current, own = _playing(state, person)
    turn = public_view(current.deal).turn
    others = [
        seat
        for index, seat in enumerate(state.table.seats)
        if index != own and turn in (None, index) and seat and seat.player is not None
    ]
    if state.table.on_hold or not any(seat.presence is Presence.HERE for seat in others):
        raise Refusal(Reason.NOBODY_TO_NUDGE)
    if asides.nudged:
        raise Refusal(Reason.ALREADY_NUDGED)
    return replace(asides, nudged=True)


def _playing(state: TableState, person: int) -> tuple[TableDeal, int]:
    seat = state.table.seat_of(person)
    if seat is None or person not in state.table.voters:
        raise Refusal(Reason.NOT_SEATED if seat is None else Reason.HAS_LEFT)
    if not state.playing:
        raise Refusal(Reason.NO_DEAL)
    return state.playing, seat
