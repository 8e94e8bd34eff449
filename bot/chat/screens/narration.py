"""A deal's public events as lines of text, and a line for each seat."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import groupby

from bot.chat.screens.layout import wrapped
from bot.tables import Said
from bot.wording.events import Events, event_text, opening_notes
from bot.wording.plays import played_text
from bot.wording.roster import Roster
from bot.wording.terms import NEARLY_OUT, standing_text
from bot.wording.text import bold, joined, lines
from bot.wording.translator import Translator
from engine import PublicView, events
from engine.moves import SEATS


def narrate(roster: Roster, view: PublicView, happened: Events) -> list[str]:
    """Tells the events a line each, except that passes in a row share one."""
    told: list[str] = []
    for passing, alike in groupby(happened, key=lambda event: type(event) is events.Passed):
        each = [event_text(roster, view, event) for event in alike]
        told += [wrapped(each, " · ")] if passing else each
    return told


def seat_lines(
    roster: Roster, view: PublicView, said: Mapping[int, Said], reader: int | None = None
) -> str:
    """Lists the seats in playing order with each one's last move, and a `reader` last."""
    t, rules, seat = roster.t, view.rules, reader or 0
    order = [seat := rules.after(seat) for _ in SEATS]
    lasts = events.last_in_trick(view.events)
    shown, placed, turn = [], view.placed, view.turn
    for seat in order if reader is not None else (order[-1], *order[:-1]):
        marks = "▶️" * (seat == turn) + "👑" * (seat == view.emperor)
        marks += "🛡" * (seat == view.guard) + "✊" * (seat in view.rebels)
        name = t("seat-you") if seat == reader else roster.seat(seat)
        if roster.owners[seat] is None:
            name += t(f"face-{seat}")
        left = view.counts[seat]
        holding = (
            standing_text(t, view, seat, "in-words")
            if seat in placed
            else t("cards-left", cards=left)
        )
        last = view.events[lasts[seat]] if seat in lasts and seat != turn else None
        shown.append(
            _seat_line(
                f"{marks} {name}" if marks else name,
                holding,
                nearly_out=left <= NEARLY_OUT and seat not in placed,
                move=_last_move(t, view, last) if last else "",
                to_beat=last is view.top,
                phrase=t(f"phrase-{said[seat].words}") if seat in said else "",
            )
        )
    return lines(*shown, wrapped(opening_notes(roster, view), " · "))


@lru_cache(maxsize=4096)  # a move leaves most seats' lines as they were
def _seat_line(
    name: str, holding: str, nearly_out: bool, move: str, to_beat: bool, phrase: str
) -> str:
    holding = joined(" ", ["⚠️", bold(holding)]) if nearly_out else holding
    return joined(" 💬 ", [joined(" · ", [name, holding, bold(move) if to_beat else move]), phrase])


def _last_move(t: Translator, view: PublicView, event: events.Event) -> str:
    if isinstance(event, events.Played):
        return played_text(t, view, event.seat, event.cards)
    return t("seat-passed")
