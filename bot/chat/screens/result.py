"""A finished deal: who won and why, and each seat's place, role, points and cards."""

from collections.abc import Iterable

from bot.chat.screens.hand_text import hand_text
from bot.chat.screens.layout import wrapped
from bot.services.values import Standing
from bot.wording.results import reasons_text, seats_by_place, verdict_text
from bot.wording.roster import Roster
from bot.wording.terms import ROLE_MARKS, place_name, role_name, rules_name, signed
from bot.wording.text import lines, paragraphs, styled
from engine import PublicView


def result_text(roster: Roster, deal: str, view: PublicView) -> str:
    """Tells the result of a finished deal, under its name `deal`."""
    t = roster.t
    rules, verdict = rules_name(t, view.rules.name), verdict_text(t, view)
    return paragraphs(
        t("result-title", deal=deal, rules=rules, verdict=verdict),
        reasons_text(roster, view),
        lines(*(_row(roster, view, seat) for seat in seats_by_place(view))),
    )


def standings_text(roster: Roster, standings: Iterable[Standing]) -> str:
    """Lists each player's total at the table."""
    totals = (
        f"{roster.player(standing.person, standing.seat)}\u00a0{signed(standing.points)}"
        for standing in standings
    )
    return wrapped(totals, " · ")


def _row(roster: Roster, view: PublicView, seat: int) -> str:
    t, outcome, hands = roster.t, view.outcome, view.hands
    assert outcome is not None
    assert hands is not None
    role = outcome.roles[seat]
    row = t(
        "result-row",
        place=place_name(t, view.rules, outcome.places[seat]),
        name=roster.seat(seat),
        role=ROLE_MARKS[role] + role_name(t, view.rules, role),
        points=signed(outcome.scores[seat]),
    )
    if not hands[seat]:
        return row
    marked = [view.rules.EMPEROR_CARD, view.guard_card if seat == view.guard else None]
    return lines(row, styled("italic", hand_text(t, hands[seat], marked, t("result-left"))))
