"""A finished deal in words: who won, and why."""

from typing import NamedTuple

from bot.wording.roster import Roster
from bot.wording.terms import place_name, role_name, signed
from bot.wording.translator import Translator
from engine import Outcome, PublicView, Role
from engine.moves import SEATS
from engine.scoring import SHARES


class Points(NamedTuple):
    """Where a seat's points came from. The parts add up to its score."""

    places: int
    doubles: int  # what declaring, a rebellion and a redouble added
    eggs: int  # what they paid, and what they added by raising the stakes


def points_of(outcome: Outcome, seat: int) -> Points:
    """Splits a seat's score into its parts."""
    places = SHARES[outcome.roles[seat]] * outcome.base
    before_eggs = outcome.stake(seat) // outcome.egg_factor
    return Points(places, before_eggs - places, outcome.scores[seat] - before_eggs)


def verdict_text(t: Translator, view: PublicView) -> str:
    """Says which side won a finished deal."""
    outcome = _outcome(view)
    if outcome.void:
        return t("verdict-void")
    sweep = "-sweep" if outcome.sweep and outcome.unit else ""
    return t(f"verdict-{_winner(outcome)}{sweep}", game=view.rules.GAME)


def reasons_text(roster: Roster, view: PublicView) -> str:
    """Says where the emperor's side came, who therefore won, and what raised the stakes."""
    t, outcome, rules = roster.t, _outcome(view), view.rules
    if outcome.void:
        return t("why-void")
    side = [seat for seat in SEATS if outcome.roles[seat] is not Role.COMMONER]
    side.sort(key=lambda seat: seat != view.emperor)
    sentences = [
        t(
            "why-came" if outcome.places[seat] else "why-stayed",
            role=role_name(t, rules, outcome.roles[seat]),
            name=roster.seat(seat),
            place=place_name(t, rules, outcome.places[seat], "in-words"),
        )
        for seat in side
    ]
    verdict = t(f"so-{_winner(outcome)}", game=rules.GAME)
    sentences.append(t("why-so", ground=_ground(t, view, side), verdict=verdict))
    if outcome.unit and outcome.doubled:
        sentences.append(t("why-declared" if view.declared else "why-rebellion"))
    if outcome.unit and outcome.redoubled:
        sentences.append(t("why-redoubled"))
    if view.caught:
        names = roster.joined([roster.seat(seat) for seat in view.caught])
        sentences.append(t("why-were-caught", names=names))
    if outcome.unit and outcome.egg_factor > 1:
        sentences.append(t("why-egg-factor", factor=outcome.egg_factor))
    earners = [seat for seat in SEATS if outcome.egg_points[seat] > 0]
    if earners:
        paid = [f"{roster.seat(seat)} {signed(outcome.egg_points[seat])}" for seat in earners]
        sentences.append(t("why-eggs-paid", earners=roster.joined(paid)))
    return "\n".join(sentences)


def seats_by_place(view: PublicView) -> list[int]:
    """Returns the seats in finishing order, or none after a void deal."""
    places, shared = _outcome(view).places, len(view.out) + 1
    return [] if _outcome(view).void else sorted(SEATS, key=lambda seat: places[seat] or shared)


def _winner(outcome: Outcome) -> str:
    if outcome.unit > 0:
        return "solo" if Role.SOLO in outcome.roles else "emperor"
    return "commoners" if outcome.unit else "draw"


def _ground(t: Translator, view: PublicView, side: list[int]) -> str:
    """States the one fact that decided the deal under its scoring."""
    outcome, rules = _outcome(view), view.rules
    winner = _winner(outcome)
    if len(side) == 1:
        if view.emperor in view.caught:
            return t("ground-solo-caught")
        must_be_first = view.declared and not rules.OPEN_SOLO_DOUBLES
        return t(f"ground-solo-{'open' if must_be_first else rules.GAME}", winner=winner)
    if rules.options.get("scoring") == "catch":
        how = "catching" if {*side} <= {*view.out} else "outrun"
        return t(f"ground-{how}", winner=winner, count=len(SEATS) - len(view.out))
    places = [place for seat in side if (place := outcome.places[seat])]
    first, second = sorted(places) or (len(view.out) + 1, len(view.out) + 2)
    key = "ground-places" if places else "ground-shared"
    return t(key, winner=winner, first=first, second=second, total=first + second)


def _outcome(view: PublicView) -> Outcome:
    assert view.outcome is not None
    return view.outcome
