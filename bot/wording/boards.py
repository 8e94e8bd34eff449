"""A ranking with its headings and notes, in words, for either front end to lay out."""

from collections.abc import Sequence
from typing import NamedTuple

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


class Row(NamedTuple):
    rank: str
    name: str
    points: str
    note: str = ""
    details: Sequence[str] = ()
    own: bool = False


class Section(NamedTuple):
    heading: str = ""
    rows: Sequence[Row] = ()
    notes: Sequence[str] = ()


class Board(NamedTuple):
    title: str
    subtitle: str
    sections: Sequence[Section]


def rank_text(rank: int) -> str:
    return _MEDALS.get(rank, f"{rank}.")
