"""What a message may carry beside its text: an inline keyboard, and a photo."""

import hashlib
import io
import re
from dataclasses import dataclass, field
from typing import NamedTuple

import orjson
from PIL import Image
from telegram.constants import InlineKeyboardMarkupLimit

from bot.demo.standin.errors import BadRequest, Json
from bot.demo.standin.markup import is_link
from bot.demo.standin.params import optional, required

MAX_WIDTH_PLUS_HEIGHT = 10_000
MAX_ASPECT_RATIO = 20
MAX_DATA_BYTES = 64
MAX_MARKUP_BYTES = 10_000
_WEB_APP_URL = re.compile(r"https://|http://(127\.0\.0\.1|localhost)[:/]")  # Telegram: HTTPS alone
_STYLES = (None, "primary", "success", "danger")


class Button(NamedTuple):
    """An inline button, which has exactly one of callback `data`, a `url` and a `web_app`."""

    text: str
    data: str | None = None
    url: str | None = None
    style: str | None = None
    web_app: str | None = None

    def to_json(self) -> Json:
        """Return the Bot API's `InlineKeyboardButton` object."""
        button: Json = {"text": self.text}
        if self.data is not None:
            button["callback_data"] = self.data
        elif self.url is not None:
            button["url"] = self.url
        else:
            button["web_app"] = {"url": self.web_app}
        return button | {"style": self.style} if self.style else button


Keyboard = list[list[Button]]


def parse_keyboard(params: Json, *, private: bool) -> Keyboard:
    """Read a call's inline keyboard, refusing one that Telegram would refuse or cut short."""
    markup = optional(params, "reply_markup", dict)
    if not markup:
        return []
    rows = required(markup, "inline_keyboard", list)
    if not all(isinstance(row, list) for row in rows):
        raise BadRequest('field "inline_keyboard" must be an Array of Arrays')
    if (
        max(map(len, rows), default=0) > InlineKeyboardMarkupLimit.BUTTONS_PER_ROW
        or sum(map(len, rows)) > InlineKeyboardMarkupLimit.TOTAL_BUTTON_NUMBER
        or len(orjson.dumps(markup)) > MAX_MARKUP_BYTES
    ):
        raise BadRequest("reply markup is too long")
    keyboard = [[_parse_button(button) for button in row] for row in rows if row]
    if not private and any(button.web_app for row in keyboard for button in row):
        raise BadRequest("BUTTON_TYPE_INVALID")
    return keyboard


def _parse_button(fields: object) -> Button:
    if not isinstance(fields, dict):
        raise _unparsable("InlineKeyboardButton must be an Object")
    text, data, url = fields.get("text"), fields.get("callback_data"), fields.get("url")
    if not text or not isinstance(text, str):
        raise _unparsable('Field "text" must be a non-empty String')
    app = optional(fields, "web_app", dict)
    if [data, url, app].count(None) != 2:
        raise _unparsable("Exactly one of callback_data, url and web_app must be given")
    if app is not None:
        if not _WEB_APP_URL.match(address := required(app, "url", str)):
            raise BadRequest(f"Web App URL '{address}' is invalid: Only HTTPS links are allowed")
    elif url is None:
        if not isinstance(data, str) or not 1 <= len(data.encode()) <= MAX_DATA_BYTES:
            raise BadRequest("BUTTON_DATA_INVALID")
    elif not isinstance(url, str) or not is_link(url):
        raise BadRequest("BUTTON_URL_INVALID")
    if (style := fields.get("style")) not in _STYLES:
        raise _unparsable("Invalid button style specified")
    return Button(text, data, url, style, app["url"] if app else None)


def _unparsable(detail: str) -> BadRequest:
    return BadRequest(f"can't parse inline keyboard button: {detail}")


@dataclass(frozen=True)
class Photo:
    """A picture that the bot uploaded, and may send again by its `file_id`."""

    data: bytes = field(repr=False)
    content_type: str
    width: int
    height: int
    file_id: str

    def to_json(self) -> Json:
        """Return the Bot API's `PhotoSize` object."""
        size = {"width": self.width, "height": self.height, "file_size": len(self.data)}
        return {"file_id": self.file_id, "file_unique_id": self.file_id, **size}


def parse_photo(data: bytes) -> Photo:
    """Read an uploaded picture, refusing a format or a size that Telegram would refuse."""
    try:
        image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP", "GIF"))
    except (OSError, Image.DecompressionBombError):
        raise BadRequest("IMAGE_PROCESS_FAILED") from None
    short, long = sorted(image.size)
    if short + long > MAX_WIDTH_PLUS_HEIGHT or long > short * MAX_ASPECT_RATIO:
        raise BadRequest("PHOTO_INVALID_DIMENSIONS")
    file_id = hashlib.sha256(data).hexdigest()[:32]
    return Photo(data, Image.MIME[str(image.format)], image.width, image.height, file_id)
