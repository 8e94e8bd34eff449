"""Laying out text and buttons so that they read well on a phone 390 px wide."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from bot.chat.api.screen import Button
from bot.wording.names import width
from bot.wording.text import broken_at

BUBBLE_COLUMNS = 34
QUOTE_COLUMNS = 31
KEYBOARD_COLUMNS = 36
BUTTON_PADDING = 3
MOST_IN_A_ROW = 5


def in_rows(buttons: Iterable[Button], per_row: int) -> list[list[Button]]:
    """Cuts the buttons into rows of this length."""
    row = list(buttons)
    return [row[start : start + per_row] for start in range(0, len(row), per_row)]


def row_sizes(labels: Sequence[str]) -> list[int]:
    """Returns how many labels go in each row, whose buttons are all as wide as its widest."""
    sizes: list[int] = []
    widest = 0
    for label in labels:
        needed = width(label) + BUTTON_PADDING
        widest = max(widest, needed)
        if not sizes or sizes[-1] >= min(MOST_IN_A_ROW, KEYBOARD_COLUMNS // widest):
            sizes.append(0)
            widest = needed
        sizes[-1] += 1
    return sizes


def wrapped(
    entries: Iterable[str], separator: str, indent: str = "", columns: int = BUBBLE_COLUMNS
) -> str:
    """Joins plain entries, ending lines between them since an app would break inside 大王."""
    rows: list[str] = []
    for entry in entries:
        if rows and width(longer := rows[-1] + separator + entry) <= columns:
            rows[-1] = longer
        else:
            rows.append(indent + entry)
    return "\n".join(rows)


def with_names_whole(text: str, names: Iterable[str]) -> str:
    """Starts a new line before any name that the app could otherwise break in two."""
    breakable = tuple([name for name in names if not (name.isascii() and name.isalnum())])
    breaks, start = [], 0
    for line in text.split("\n") if breakable else ():
        if len(line) > BUBBLE_COLUMNS // 2:
            breaks += [start + offset for offset in _breaks_in(line, breakable)]
        start += len(line) + 1
    return broken_at(text, breaks) if breaks else text


@lru_cache(maxsize=4096)
def _breaks_in(line: str, names: tuple[str, ...]) -> list[int]:
    breaks = [0]
    for name in re.finditer("|".join(map(re.escape, sorted(names, key=len, reverse=True))), line):
        if name.start() > breaks[-1] and width(line[breaks[-1] : name.end()]) > BUBBLE_COLUMNS:
            breaks.append(name.start())
    return breaks[1:]
