"""Every play of a deal in one text: the earlier tricks folded away, and under them the latest."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.chat.api.screen import length
from bot.chat.screens.layout import QUOTE_COLUMNS, wrapped
from bot.wording.events import Events, event_text, tricks
from bot.wording.plays import played_text
from bot.wording.roster import Roster
from bot.wording.text import lines, styled
from engine import PublicView, events
from engine.moves import SEATS

SEAT_MARKS = "❶❷❸❹❺"


@dataclass(slots=True)
class FinishedTricks:
    """Keeps the text of one deal's finished tricks, so that a play need not word them all again."""

    worded_for: object = None
    texts: list[str] = field(default_factory=list)


def account(
    roster: Roster, view: PublicView, room: int, kept: FinishedTricks, *, all_folded: bool = False
) -> str:
    """Tells the tricks in at most `room` units and one entity. Passes follow from who played.

    If the names do not fit, marks stand for them; if that is not enough, the first tricks go.
    """
    t, names, played = roster.t, [roster.seat(seat) for seat in SEATS], tricks(view)[1:]
    folded = len(played) - (not all_folded)

    def told(labels: Sequence[str], after: int = 0) -> list[str]:
        numbered = enumerate(played[after:], after + 1)
        return [_trick(roster, view, labels, number, trick) for number, trick in numbered]

    def text(each: list[str], key: str | None = None, dropped: int = 0) -> str:
        heading = t("account-all" if all_folded else "account-earlier", count=folded)
        gap = t("account-dropped", count=dropped) if dropped else None
        fold = lines(heading, key, gap, *each[dropped:folded]) if folded > 0 else ""
        return lines(styled("fold", fold), *each[folded:])

    if kept.worded_for != (wording := (t, names, view.guard, view.guard_card)):
        kept.worded_for, kept.texts = wording, []
    named = kept.texts + told(names, after=len(kept.texts))
    kept.texts = named[:-1]
    if length(whole := text(named)) <= room:
        return whole
    key = wrapped(map(" ".join, zip(SEAT_MARKS, names, strict=True)), " · ", columns=QUOTE_COLUMNS)
    marked = told(SEAT_MARKS)
    shorter = (text(marked, key, dropped) for dropped in range(folded + 1))
    return next((each for each in shorter if length(each) <= room), "")


def _trick(
    roster: Roster, view: PublicView, labels: Sequence[str], number: int, happened: Events
) -> str:
    """Lists the plays, and under them what came of them, such as someone going out."""
    plays, news = [], []
    for event in happened:
        if type(event) is events.Played:
            play = played_text(roster.t, view, event.seat, event.cards)
            plays.append(f"{labels[event.seat]}\u00a0{play}")
        elif type(event) is not events.Passed:
            news.append(event_text(roster, view, event))
    entries = [f"{number}. {plays[0]}", *(f"› {beat}" for beat in plays[1:])]
    in_order = wrapped(entries, " ", columns=QUOTE_COLUMNS - 1).replace("\n", "\n\u3000")
    return "\n".join([in_order, *news])
