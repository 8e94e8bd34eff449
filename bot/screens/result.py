"""A finished deal: every role, and how each score came about."""

from collections.abc import Iterable

from bot.screens.cast import ROLE_MARKS, Cast, game_of, place_name, role_name, rules_name
from bot.screens.layout import lines, paragraphs, signed, wrapped
from engine.court import Role
from engine.moves import SEATS
from engine.scoring import SHARES, Outcome
from engine.views import PublicView
from storage.documents import Standing

MOST_STANDINGS = 15


def result_text(cast: Cast, number: int, view: PublicView) -> str:
    t, outcome = cast.t, view.outcome
    assert outcome is not None
    verdict = "draw" if not outcome.unit else "emperor" if outcome.unit > 0 else "commoners"
    if outcome.unit > 0 and Role.SOLO in outcome.roles:
        verdict = "solo"
    if outcome.sweep and outcome.unit:
        verdict += "-sweep"
    title = t(
        "result-title",
        number=number,
        rules=rules_name(t, view.rules.name),
        verdict=t(f"verdict-{verdict}", game=game_of(view.rules)),
    )
    by_place = sorted(SEATS, key=lambda seat: outcome.places[seat] or len(SEATS))
    rows = [_row(cast, view, outcome, seat) for seat in by_place]
    return paragraphs(title, lines(*rows), _working(cast, view, outcome, by_place))


def top_standings(standings: Iterable[Standing]) -> list[Standing]:
    return sorted(standings, key=lambda standing: -standing.points)[:MOST_STANDINGS]


def standings_text(cast: Cast, standings: Iterable[Standing]) -> str:
    totals = (
        f"{cast.player(standing.person, standing.seat)}\u00a0{signed(standing.points)}"
        for standing in top_standings(standings)
    )
    return wrapped(cast.t, totals, " · ")


def _row(cast: Cast, view: PublicView, outcome: Outcome, seat: int) -> str:
    t, role = cast.t, outcome.roles[seat]
    working = f"{signed(SHARES[role]).lstrip('+')}×{_factor(outcome.unit)}"
    if view.eggs:
        working = t("result-with-eggs", stake=working, eggs=signed(outcome.egg_points[seat]))
    return t(
        "result-row",
        place=place_name(t, view.rules, outcome.places[seat]),
        name=cast.seat(seat),
        role=ROLE_MARKS[role] + role_name(t, view.rules, role),
        points=signed(outcome.scores[seat]),
        working=working,
    )


def _working(cast: Cast, view: PublicView, outcome: Outcome, by_place: list[int]) -> str:
    t, game = cast.t, game_of(view.rules)
    side = [seat for seat in by_place if outcome.roles[seat] is not Role.COMMONER]
    taken = [outcome.places[seat] for seat in side]
    if taken == [None, None]:  # they share the last two
        taken = [len(SEATS) - 1, len(SEATS)]
    places = cast.joined([place_name(t, view.rules, place) for place in taken])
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
