"""Lists that stay readable on a phone."""

from collections.abc import Iterable

from bot.i18n import Translator
from bot.screens.names import width

BUBBLE_COLUMNS = 38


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
