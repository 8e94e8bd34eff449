"""A finished deal in words: who won, and why."""

from bot.wording.roster import Roster
from bot.wording.terms import place_name, role_name, signed
from bot.wording.translator import Translator
from engine import Outcome, PublicView, Role
from engine.moves import SEATS


def verdict_text(t: Translator, view: PublicView) -> str:
    """Says which side won a finished deal."""
    outcome = _outcome(view)
    if outcome.void:
        return t("verdict-void")
    verdict = "draw" if not outcome.unit else "emperor" if outcome.unit > 0 else "commoners"
    if outcome.unit > 0 and Role.SOLO in outcome.roles:
        verdict = "solo"
    if outcome.sweep and outcome.unit:
        verdict += "-sweep"
    return t(f"verdict-{verdict}", game=view.rules.GAME)


def reasons_text(roster: Roster, view: PublicView) -> str:
    """Says where the emperor's side came and what raised the stakes, a sentence a line."""
    t, outcome, rules = roster.t, _outcome(view), view.rules

    if outcome.void:
        return t("why-void")

    def came(seat: int) -> str:
        place = outcome.places[seat]
        return t(
            "why-came" if place else "why-stayed",
            role=role_name(t, rules, outcome.roles[seat]),
            name=roster.seat(seat),
            place=place_name(t, rules, place),
        )

    guard = view.emperor if view.guard is None else view.guard
    if guard == view.emperor:
        sentences = [t("why-solo", emperor=came(guard))]
    else:
        sentences = [t("why-partner", came=came(seat)) for seat in (view.emperor, guard)]
        places = [outcome.places[seat] or 0 for seat in (view.emperor, guard)]
        if rules.options.get("scoring") == "catch":
            caught = sum(view.counts[seat] > 0 for seat in SEATS)
            if not (view.counts[view.emperor] or view.counts[guard]):
                sentences.append(t("why-caught", caught=caught))
        elif all(places):
            sentences.append(t("why-places", total=sum(places)))
    if outcome.unit and outcome.doubled:
        sentences.append(t("why-declared" if view.declared else "why-rebellion"))
    if outcome.unit and outcome.redoubled:
        sentences.append(t("why-redoubled"))
    if guard == view.emperor and guard in view.caught:
        sentences.append(t("why-solo-caught"))
    elif view.declared and guard == view.emperor and not outcome.doubled:
        sentences.append(t("why-claim" if view.claimed else "why-open-solo"))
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


def _outcome(view: PublicView) -> Outcome:
    assert view.outcome is not None
    return view.outcome
