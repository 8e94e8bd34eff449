"""Laying out text and buttons so that they read well on a phone."""

from collections.abc import Iterable

from bot.chat.api.screen import Button
from bot.wording.names import width
from bot.wording.translator import Translator

BUBBLE_COLUMNS = 38


def in_rows(buttons: Iterable[Button], per_row: int) -> list[list[Button]]:
    row = list(buttons)
    return [row[start : start + per_row] for start in range(0, len(row), per_row)]


def wrapped(t: Translator, entries: Iterable[str], separator: str) -> str:
    """An app breaks Chinese anywhere, even inside 大王, so its lines are ended between entries."""
    if t.language != "zh":
        return separator.join(entries)
    rows: list[str] = []
    for entry in entries:
        if rows and width(longer := rows[-1] + separator + entry) <= BUBBLE_COLUMNS:
            rows[-1] = longer
        else:
            rows.append(entry)
    return "\n".join(rows)
