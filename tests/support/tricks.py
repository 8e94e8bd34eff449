"""A deal's tricks as an English-speaking group is told them, and as they were played."""

import re
from typing import NamedTuple

from bot.chat.screens.account import SEAT_MARKS
from bot.wording.events import tricks
from bot.wording.plays import played_text
from bot.wording.translator import translator
from engine import public_view
from engine.events import Played

_TRICK = re.compile(r"^(\d+)\. (.*\u00a0.*(?:\n\u3000› .*)*)", re.MULTILINE)
_KEY = re.compile(rf"([{SEAT_MARKS}]) (.+?)(?= · |$)", re.MULTILINE)


class Trick(NamedTuple):
    number: int
    plays: tuple[tuple[str, str], ...]
    """Each a name and its play."""


def tricks_in(text):
    names = dict(_KEY.findall(text))

    def plays(told):
        entries = (entry.split("\u00a0", 1) for entry in re.split(r"\s+› ", told))
        return tuple((names.get(name, name), play) for name, play in entries)

    return [Trick(int(number), plays(told)) for number, told in _TRICK.findall(text)]


def tricks_of(deal, names, language="en"):
    view, t = public_view(deal), translator(language)

    def plays(happened):
        played = (event for event in happened if type(event) is Played)
        return tuple((names[e.seat], played_text(t, view, e.seat, e.cards)) for e in played)

    return [Trick(n, plays(happened)) for n, happened in enumerate(tricks(view)) if n]
