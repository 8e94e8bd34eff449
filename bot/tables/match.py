"""Pure changes to a table's match. Each returns the next state or raises a `Refusal`."""

from dataclasses import replace

from bot.tables import seating
from bot.tables.refusals import Reason, Refusal
from engine import events
from engine.moves import SEATS
from storage.deals import TableDeal
from storage.documents.match import LONGEST_MATCH, Match, ScoredDeal
from storage.documents.table import Closing
from storage.tables import TableState


def with_length(state: TableState, length: int | None) -> TableState:
    """None for a table that just goes on."""
    if length is None:
        return seating.changed(state, match=None)
    if not 1 <= length <= LONGEST_MATCH:
        raise Refusal(Reason.MATCH_LENGTH)
    return seating.changed(state, match=replace(state.table.match or Match(length), length=length))


def choose_length(state: TableState, person: int, length: int | None) -> TableState:
    if state.table.deals:
        raise Refusal(Reason.MATCH_UNDER_WAY if state.table.match else Reason.OUT_OF_DATE)
    if person not in state.table.voters:
        raise Refusal(Reason.NOT_SEATED)
    return with_length(state, length)


def with_ready(state: TableState, person: int) -> TableState:
    """It counts only while a match waits for its people."""
    match = state.table.match
    if match is None or state.playing or not (state.table.deals or match.follows):
        return state
    return seating.changed(state, match=replace(match, ready=tuple({*match.ready, person})))


def all_are_ready(state: TableState) -> bool:
    table = state.table
    if table.match is None or table.closed or state.playing or table.not_ready:
        return False
    return any(person in table.match.ready for person in (*table.voters, *table.waiting))


def with_result(state: TableState, finished: TableDeal) -> TableState:
    """The last deal closes the table."""
    match, deal = state.table.match, finished.deal
    if match is None or deal.outcome is None or deal.outcome.void:
        return state
    scored = ScoredDeal(
        finished.number,
        finished.owners,
        deal.outcome.scores,
        deal.out[0] if deal.out else None,
        tuple(seat for seat in SEATS if deal.outcome.sweep and deal.outcome.stake(seat) > 0),
        None if deal.court.solo else deal.court.guard,
        _tricks_hidden(deal.events),
    )
    match = replace(match, scored=(*match.scored, scored))
    state = seating.changed(state, match=match, touched_at=finished.at)
    return seating.close(state, Closing.COMPLETED) if match.is_complete else state


def _tricks_hidden(happened: tuple[events.Event, ...]) -> int:
    """Whole tricks played before the guard was known."""
    for index, event in enumerate(happened):
        if type(event) is events.GuardRevealed:
            return max(0, events.trick_number(happened[:index]) - 1)
    return events.trick_number(happened)
