"""A table's match: its ranking, and pure changes that return the next state or refuse."""

from dataclasses import replace
from typing import NamedTuple

from bot.tables.refusals import Reason, Refusal
from bot.tables.table import TableState
from engine import events
from engine.moves import SEATS
from storage.deals import TableDeal
from storage.documents.table import Closing, Match, ScoredDeal

LONGEST_MATCH = 24
USUAL_LENGTHS = (4, 8, 12)


class Scorer(NamedTuple):
    """Who gets a seat's points: a person, or the computers in that seat."""

    person: int | None
    seat: int | None

    @classmethod
    def of(cls, owner: int | None, seat: int) -> "Scorer":
        """Returns the scorer for a seat that was dealt to `owner`, or with None to a computer."""
        return cls(owner, seat if owner is None else None)


class Placing(NamedTuple):
    """A scorer's place in a match. `points` has None for each deal that they were not dealt."""

    rank: int
    scorer: Scorer
    total: int
    points: list[int | None]


def placings(match: Match) -> list[Placing]:
    """Ranks everyone who has scored in the match, first to last. Equal totals share a rank."""
    points: dict[Scorer, list[int | None]] = {}
    for index, deal in enumerate(match.scored):
        for seat, score in enumerate(deal.scores):
            scorer = Scorer.of(deal.owners[seat], seat)
            points.setdefault(scorer, [None] * len(match.scored))[index] = score
    totals = {scorer: sum(filter(None, each)) for scorer, each in points.items()}
    order = sorted(points, key=lambda scorer: (-totals[scorer], scorer.person is None))
    ranked = [totals[scorer] for scorer in order]
    return [Placing(1 + ranked.index(totals[s]), s, totals[s], points[s]) for s in order]


def with_length(state: TableState, length: int | None) -> TableState:
    """Makes the table a match of so many deals, or with None one that just goes on."""
    if length is None:
        return state.changed(match=None)
    if not 1 <= length <= LONGEST_MATCH:
        raise Refusal(Reason.MATCH_LENGTH)
    return state.changed(match=replace(state.table.match or Match(length), length=length))


def choose_length(state: TableState, person: int, length: int | None) -> TableState:
    """Sets the length in the lobby, at a player's word."""
    if state.table.deals:
        raise Refusal(Reason.MATCH_UNDER_WAY if state.table.match else Reason.OUT_OF_DATE)
    check_may_set_rules(state, person)
    return with_length(state, length)


def check_may_set_rules(state: TableState, person: int | None) -> None:
    """Refuses someone who may not choose the table's rules or length."""
    if not state.table.may_set_rules(person):
        raise Refusal(Reason.HOST_ONLY if state.table.host else Reason.NOT_SEATED)


def with_ready(state: TableState, person: int) -> TableState:
    """Counts the person as ready, if a match is waiting for its people."""
    match = state.table.match
    if match is None or state.playing or not (state.table.deals or match.follows):
        return state
    return state.changed(match=replace(match, ready=tuple({*match.ready, person})))


def all_are_ready(state: TableState) -> bool:
    """Whether a match's next deal has been asked for, and waits for nobody."""
    table = state.table
    if table.match is None or table.closed or state.playing or table.not_ready:
        return False
    return any(person in table.match.ready for person in table.players_present)


def with_result(state: TableState, finished: TableDeal) -> TableState:
    """Adds a finished deal to the match, and after the last one closes the table."""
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
        state.table.autoplayed,
    )
    match = replace(match, scored=(*match.scored, scored))
    state = state.changed(match=match, touched_at=finished.at)
    return state.changed(closed=Closing.COMPLETED) if len(match.scored) >= match.length else state


def _tricks_hidden(happened: tuple[events.Event, ...]) -> int:
    """Counts the whole tricks that were played before the guard was known."""
    for index, event in enumerate(happened):
        if type(event) is events.GuardRevealed:
            return max(0, events.trick_number(happened[:index]) - 1)
    return events.trick_number(happened)
