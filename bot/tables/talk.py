"""Table talk: phrases that anyone may say, typed words, things thrown, and computers' remarks."""

from enum import StrEnum, auto
from random import Random
from typing import NamedTuple

from bot.tables.refusals import Reason, Refusal
from engine import PublicView, events

SHOWN_SECONDS = 20
SECONDS_BETWEEN_PHRASES = 8
SECONDS_BETWEEN_THROWS = 3
LONGEST_TYPED = 40  # characters
LARGE_PLAY = 0.05  # of the deck
REMARK_CHANCE = 0.4


class Phrase(StrEnum):
    """What a person can say."""

    I_AM_GUARD = auto()
    WHO_IS_GUARD = auto()
    NOT_GUARD = auto()
    SAME_SIDE = auto()
    LET_ME_OUT = auto()
    BEAT_IT = auto()
    CANNOT_HELP = auto()
    HURRY = auto()
    THINKING = auto()
    NICE = auto()
    OOPS = auto()
    THANKS = auto()


class Remark(StrEnum):
    """What only a computer says. None of them claims a role."""

    SO_ITS_YOU = auto()
    GOODBYE = auto()
    WOW = auto()


class Said(NamedTuple):
    """What a seat said last, and when."""

    words: Phrase | Remark
    at: float


class Typed(NamedTuple):
    """What a person last typed to the table, and when."""

    text: str
    at: float


class Thing(StrEnum):
    """What a person can throw at a seat."""

    FLOWER = auto()
    APPLAUSE = auto()
    TEA = auto()
    EGG = auto()
    TOMATO = auto()


class Thrown(NamedTuple):
    """What a person last threw, at which seat, and when."""

    thing: Thing
    target: int
    at: float


def one_line(text: str) -> str:
    """Returns typed talk without line breaks or control characters, or refuses its length."""
    joiner = "\u200d"  # within an emoji
    kept = "".join(each for each in " ".join(text.split()) if each.isprintable() or each == joiner)
    if not 0 < len(kept := kept.strip(f" {joiner}")) <= LONGEST_TYPED:
        raise Refusal(Reason.TALK_LENGTH)
    return kept


def remark(
    view: PublicView, since: int, computers: list[int], table: int
) -> tuple[int, Remark] | None:
    """Returns a computer's seat and its remark on the events from `since` on, if one is made."""
    large = LARGE_PLAY * len(view.rules.cards)
    for number, event in enumerate(view.events[since:], since):
        match event:
            case events.WentOut(seat=seat) if seat in computers:
                words, speakers = Remark.GOODBYE, [seat]
            case events.GuardRevealed(seat=seat):
                words, speakers = Remark.SO_ITS_YOU, [other for other in computers if other != seat]
            case events.Played(seat=seat, cards=cards) if len(cards) >= large:
                words, speakers = Remark.WOW, [other for other in computers if other != seat]
            case _:
                continue
        luck = Random(f"{table} {number} {view.counts}")
        if speakers and luck.random() < REMARK_CHANCE:
            return luck.choice(speakers), words
    return None
