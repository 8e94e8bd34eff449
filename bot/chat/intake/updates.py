"""The few things in Telegram's updates that the bot acts on."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Any

from telegram import CallbackQuery, Chat, ChatMemberUpdated, Message, Update, User

from bot.chat.api.calls import is_in_chat
from bot.chat.buttons import read_button
from bot.chat.payloads import Payload
from bot.chat.typed.moves import is_a_play
from bot.chat.typed.words import LONGEST, spoken_command

_COMMAND = re.compile(r"/([A-Za-z0-9_]+)(?:@(\w+))?(.*)", re.DOTALL)
LONGEST_ARGUMENT = 64
_MESSAGE_FIELDS = ("message_id", "date", "chat", "message_thread_id", "is_topic_message")


@dataclass(frozen=True, slots=True, kw_only=True)
class Incoming:
    chat: Chat | None
    user: User | None = None
    """None for an anonymous admin or a channel."""
    topic: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Command(Incoming):
    name: str
    argument: str
    by_anonymous_admin: bool
    spoken: bool = False
    """It was called by its Chinese name."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Typed(Incoming):
    """Any other text in private; in a group, only a reply to the bot that reads as a play."""

    text: str
    message_id: int
    date: float
    reply_to: int | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Press(Incoming):
    query_id: str
    payload: Payload | None
    """None if its data is that of no button."""
    message_id: int | None


@dataclass(frozen=True, slots=True, kw_only=True)
class BotStatus(Incoming):
    """The bot was added, muted, removed, blocked, let back, or allowed to write."""

    was_in: bool
    is_in: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Departure(Incoming):
    """`user` left the group. A large one may say so only to a bot that is its admin."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Migration(Incoming):
    old_chat_id: int
    new_chat_id: int


def slim(raw: dict[str, Any]) -> dict[str, Any]:
    """Drop the copy of our own message from a press or a reply: it may hold a hand."""
    for kind, field in (("callback_query", "message"), ("message", "reply_to_message")):
        if (body := raw.get(kind)) and (ours := body.get(field)):
            body[field] = {key: ours[key] for key in _MESSAGE_FIELDS if key in ours}
            if kind == "message" and ours.get("from", {}).get("is_bot"):
                body[field]["from"] = ours["from"]
    body = raw.get("message") or {}
    body.pop("quote", None)
    return raw


def read(raw: dict[str, Any], username: str) -> Incoming | None:
    """None for anything that is not for this bot. Raises on an update that makes no sense."""
    update = Update.de_json(raw)
    if update.callback_query:
        return _press(update.callback_query)
    if update.my_chat_member:
        return _status(update.my_chat_member)
    if (change := update.chat_member) and not is_in_chat(change.new_chat_member):
        return Departure(chat=change.chat, user=change.new_chat_member.user)
    return _message(update.message, username) if update.message else None


def _press(query: CallbackQuery) -> Press:
    message = query.message
    return Press(
        chat=message.chat if message else None,
        user=query.from_user,
        topic=_topic(message) if isinstance(message, Message) else None,
        query_id=query.id,
        payload=read_button(query.data or ""),
        message_id=message.message_id if message else None,
    )


def _status(change: ChatMemberUpdated) -> BotStatus | None:
    if change.chat.type == Chat.CHANNEL:
        return None
    return BotStatus(
        chat=change.chat,
        user=change.from_user if change.chat.type == Chat.PRIVATE else None,
        was_in=is_in_chat(change.old_chat_member),
        is_in=is_in_chat(change.new_chat_member),
    )


def _message(message: Message, username: str) -> Incoming | None:
    chat = message.chat
    if message.migrate_to_chat_id or message.migrate_from_chat_id:
        return Migration(
            chat=chat,
            old_chat_id=message.migrate_from_chat_id or chat.id,
            new_chat_id=message.migrate_to_chat_id or chat.id,
        )
    if message.write_access_allowed:
        return BotStatus(chat=chat, user=message.from_user, was_in=False, is_in=True)
    if message.left_chat_member:
        return Departure(chat=chat, user=message.left_chat_member)
    if message.forward_origin or not message.text:
        return None
    user = None if message.sender_chat else message.from_user
    text, replied = message.text, message.reply_to_message
    if slashed := _COMMAND.match(unicodedata.normalize("NFKC", text[: 4 * LONGEST_ARGUMENT])):
        name, addressee, argument = slashed.groups()
        if addressee and addressee.lower() != username.lower():
            return None
    elif spoken := spoken_command(text):
        name, argument = spoken
    elif chat.type == Chat.PRIVATE or (_is_ours(replied, username) and is_a_play(text)):
        return Typed(
            chat=chat,
            user=user,
            topic=_topic(message),
            text=text[: LONGEST + 1],
            message_id=message.message_id,
            date=message.date.timestamp(),
            reply_to=replied.message_id if replied else None,
        )
    else:
        return None
    return Command(
        chat=chat,
        user=user,
        topic=_topic(message),
        name=name.lower(),
        argument=argument.strip()[:LONGEST_ARGUMENT],
        by_anonymous_admin=message.sender_chat is not None and message.sender_chat.id == chat.id,
        spoken=not slashed,
    )


def _is_ours(message: Message | None, username: str) -> bool:
    return bool(message and message.from_user and message.from_user.username == username)


def _topic(message: Message) -> int | None:
    return message.message_thread_id if message.is_topic_message else None
