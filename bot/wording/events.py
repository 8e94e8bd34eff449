"""What happened at the table, an event at a time."""

from collections.abc import Sequence
from itertools import pairwise
from typing import assert_never

from bot.wording.cards import card_text, egg_text
from bot.wording.plays import played_text
from bot.wording.roster import Roster
from bot.wording.terms import game_of, place_name
from engine import events
from engine.views import PublicView

Events = Sequence[events.Event]


def trick_bounds(view: PublicView) -> list[int]:
    """Where the opening (trick 0) and each trick start among the events, and where all end."""
    leads = [
        n for n, event in enumerate(view.events) if type(event) is events.Played and event.leads
    ]
    return [0, *leads, len(view.events)]


def tricks(view: PublicView) -> list[Events]:
    return [view.events[start:end] for start, end in pairwise(trick_bounds(view))]


def event_text(roster: Roster, view: PublicView, event: events.Event) -> str:
    t, rules = roster.t, view.rules
    if isinstance(event, events.Rebelled):
        return t("event-rebelled", names=roster.joined([roster.seat(seat) for seat in event.seats]))
    name = roster.seat(event.seat)
    match event:
        case events.Passed():
            return t("event-passed", name=name)
        case events.Played():
            return f"{name}  {played_text(t, view, event.seat, event.cards)}"
        case events.WentOut():
            return t("event-out", name=name, place=place_name(t, rules, event.place))
        case events.GuardRevealed():
            how = "declared" if event.declared else "revealed"
            return t(
                f"event-{'solo' if event.solo else 'guard'}-{how}", name=name, game=game_of(rules)
            )
        case events.Crowned():
            return t("event-crowned", name=name, game=game_of(rules))
        case events.Yielded():
            return t("event-yielded", name=name)
        case events.Called():
            return t("event-called", name=name, card=card_text(t, event.card))
        case events.EggLaid():
            return t("event-egg", name=name, egg=egg_text(t, event.egg))
        case events.TributePaid():
            return t("event-tribute", name=name, receiver=roster.seat(event.receiver))
        case _:
            assert_never(event)


def opening_notes(roster: Roster, view: PublicView) -> list[str]:
    """What the opening changed: a call, a declaration, a rebellion, eggs."""
    t, rules = roster.t, view.rules
    notes = []
    if view.guard is None and view.guard_card != rules.GUARD_CARD:
        notes.append(t("note-called", card=card_text(t, view.guard_card)))
    if view.declared:
        notes.append(t("note-declared", solo=str(view.guard == view.emperor), game=game_of(rules)))
    if view.rebels:
        notes.append(t("note-rebellion"))
    notes += [
        t("note-egg", name=roster.seat(seat), egg=egg_text(t, egg)) for seat, egg in view.eggs
    ]
    return notes
