"""What happened at the table, an event at a time."""

from collections.abc import Sequence
from itertools import pairwise
from typing import assert_never

from bot.wording.cards import card_text, cards_text, egg_text
from bot.wording.plays import played_text
from bot.wording.roster import Roster
from bot.wording.terms import place_name
from bot.wording.translator import Translator
from engine import Card, Phase, events
from engine.cards import Rank
from engine.views import PublicView

Events = Sequence[events.Event]


def tricks(view: PublicView) -> list[Events]:
    """Returns the deal's events cut into the opening and each trick."""
    leads = [
        n for n, event in enumerate(view.events) if type(event) is events.Played and event.leads
    ]
    return [view.events[start:end] for start, end in pairwise([0, *leads, len(view.events)])]


def trick_title(t: Translator, number: int) -> str:
    """Returns the heading of a trick, where trick 0 is the opening."""
    return t("trick-title", number=number) if number else t("history-opening")


def event_text(roster: Roster, view: PublicView, event: events.Event) -> str:
    """Tells one public event in a line."""
    t, rules = roster.t, view.rules
    if isinstance(event, events.Played):
        return f"{roster.seat(event.seat)}  {played_text(t, view, event.seat, event.cards)}"
    if isinstance(event, events.Rebelled):
        return t("event-rebelled", names=roster.joined([roster.seat(seat) for seat in event.seats]))
    if isinstance(event, (events.Voided, events.Redoubled)):
        return t("event-voided" if isinstance(event, events.Voided) else "event-redoubled")
    name = roster.seat(event.seat)
    match event:
        case events.Passed():
            return t("event-passed", name=name)
        case events.WentOut():
            return t("event-out", name=name, place=place_name(t, rules, event.place, "in-words"))
        case events.GuardRevealed():
            how = "declared" if event.declared else "revealed"
            return t(f"event-{'solo' if event.solo else 'guard'}-{how}", name=name, game=rules.GAME)
        case events.Crowned():
            return t("event-crowned", name=name, game=rules.GAME)
        case events.Claimed():
            return t("event-claimed", name=name)
        case events.Yielded(added=Card() as added):
            return t("event-yielded-adding", name=name, card=card_text(t, added))
        case events.Yielded():
            reveals = rules.stages[Phase.THRONE].YIELD_REVEALS
            return t("event-abdicated" if reveals else "event-yielded", name=name)
        case events.Forced():
            return t("event-forced", name=name)
        case events.Caught():
            return t("event-caught", name=name, place=place_name(t, rules, event.place, "in-words"))
        case events.Called() if event.shown:
            return t("event-called-showing", name=name, cards=cards_text(t, event.shown))
        case events.Called():
            return t("event-called", name=name, card=card_text(t, event.card))
        case events.EggLaid():
            return t("event-egg", name=name, egg=egg_text(t, event.egg))
        case events.TributePaid():
            return t("event-tribute", name=name, receiver=roster.seat(event.receiver))
        case _:
            assert_never(event)


def opening_notes(roster: Roster, view: PublicView) -> list[str]:
    """Lists what was settled before the tricks, such as a claim, a call or eggs."""
    t, rules = roster.t, view.rules
    notes = []
    if view.added and view.phase is not Phase.TRICKS:
        notes.append(t("note-added", cards=cards_text(t, view.added)))
    if view.guard_card and view.guard_card.rank is Rank.TOP_JOKER:
        notes.append(t("note-top-joker", card=card_text(t, view.guard_card.unstarred)))
    elif view.guard is None and view.call:
        notes.append(t("note-called", card=card_text(t, view.call.card)))
    if view.claimed:
        notes.append(t("note-claimed"))
    elif view.declared:
        notes.append(t("note-declared", solo=str(view.guard == view.emperor), game=rules.GAME))
    if view.rebels:
        notes.append(t("note-rebellion"))
    if view.redoubled:
        notes.append(t("note-redoubled"))
    notes += [
        t("note-egg", name=roster.seat(seat), egg=egg_text(t, egg)) for seat, egg in view.eggs
    ]
    return notes


def answers_text(t: Translator, view: PublicView) -> str:
    """Says how many seats have answered, while several are asked at once."""
    return t(f"awaiting-{view.phase}", answered=view.answered, asked=len(view.asked))
