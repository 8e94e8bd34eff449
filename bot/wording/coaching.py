"""What the coach says."""

from collections.abc import Sequence

from bot.wording.cards import rank_text
from bot.wording.prompts import card_words, move_text
from bot.wording.roster import Roster
from bot.wording.text import lines
from bot.wording.translator import Translator
from engine.coach import Mistake
from engine.events import trick_number


def summary(t: Translator, decisions: int, mistakes: Sequence[Mistake]) -> str:
    """Says how many mistakes the coach found, or how many choices were sound."""
    if mistakes:
        return t("coach-found", count=len(mistakes))
    return t("coach-clean", count=decisions) if decisions else t("coach-no-choices")


def trick_of(mistake: Mistake) -> int:
    """Returns the number of the trick in which the mistake was made."""
    public = mistake.view.public
    return trick_number(public.events) + (public.top is None)


def heading(t: Translator, mistake: Mistake) -> str:
    """Says in which trick the mistake was made, and what it cost."""
    return t(
        "coach-heading", trick=trick_of(mistake), points=f"{mistake.loss:.1f}".removesuffix(".0")
    )


def advice(roster: Roster, mistake: Mistake) -> str:
    """Names the move that was made and the better one, and says why it is better."""
    t, view, reason = roster.t, mistake.view, mistake.reason
    details: dict[str, str | int] = {**card_words(t, view)}
    details["better"], details["worse"] = reason.percents
    if reason.seat is not None:
        details |= {"name": roster.seat(reason.seat), "count": view.public.counts[reason.seat]}
    if reason.rank:
        details["rank"] = rank_text(t, reason.rank)
    made, better = (move_text(t, view, move) for move in (mistake.made, mistake.better))
    return lines(
        t("coach-instead", made=made, better=better), t(f"because-{reason.why}", **details)
    )
