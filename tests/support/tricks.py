"""A deal's tricks as an English-speaking group is told them, and as they were played."""

import re
from typing import NamedTuple

from bot.wording.events import tricks
from bot.wording.plays import played_text
from bot.wording.translator import translator
from engine import public_view
from engine.events import Passed, Played

_TITLE = re.compile(r"Trick (\d+)\n")


class Trick(NamedTuple):
    number: int
    turns: tuple[tuple[str, str], ...]
    """Each a name and its play, which for a pass is empty."""


def tricks_in(text):
    titled = ((_TITLE.match(paragraph), paragraph) for paragraph in text.split("\n\n"))
    return [
        Trick(int(title[1]), tuple(_turns(told.splitlines()[1:])))
        for title, told in titled
        if title
    ]


def tricks_of(deal, names):
    view = public_view(deal)

    def turn(event):
        play = (
            played_text(translator("en"), view, event.seat, event.cards)
            if type(event) is Played
            else ""
        )
        return names[event.seat], play

    return [
        Trick(number, tuple(turn(event) for event in happened if type(event) in (Played, Passed)))
        for number, happened in enumerate(tricks(view))
        if number
    ]


def _turns(lines):
    for line in lines:
        name, _, play = line.partition("  ")
        if play:
            yield name, play
        elif line.endswith(" passes"):
            yield from ((each.removesuffix(" passes"), "") for each in line.split(" · "))
