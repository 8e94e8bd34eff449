"""A ranking with its headings and notes, in words, for either front end to lay out."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import final

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


@dataclass(frozen=True)
class Row:
    """One line of a ranking; `own` marks the reader's."""

    rank: str
    name: str
    points: str
    note: str = ""
    details: Sequence[str] = ()
    own: bool = False


@dataclass(frozen=True)
class Section:
    """A part of a board, with any of a heading, rows and notes."""

    heading: str = ""
    rows: Sequence[Row] = ()
    notes: Sequence[str] = ()


@final
@dataclass(frozen=True)
class Board:
    """A whole ranking, in plain words with no emphasis."""

    title: str
    subtitle: str
    sections: Sequence[Section]


def rank_text(rank: int) -> str:
    """Returns a medal for the first three ranks, and the number for the rest."""
    return _MEDALS.get(rank, f"{rank}.")
