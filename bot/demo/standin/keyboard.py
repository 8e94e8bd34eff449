"""Inline keyboards. Where Telegram would silently cut one short, the stand-in refuses it."""

import re
from typing import NamedTuple

import orjson

from bot.demo.standin.errors import BadRequest, Json
from bot.demo.standin.markup import is_link
from bot.demo.standin.params import optional, required

MAX_BUTTONS_IN_ROW = 8
MAX_BUTTONS = 100
MAX_DATA_BYTES = 64
MAX_MARKUP_BYTES = 10_000
_WEB_APP_URL = re.compile(r"https://|http://(127\.0\.0\.1|localhost)[:/]")  # Telegram: HTTPS alone
_STYLES = (None, "primary", "success", "danger")


class Button(NamedTuple):
    text: str
    data: str | None = None
    url: str | None = None
    style: str | None = None
    web_app: str | None = None

    def to_json(self) -> Json:
        button: Json = {"text": self.text}
        if self.data is not None:
            button["callback_data"] = self.data
        if self.url is not None:
            button["url"] = self.url
        if self.web_app is not None:
            button["web_app"] = {"url": self.web_app}
        if self.style is not None:
            button["style"] = self.style
        return button


Keyboard = list[list[Button]]


def parse_keyboard(params: Json, *, private: bool) -> Keyboard:
    markup = optional(params, "reply_markup", dict)
    if not markup:
        return []
    rows = required(markup, "inline_keyboard", list)
    if not all(isinstance(row, list) for row in rows):
        raise BadRequest('field "inline_keyboard" must be an Array of Arrays')
    if (
        any(len(row) > MAX_BUTTONS_IN_ROW for row in rows)
        or sum(map(len, rows)) > MAX_BUTTONS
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
