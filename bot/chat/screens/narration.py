"""A deal's public events as lines of text, and a line for each seat."""

from collections.abc import Mapping
from itertools import groupby

from bot.chat.screens.layout import wrapped
from bot.tables import Said
from bot.wording.events import Events, event_text, opening_notes
from bot.wording.plays import played_text
from bot.wording.roster import Roster
from bot.wording.terms import NEARLY_OUT, standing_text
from bot.wording.text import bold, joined, lines
from engine import PublicView, events
from engine.moves import SEATS


def narrate(roster: Roster, view: PublicView, happened: Events) -> list[str]:
    """Passes in a row share a line."""
    told: list[str] = []
    for passing, alike in groupby(happened, key=lambda event: type(event) is events.Passed):
        each = [event_text(roster, view, event) for event in alike]
        told += [wrapped(each, " · ")] if passing else each
    return told


def seat_lines(
    roster: Roster, view: PublicView, said: Mapping[int, Said], reader: int | None = None
) -> str:
    """In the order of play. A `reader` comes last, and is also told what each seat last did."""
    t, rules, seat = roster.t, view.rules, reader or 0
    order = [seat := rules.after(seat) for _ in SEATS]
    lasts = {} if reader is None else events.last_in_trick(view.events)
    shown = []
    for seat in order if reader is not None else (order[-1], *order[:-1]):
        marks = "▶️" * (seat == view.turn) + "👑" * (seat == view.emperor)
        marks += "🛡" * (seat == view.guard) + "✊" * (seat in view.rebels)
        name = t("seat-you") if seat == reader else roster.seat(seat)
        if roster.owners[seat] is None:
            name += t(f"face-{seat}")
        parts = [f"{marks} {name}" if marks else name, _holding(roster, view, seat)]
        if seat in lasts and seat != view.turn:
            parts.append(_last_move(roster, view, view.events[lasts[seat]]))
        line = joined(" · ", parts)
        shown.append(
            joined(" 💬 ", [line, t(f"phrase-{said[seat].words}")]) if seat in said else line
        )
    return lines(*shown, wrapped(opening_notes(roster, view), " · "))


def _holding(roster: Roster, view: PublicView, seat: int) -> str:
    if seat in view.placed:
        return standing_text(roster.t, view, seat)
    left = roster.t("cards-left", cards=view.counts[seat])
    return joined(" ", ["⚠️", bold(left)]) if view.counts[seat] <= NEARLY_OUT else left


def _last_move(roster: Roster, view: PublicView, event: events.Event) -> str:
    if not isinstance(event, events.Played):
        return roster.t("seat-passed")
    text = played_text(roster.t, view, event.seat, event.cards)
    return bold(text) if event is view.top else text
