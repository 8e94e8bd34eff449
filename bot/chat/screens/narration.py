"""A deal's public events as lines of text, and the line that sums up the table."""

from itertools import groupby

from bot.chat.screens.layout import wrapped
from bot.wording.events import Events, event_text, opening_notes
from bot.wording.markup import lines
from bot.wording.roster import Roster
from bot.wording.terms import place_name
from engine import events
from engine.moves import SEATS
from engine.rules import Rules
from engine.views import PublicView


def narrate(roster: Roster, rules: Rules, happened: Events) -> list[str]:
    """Passes in a row share a line."""
    told: list[str] = []
    for passing, alike in groupby(happened, key=lambda event: type(event) is events.Passed):
        each = [event_text(roster, rules, event) for event in alike]
        told += [wrapped(roster.t, each, " · ")] if passing else each
    return told


def table_summary(roster: Roster, view: PublicView) -> str:
    """Each seat's mark and cards left, in the order of play, and what the opening changed."""
    t, rules = roster.t, view.rules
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
        entries.append(f"{marks}{roster.seat(seat)}\u00a0{holds}")
    return lines(wrapped(t, entries, " | "), wrapped(t, opening_notes(roster, view), " · "))
