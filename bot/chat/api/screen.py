"""A message, before it is sent."""

import html
import zlib
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from telegram.constants import KeyboardButtonStyle

from bot.wording.text import spans_of

PRIMARY = KeyboardButtonStyle.PRIMARY.value
SUCCESS = KeyboardButtonStyle.SUCCESS.value
DANGER = KeyboardButtonStyle.DANGER.value
_TAGS = {
    "bold": "b",
    "italic": "i",
    "underline": "u",
    "quote": "blockquote",
    "fold": "blockquote expandable",
    "link": "a",
    "time": "tg-time",
}
# Each reader's app writes a time for itself: the weekday, the date and the hour.
_ATTRIBUTES = {"link": ' href="{}"', "time": ' unix="{}" format="wdt"'}


class Button(NamedTuple):
    """A button under a message, whose label is shown literally."""

    text: str
    data: str | None = None
    url: str | None = None
    style: str | None = None
    web_app: str | None = None


Keyboard = Sequence[Sequence[Button]]


class Screen(NamedTuple):
    """The text, buttons and picture of one message."""

    text: str  # shown literally, with its emphasis if it is a `Text`; a photo's caption
    keyboard: Keyboard = ()
    photo: bytes | None = None
    protected: bool = False  # from forwarding and saving; counts only when it is first sent

    @property
    def html(self) -> str:
        """The text as Telegram's HTML, which is made and escaped nowhere else."""
        return _html(self.text)

    @property
    def digest(self) -> int:
        """A checksum that changes when the text, its emphasis or the buttons do."""
        labels = [f"{b.text}{b.data}{b.web_app or ''}" for row in self.keyboard for b in row]
        return zlib.crc32("\n".join([self.html, *labels]).encode())


def length(text: str) -> int:
    """Returns the text's length as Telegram counts it, in UTF-16 units."""
    return len(text.encode("utf-16-le")) // 2


@lru_cache(maxsize=64)  # a screen's digest is taken just before it is sent
def _html(text: str) -> str:
    tags = []
    for n, (start, end, style, url) in enumerate(spans_of(text), 1):
        tag, address = _TAGS.get(style, style), url and _ATTRIBUTES[style].format(html.escape(url))
        # Where tags meet, inner spans close first, and then outer ones open first.
        tags += [(start, n, f"<{tag}{address}>"), (end, -n, f"</{tag.partition(' ')[0]}>")]
    pieces, done = [], 0
    for offset, _, tag in sorted(tags):
        pieces += [text[done:offset], tag]
        done = offset
    pieces.append(text[done:])
    if "&" in text or "<" in text or ">" in text:
        pieces[::2] = [html.escape(piece, quote=False) for piece in pieces[::2]]
    return "".join(pieces)
