"""The line for a seat: who gets up for it, and what is offered to whom, and for how long."""

from dataclasses import dataclass

from bot.tables.match import placings
from bot.tables.table import Table, TableState
from engine import Deal
from engine.moves import SEATS
from storage.documents.table import Match

MOST_IN_LINE = 10
OFFER_SECONDS, BOOKED_SECONDS = 60, 300


@dataclass(frozen=True)
class Offer:
    """A seat that is someone's if they accept in time, after so many deals."""

    after: int
    person: int
    seconds: int


def offers(state: TableState) -> list[Offer]:
    """Returns the open offers."""
    table = state.table
    return [
        Offer(table.deals, person, seconds_to_accept(table, person)) for person in state.offered
    ]


def seconds_to_accept(table: Table, person: int) -> int:
    """Returns how long an offer stands: longer if booked, but not once the deal is called."""
    return BOOKED_SECONDS if person in table.booked and not table.deal_called else OFFER_SECONDS


def rising_after(table: Table, deal: Deal) -> tuple[int, ...]:
    """Returns who gives up a seat after this finished deal, in the order in which they are asked.

    Whoever took a seat over ahead of the line comes first. Then come the losers, the last out
    first, or after a draw the one who has sat longest. In a match no loser gets up.
    """
    outcome = deal.outcome
    if outcome is None or outcome.void or table.match or not table.settings.rotation:
        return table.rising
    losers = sorted(
        (seat for seat in SEATS if outcome.stake(seat) < 0),
        key=lambda seat: (_rank_of(deal, seat), len(deal.hands[seat])),
        reverse=True,
    )
    people = [table.players[seat] for seat in losers]
    if not losers and (present := table.players_present):
        people = [max(present, key=lambda person: table.people[person].deals_sat)]
    return tuple(dict.fromkeys([*table.rising, *filter(None, people)]))


def rising_after_match(match: Match) -> tuple[int, ...]:
    """Returns who gives up a seat in a rematch: those behind, last first, or else the last."""
    people = [each for each in reversed(placings(match)) if each.scorer.person]
    behind = [each for each in people if each.total < 0] or people[:1]
    return tuple(each.scorer.person for each in behind if each.scorer.person)


def _rank_of(deal: Deal, seat: int) -> float:
    """Those left holding cards come after all who went out, and before any who were caught."""
    place = deal.outcome.places[seat] if deal.outcome else None
    return place or len(deal.out) + 0.5
