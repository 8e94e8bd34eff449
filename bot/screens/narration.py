"""A deal's public events as lines of text, and the line that sums up the table."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import assert_never

from bot.screens.cards import card_text, cards_text, egg_text
from bot.screens.cast import Cast, game_of, place_name
from bot.screens.layout import lines, wrapped
from engine import events
from engine.moves import SEATS
from engine.rules import Rules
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


def narrate(cast: Cast, rules: Rules, happened: Events) -> list[str]:
    """Passes in a row share a line."""
    told: list[str] = []
    for passing, alike in groupby(happened, key=lambda event: type(event) is events.Passed):
        each = [_line(cast, rules, event) for event in alike]
        told += [wrapped(cast.t, each, " · ")] if passing else each
    return told


def table_summary(cast: Cast, view: PublicView) -> str:
    """Each seat's mark and cards left, in the order of play, and what the opening changed."""
    t, rules = cast.t, view.rules
    entries = []
    for seat in SEATS if rules.clockwise else reversed(SEATS):
        marks = (
            "👑" * (seat == view.emperor)
            + "🛡" * (seat == view.guard)
            + "✊" * (seat in view.rebels)
        )
        if seat in view.out:
            holds = place_name(t, rules, view.out.index(seat) + 1)
        else:
            holds = t("cards-left", cards=view.counts[seat])
        entries.append(f"{marks}{cast.seat(seat)}\u00a0{holds}")
    notes = []
    if view.guard is None and view.guard_card != rules.GUARD_CARD:
        notes.append(t("note-called", card=card_text(t, view.guard_card)))
    if view.declared:
        notes.append(t("note-declared", solo=str(view.guard == view.emperor), game=game_of(rules)))
    if view.rebels:
        notes.append(t("note-rebellion"))
    notes += [t("note-egg", name=cast.seat(seat), egg=egg_text(t, egg)) for seat, egg in view.eggs]
    return lines(wrapped(t, entries, " | "), wrapped(t, notes, " · "))


def _line(cast: Cast, rules: Rules, event: events.Event) -> str:
    t = cast.t
    if isinstance(event, events.Rebelled):
        return t("event-rebelled", names=cast.joined([cast.seat(seat) for seat in event.seats]))
    name = cast.seat(event.seat)
    match event:
        case events.Passed():
            return t("event-passed", name=name)
        case events.Played():
            return f"{name}  {cards_text(t, rules, event.cards)}"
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
            return t("event-tribute", name=name, receiver=cast.seat(event.receiver))
        case _:
            assert_never(event)
