"""Telegram's HTML parse mode: source in; plain text and entities, in UTF-16 units, out."""

import re
from collections.abc import Callable
from typing import NamedTuple

from bot.demo.standin.errors import BadRequest, Json

UserLookup = Callable[[int], Json | None]

_ENTITY_OF_TAG = {
    **dict.fromkeys(("b", "strong"), "bold"),
    **dict.fromkeys(("i", "em"), "italic"),
    **dict.fromkeys(("u", "ins"), "underline"),
    **dict.fromkeys(("s", "strike", "del"), "strikethrough"),
    **dict.fromkeys(("tg-spoiler", "span"), "spoiler"),
    "code": "code",
    "pre": "pre",
    "a": "text_link",
    "blockquote": "blockquote",
    "tg-time": "date_time",
}
_OPAQUE = ("code", "pre", "text_link", "text_mention")
_NAMED_CHARACTERS = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}

_TAG = re.compile(r"""<(/?)([^\s>]*)((?:"[^"]*"|'[^']*'|[^>])*+)(>?)""")
_ATTRIBUTE = re.compile(r"""([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?""")
_CHARACTER = re.compile(r"&(?:(lt|gt|amp|quot)(?![a-zA-Z])|#([0-9]{1,7})|#x([0-9a-fA-F]{1,6}));?")
_COMMAND = re.compile(r"(?<![\w/<>])/[A-Za-z0-9_]{1,64}(?:@[A-Za-z0-9_]{3,32})?(?![\w/<>])")
_USER_LINK = re.compile(r"tg://user\?id=([0-9]{1,18})")


class RichText(NamedTuple):
    """Plain text, with the Bot API's `MessageEntity` objects that format it."""

    text: str
    entities: list[Json]


def utf16_length(text: str) -> int:
    """Return the text's length as Telegram counts it, where most emoji count as two."""
    return len(text) if text.isascii() else len(text.encode("utf-16-le")) // 2


def parse_html(source: str, find_user: UserLookup) -> RichText:
    """Parse a message in Telegram's HTML, refusing bad markup in Telegram's own words."""
    pieces: list[str] = []
    entities: list[Json] = []
    open_tags: list[tuple[str, Json]] = []
    offset = position = 0
    for tag in _TAG.finditer(source):
        piece = _unescape(source[position : tag.start()])
        pieces.append(piece)
        offset += utf16_length(piece)
        position = tag.end()
        if tag[1]:
            entity = _close_tag(tag, open_tags)
            entity["length"] = offset - entity["offset"]
        else:
            entity = _open_tag(tag, find_user)
            entity["offset"] = offset
            open_tags.append((tag[2].lower(), entity))
            if "type" in entity:
                entities.append(entity)
    if open_tags:
        raise _unparsable(f'Can\'t find end tag corresponding to start tag "{open_tags[-1][0]}"')
    pieces.append(_unescape(source[position:]))
    return trim(RichText("".join(pieces), [entity for entity in entities if entity["length"]]))


def trim(rich: RichText) -> RichText:
    """Drop the white space around a message, as Telegram does, and move its entities along."""
    text = rich.text.strip(" \r\n")
    if len(text) == len(rich.text):
        return rich
    lead = len(rich.text) - len(rich.text.lstrip(" \r\n"))
    size = utf16_length(text)
    entities = []
    for entity in rich.entities:
        start = max(entity["offset"] - lead, 0)
        end = min(entity["offset"] + entity["length"] - lead, size)
        if start < end:
            entities.append({**entity, "offset": start, "length": end - start})
    return RichText(text, entities)


def mark_commands(rich: RichText) -> RichText:
    """Add the entities that make a /command tappable, outside code and links."""
    if "/" not in rich.text:
        return rich
    entities = list(rich.entities)
    for command in _COMMAND.finditer(rich.text):
        offset, length = utf16_length(rich.text[: command.start()]), len(command[0])
        if not any(_blocks_command(entity, offset, offset + length) for entity in rich.entities):
            entities.append({"type": "bot_command", "offset": offset, "length": length})
    return RichText(rich.text, sorted(entities, key=lambda entity: entity["offset"]))


def _blocks_command(entity: Json, start: int, end: int) -> bool:
    """Whether the entity keeps this stretch of text from being a command."""
    first, last = entity["offset"], entity["offset"] + entity["length"]
    if end <= first or last <= start:
        return False
    return entity["type"] in _OPAQUE or not first <= start < end <= last


def _open_tag(tag: re.Match[str], find_user: UserLookup) -> Json:
    """Return the entity that a start tag begins, which has no type if Telegram would drop it."""
    name = tag[2].lower()
    if not tag[4]:
        raise _unparsable(f"Unclosed start tag {_where(tag)}")
    if name not in _ENTITY_OF_TAG:
        raise _unparsable(f'Unsupported start tag "{name}" {_where(tag)}')
    attributes = {key: _unescape("".join(value)) for key, *value in _ATTRIBUTE.findall(tag[3])}
    if name == "span" and attributes.get("class") != "tg-spoiler":
        raise _unparsable(f'Tag "span" must have class "tg-spoiler" {_where(tag)}')
    if name == "a":
        return _link(attributes.get("href", ""), find_user)
    if name == "tg-time":
        return _date_time(attributes.get("unix", ""), attributes.get("format", ""))
    if name == "blockquote" and "expandable" in attributes:
        return {"type": "expandable_blockquote"}
    return {"type": _ENTITY_OF_TAG[name]}


def _close_tag(tag: re.Match[str], open_tags: list[tuple[str, Json]]) -> Json:
    if not open_tags:
        raise _unparsable(f"Unexpected end tag {_where(tag)}")
    if not tag[4]:
        raise _unparsable(f"Unclosed end tag {_where(tag)}")
    expected, entity = open_tags.pop()
    found = tag[2].lower()
    if found and found != expected:
        raise _unparsable(
            f'Unmatched end tag {_where(tag)}, expected "</{expected}>", found "</{found}>"'
        )
    return entity


def _link(url: str, find_user: UserLookup) -> Json:
    if mention := _USER_LINK.fullmatch(url):
        user = find_user(int(mention[1]))
        return {"type": "text_mention", "user": user} if user else {}
    return {"type": "text_link", "url": url} if is_link(url) else {}


def _date_time(unix: str, shape: str) -> Json:
    if not re.fullmatch("r|w?[dD]?[tT]?", shape):
        raise _unparsable("Invalid date format used")
    if not unix.isdecimal():
        return {}
    return {"type": "date_time", "unix_time": int(unix), "date_time_format": shape}


def is_link(url: str) -> bool:
    """Tell whether Telegram would accept the address for a link or a button."""
    return url.startswith(("https://", "http://", "tg://", "t.me/"))


def _unescape(text: str) -> str:
    return _CHARACTER.sub(_character, text) if "&" in text else text


def _character(reference: re.Match[str]) -> str:
    name, decimal, hexadecimal = reference.groups()
    if name:
        return _NAMED_CHARACTERS[name]
    code = int(decimal) if decimal else int(hexadecimal, 16)
    is_character = 0 < code < 0x10FFFF and not 0xD800 <= code <= 0xDFFF
    return chr(code) if is_character else reference[0]


def _where(tag: re.Match[str]) -> str:
    return f"at byte offset {len(tag.string[: tag.start()].encode())}"


def _unparsable(detail: str) -> BadRequest:
    return BadRequest(f"can't parse entities: {detail}")
