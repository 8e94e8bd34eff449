"""Accounts, their messages, what every chat has, and the private chat."""

import itertools
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum

from telegram import ChatAdministratorRights, ChatPermissions
from typing_extensions import override

from bot.demo.standin.attachments import Button, Keyboard, Photo
from bot.demo.standin.errors import ApiError, BadRequest, Json
from bot.demo.standin.platform import Platform

_ADMIN_RIGHTS = ChatAdministratorRights.all_rights().to_dict()
_NO_PERMISSIONS = ChatPermissions.no_permissions().to_dict()
_FIELDS_OF_STATUS: dict[str, Json] = {
    "creator": {"is_anonymous": False},
    "administrator": _ADMIN_RIGHTS | {"is_anonymous": False, "can_be_edited": False},
    "member": {},
    "restricted": _NO_PERMISSIONS | {"is_member": True, "until_date": 0},
    "left": {},
    "kicked": {"until_date": 0},
}

RESTRICTED_AND_GONE = "restricted, and no member"
ADMIN_STATUSES = ("creator", "administrator")


def member_json(user: Json, status: str) -> Json:
    """Return the Bot API's `ChatMember` object, with the fields that this status requires."""
    if status == RESTRICTED_AND_GONE:
        return member_json(user, "restricted") | {"is_member": False}
    return {"status": status, "user": user, **_FIELDS_OF_STATUS[status]}


@dataclass(eq=False)
class Account:
    """Someone's Telegram account, as chats and the Bot API know it."""

    id: int
    name: str
    language_code: str | None
    known_to_bot: bool = False

    def introduce(self) -> Json:
        """Return the `User` object to show the bot, which knows the person from then on."""
        self.known_to_bot = True
        user = {"id": self.id, "is_bot": False, "first_name": self.name}
        return user | {"language_code": self.language_code} if self.language_code else user


@dataclass(slots=True, eq=False, repr=False)
class Message:
    """A message, which edits change in place; a photo's caption is its `text`."""

    chat: "Chat"
    id: int
    date: int
    author: Account | None
    sender_fields: Json
    text: str
    html: str
    entities: list[Json]
    keyboard: Keyboard = field(default_factory=list)
    photo: Photo | None = None
    topic: int | None = None
    reply_to: "Message | None" = None
    silent: bool = False
    protected: bool = False
    edit_date: int | None = None
    deleted: bool = False

    def __repr__(self) -> str:
        labels = [button.text for button in self.buttons]
        return f"<Message {self.id} in {self.chat.id}: {self.text!r} {labels}>"

    @property
    def from_bot(self) -> bool:
        """Whether the bot sent the message, in which case it has no `author`."""
        return self.author is None

    @property
    def buttons(self) -> list[Button]:
        """Every button of the keyboard in one list, in reading order."""
        return [button for row in self.keyboard for button in row]

    def button(self, label: str) -> Button:
        """Return the button with this label, or else the first whose label contains it."""
        matches = [button for button in self.buttons if label in button.text]
        if not matches:
            raise LookupError(f"no button {label!r} on {self!r}")
        return min(matches, key=lambda button: button.text != label)

    def to_json(self, *, with_reply: bool = True) -> Json:
        """Return the Bot API's `Message` object, as the message stands now."""
        message = {"message_id": self.id, "date": self.date, "chat": self.chat.to_json()}
        message |= self.sender_fields
        if self.photo:
            message["photo"] = [self.photo.to_json()]
        if self.text:
            message["caption" if self.photo else "text"] = self.text
        if self.entities:
            message["caption_entities" if self.photo else "entities"] = self.entities
        if self.keyboard:
            rows = [[button.to_json() for button in row] for row in self.keyboard]
            message["reply_markup"] = {"inline_keyboard": rows}
        if self.edit_date is not None:
            message["edit_date"] = self.edit_date
        if self.topic is not None:
            message |= {"message_thread_id": self.topic, "is_topic_message": True}
        if self.reply_to and with_reply:
            message["reply_to_message"] = self.reply_to.to_json(with_reply=False)
            if self.chat.kind == "supergroup" and self.topic is None:
                message["message_thread_id"] = self.reply_to.id  # a reply thread is no topic
        return message


class Change(StrEnum):
    """A change tells a chat's listeners what has just happened to a message."""

    SENT = "sent"
    EDITED = "edited"
    DELETED = "deleted"


Listener = Callable[[Change, Message], object]


@dataclass(eq=False)
class Chat(ABC):
    """A chat holds messages, and refuses the bot's calls where Telegram would."""

    platform: Platform = field(repr=False)
    id: int
    kind: str

    def __post_init__(self) -> None:
        self.bot_status = "member"
        self.message_ids = itertools.count(self.platform.first_id)
        self._messages: dict[int, Message] = {}
        self._listeners: list[Listener] = []

    @property
    def messages(self) -> list[Message]:
        """What the chat shows now, oldest first, without service messages."""
        return list(self._messages.values())

    @property
    def bot_messages(self) -> list[Message]:
        """The bot's own messages that the chat shows now, oldest first."""
        return [message for message in self._messages.values() if message.from_bot]

    def find(self, message_id: int) -> Message | None:
        """Return the message with this id, or None if the chat no longer shows it."""
        return self._messages.get(message_id)

    def listen(self, listener: Listener) -> Callable[[], None]:
        """Call `listener` on each change, before the bot's reply; return a function to stop."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def append(self, message: Message) -> None:
        """Show a new message, forgetting the oldest if the chat keeps only so many."""
        self._messages[message.id] = message
        if self.platform.keep_messages and len(self._messages) > self.platform.keep_messages:
            del self._messages[next(iter(self._messages))]
        self._announce(Change.SENT, message)

    def mark_edited(self, message: Message) -> None:
        """Date a change already made to the message, and tell the listeners of it."""
        message.edit_date = self.platform.date()
        self._announce(Change.EDITED, message)

    def remove(self, message: Message) -> None:
        """Delete the message and tell the listeners, unless it is already gone."""
        if self._messages.pop(message.id, None):
            message.deleted = True
            self._announce(Change.DELETED, message)

    def send_service_message(self, by: Json, **fields: object) -> None:
        """Send the bot a service message with these fields, which the chat does not show."""
        message_id, date = next(self.message_ids), self.platform.date()
        message = {"message_id": message_id, "date": date, "chat": self.to_json(), "from": by}
        self.platform.updates.push("message", message | fields, lane=self.id)

    def _announce(self, change: Change, message: Message) -> None:
        for listener in tuple(self._listeners):
            listener(change, message)

    def change_bot_status(self, status: str, by: Json) -> None:
        """Set the bot's `ChatMember.status`, and tell the bot if that changes it."""
        old, self.bot_status = self.bot_status, status
        if old != status:
            self._report_status("my_chat_member", self.platform.me, old, status, by)

    def _report_status(self, kind: str, user: Json, old: str, new: str, by: Json) -> None:
        change = {
            "chat": self.to_json(),
            "from": by,
            "date": self.platform.date(),
            "old_chat_member": member_json(user, old),
            "new_chat_member": member_json(user, new),
        }
        self.platform.updates.push(kind, change, lane=self.id)

    @abstractmethod
    def to_json(self) -> Json:
        """Return the Bot API's `Chat` object."""

    @abstractmethod
    def status_of(self, person: Account) -> str:
        """Return the person's `ChatMember.status`, which is `left` for an outsider."""

    def bot_hears(self, message: Message) -> bool:
        """Whether a person's message reaches the bot."""
        return True

    @abstractmethod
    def check_access(self) -> None:
        """Raise what Telegram answers when the bot has lost, or never had, this chat."""

    def check_edit(self) -> None:
        """Raise what Telegram answers when the bot may not edit its messages here."""
        self.check_access()

    def check_send(self, topic: int | None) -> None:
        """Raise what Telegram answers when the bot may not post here, or in this topic."""
        self.check_access()
        if topic is not None:
            raise BadRequest("message thread not found")


class PrivateChat(Chat):
    """One person's chat with the bot, which may write only once they have `started` it."""

    def __init__(self, platform: Platform, person: Account) -> None:
        super().__init__(platform, person.id, "private")
        self.person = person
        self.started = False

    @override
    def to_json(self) -> Json:
        return {"id": self.id, "type": "private", "first_name": self.person.name}

    @override
    def status_of(self, person: Account) -> str:
        return "member" if person is self.person else "left"

    @override
    def check_access(self) -> None:
        if self.bot_status == "kicked":
            raise ApiError(403, "Forbidden: bot was blocked by the user")
        if self.started:
            return
        if self.person.known_to_bot:
            raise ApiError(403, "Forbidden: bot can't initiate conversation with a user")
        raise BadRequest("chat not found")
