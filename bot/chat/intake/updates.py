"""Reading an update: what to keep of it, and the command in its message."""

import re
import unicodedata
from typing import Any, NamedTuple

from telegram import Message

from bot.chat.typed.words import spoken_command

LONGEST_ARGUMENT = 64
_COMMAND = re.compile(r"/(\w+)(?:@(\w+))?(.*)", re.DOTALL | re.ASCII)
_BOT = re.compile(r"@(\w*bot)", re.IGNORECASE | re.ASCII)  # as every bot's name ends
_QUOTES = {
    "callback_query": "message",
    "message": "reply_to_message",
    "edited_message": "reply_to_message",
}
_MESSAGE_FIELDS = ("message_id", "date", "chat", "message_thread_id", "is_topic_message")


class Command(NamedTuple):
    """A command as people really type it, which PTB's `CommandHandler` would often miss."""

    name: str
    argument: str
    addressee: str = ""  # the bot that it names, in lower case
    spoken: bool = False  # called by its Chinese name


def command_in(text: str) -> Command | None:
    """Returns the command that the text is, if it is one."""
    text = unicodedata.normalize("NFKC", text[: 4 * LONGEST_ARGUMENT])
    bot = named[1].lower() if (named := _BOT.search(text)) else ""
    text = _BOT.sub(" ", text, count=1)
    if slashed := _COMMAND.match(text):
        name, other, argument = slashed.groups("")
        return Command(name.lower(), argument.strip()[:LONGEST_ARGUMENT], other.lower() or bot)
    spoken = spoken_command(text)
    return Command(*spoken, bot, spoken=True) if spoken else None


def topic_of(message: object) -> int | None:
    """Returns the forum topic of a message. A reply thread in a plain supergroup is none."""
    is_in_topic = isinstance(message, Message) and message.is_topic_message
    return getattr(message, "message_thread_id", None) if is_in_topic else None


def replied_to(message: Message) -> int:
    """Returns the id of the message answered, or 0. All of a topic's seem to answer its first."""
    answered = message.reply_to_message.message_id if message.reply_to_message else 0
    return 0 if answered == topic_of(message) else answered


def without_quotes(raw: dict[str, Any]) -> dict[str, Any]:
    """Drops the copy of the message pressed or replied to, which may hold a hand or a name."""
    for kind, field in _QUOTES.items():
        if (body := raw.get(kind)) and (quoted := body.get(field)):
            body[field] = {key: quoted[key] for key in _MESSAGE_FIELDS if key in quoted}
            body.pop("quote", None)
            if kind != "callback_query" and quoted.get("from", {}).get("is_bot"):
                body[field]["from"] = quoted["from"]
    return raw
