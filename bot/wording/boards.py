"""A ranking with its headings and notes, in words, for either front end to lay out."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import final

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


@dataclass(frozen=True)
class Row:
    rank: str
    name: str
    points: str
    note: str = ""
    details: Sequence[str] = ()
    own: bool = False


@dataclass(frozen=True)
class Section:
    heading: str = ""
    rows: Sequence[Row] = ()
    notes: Sequence[str] = ()


@final
@dataclass(frozen=True)
class Board:
    title: str
    subtitle: str
    sections: Sequence[Section]


def rank_text(rank: int) -> str:
    return _MEDALS.get(rank, f"{rank}.")
