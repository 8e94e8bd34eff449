"""The few things in Telegram's updates that the bot acts on."""

import re
from dataclasses import dataclass
from typing import Any

from telegram import CallbackQuery, Chat, ChatMember, ChatMemberUpdated, Message, Update, User

from bot.chat.buttons import read_button
from bot.chat.payloads import Payload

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
    """`user` left the group."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Migration(Incoming):
    old_chat_id: int
    new_chat_id: int


def slim(raw: dict[str, Any]) -> dict[str, Any]:
    """Drop the copy of our own message from a press: it is slow to parse, and may hold a hand."""
    query = raw.get("callback_query")
    if query and (message := query.get("message")):
        query["message"] = {key: message[key] for key in _MESSAGE_FIELDS if key in message}
    return raw


def read(raw: dict[str, Any], username: str) -> Incoming | None:
    """None for anything that is not for this bot. Raises on an update that makes no sense."""
    update = Update.de_json(raw)
    if update.callback_query:
        return _press(update.callback_query)
    if update.my_chat_member:
        return _status(update.my_chat_member)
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
    gone = (ChatMember.LEFT, ChatMember.BANNED)
    return BotStatus(
        chat=change.chat,
        user=change.from_user if change.chat.type == Chat.PRIVATE else None,
        was_in=change.old_chat_member.status not in gone,
        is_in=change.new_chat_member.status not in gone,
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
    typed = _COMMAND.match(message.text)
    if typed:
        name, addressee, argument = typed.groups()
        if addressee and addressee.lower() != username.lower():
            return None
    elif chat.type == Chat.PRIVATE:
        name, argument = "", ""  # talk in private deserves a pointer to /help
    else:
        return None
    return Command(
        chat=chat,
        user=None if message.sender_chat else message.from_user,
        topic=_topic(message),
        name=name.lower(),
        argument=argument.strip()[:LONGEST_ARGUMENT],
        by_anonymous_admin=message.sender_chat is not None and message.sender_chat.id == chat.id,
    )


def _topic(message: Message) -> int | None:
    return message.message_thread_id if message.is_topic_message else None
