"""A message, before it is sent."""

import zlib
from collections.abc import Sequence
from typing import NamedTuple

from telegram.constants import KeyboardButtonStyle

from bot.wording.markup import plain

PRIMARY = KeyboardButtonStyle.PRIMARY.value
SUCCESS = KeyboardButtonStyle.SUCCESS.value
DANGER = KeyboardButtonStyle.DANGER.value


class Button(NamedTuple):
    text: str
    data: str | None = None
    url: str | None = None
    style: str | None = None
    web_app: str | None = None

    def as_json(self) -> dict[str, object]:
        fields: dict[str, object] = {"text": plain(self.text)}
        if self.data:
            fields["callback_data"] = self.data
        if self.url:
            fields["url"] = self.url
        if self.web_app:
            fields["web_app"] = {"url": self.web_app}
        if self.style:
            fields["style"] = self.style
        return fields


Keyboard = Sequence[Sequence[Button]]


class Screen(NamedTuple):
    text: str
    """Telegram HTML; the caption, if there is a photo."""
    keyboard: Keyboard = ()
    photo: bytes | None = None
    protected: bool = False
    """From being forwarded or saved. It counts only when the message is first sent."""

    @property
    def digest(self) -> int:
        labels = [f"{b.text}{b.data}{b.web_app or ''}" for row in self.keyboard for b in row]
        return zlib.crc32("\n".join([self.text, *labels]).encode())


def length(markup: str) -> int:
    """As Telegram counts it."""
    return len(plain(markup).encode("utf-16-le")) // 2
