"""A finished deal: every role, and how each score came about."""

from collections.abc import Iterable

from bot.chat.screens.layout import wrapped
from bot.wording.markup import lines, paragraphs
from bot.wording.results import verdict_text
from bot.wording.roster import Roster
from bot.wording.terms import ROLE_MARKS, game_of, place_name, role_name, rules_name, signed
from engine.court import Role
from engine.moves import SEATS
from engine.scoring import SHARES, Outcome
from engine.views import PublicView
from storage.documents.table import Standing


def result_text(roster: Roster, number: int, view: PublicView) -> str:
    t, outcome = roster.t, view.outcome
    assert outcome is not None
    title = t(
        "result-title",
        number=number,
        rules=rules_name(t, view.rules.name),
        verdict=verdict_text(t, view),
    )
    by_place = sorted(SEATS, key=lambda seat: outcome.places[seat] or len(SEATS))
    rows = [_row(roster, view, outcome, seat) for seat in by_place]
    return paragraphs(title, lines(*rows), _working(roster, view, outcome, by_place))


def standings_text(roster: Roster, standings: Iterable[Standing]) -> str:
    totals = (
        f"{roster.player(standing.person, standing.seat)}\u00a0{signed(standing.points)}"
        for standing in standings
    )
    return wrapped(roster.t, totals, " · ")


def _row(roster: Roster, view: PublicView, outcome: Outcome, seat: int) -> str:
    t, role = roster.t, outcome.roles[seat]
    working = f"{signed(SHARES[role]).lstrip('+')}×{_factor(outcome.unit)}"
    if view.eggs:
        working = t("result-with-eggs", stake=working, eggs=signed(outcome.egg_points[seat]))
    return t(
        "result-row",
        place=place_name(t, view.rules, outcome.places[seat]),
        name=roster.seat(seat),
        role=ROLE_MARKS[role] + role_name(t, view.rules, role),
        points=signed(outcome.scores[seat]),
        working=working,
    )


def _working(roster: Roster, view: PublicView, outcome: Outcome, by_place: list[int]) -> str:
    t, game = roster.t, game_of(view.rules)
    side = [seat for seat in by_place if outcome.roles[seat] is not Role.COMMONER]
    taken = [outcome.places[seat] for seat in side]
    if taken == [None, None]:  # they share the last two
        taken = [len(SEATS) - 1, len(SEATS)]
    places = roster.joined([place_name(t, view.rules, place) for place in taken])
    steps = [t("unit-base", base=signed(outcome.base), places=places, game=game)]
    if outcome.doubled:
        steps.append(t("unit-declared" if view.declared else "unit-rebellion"))
    if outcome.egg_factor > 1:
        steps.append(t("unit-eggs", factor=outcome.egg_factor))
    if len(steps) > 1:
        steps.append(f"= {signed(outcome.unit)}")
    shares = t("shares-solo" if len(side) == 1 else "shares", game=game)
    return lines(" ".join(steps), shares)


def _factor(number: int) -> str:
    return f"({signed(number)})" if number < 0 else str(number)
