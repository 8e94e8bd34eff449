"""What every chat has, and the private chat between one person and the bot."""

from __future__ import annotations

import itertools
from abc import ABC, abstractmethod
from collections.abc import Callable
from enum import StrEnum
from typing import TYPE_CHECKING

from bot.standin.errors import BadRequest, Forbidden, Json
from bot.standin.members import member_json
from bot.standin.message import Message

if TYPE_CHECKING:
    from bot.standin.person import Person
    from bot.standin.world import World


class Change(StrEnum):
    SENT = "sent"
    EDITED = "edited"
    DELETED = "deleted"


Listener = Callable[[Change, Message], object]


class Chat(ABC):
    def __init__(self, world: World, chat_id: int, kind: str) -> None:
        self.world = world
        self.id = chat_id
        self.kind = kind
        self.bot_status = "member"
        self.message_ids = itertools.count(world.first_id)
        self._messages: dict[int, Message] = {}
        self._listeners: list[Listener] = []

    @property
    def messages(self) -> list[Message]:
        """What the chat shows now, oldest first, without service messages."""
        return list(self._messages.values())

    @property
    def bot_messages(self) -> list[Message]:
        return [message for message in self._messages.values() if message.from_bot]

    def find(self, message_id: int) -> Message | None:
        return self._messages.get(message_id)

    def listen(self, listener: Listener) -> Callable[[], None]:
        """Call `listener` on each change, before the bot has its reply. Returns how to stop."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def append(self, message: Message) -> None:
        self._messages[message.id] = message
        if self.world.keep_messages and len(self._messages) > self.world.keep_messages:
            del self._messages[next(iter(self._messages))]
        self._announce(Change.SENT, message)

    def mark_edited(self, message: Message) -> None:
        message.edit_date = self.world.date()
        self._announce(Change.EDITED, message)

    def remove(self, message: Message) -> None:
        if self._messages.pop(message.id, None):
            message.deleted = True
            self._announce(Change.DELETED, message)

    def _announce(self, change: Change, message: Message) -> None:
        for listener in tuple(self._listeners):
            listener(change, message)

    def change_bot_status(self, status: str, by: Json) -> None:
        old, self.bot_status = self.bot_status, status
        if old != status:
            self._report_status("my_chat_member", self.world.me, old, status, by)

    def _report_status(self, kind: str, user: Json, old: str, new: str, by: Json) -> None:
        change = {
            "chat": self.to_json(),
            "from": by,
            "date": self.world.date(),
            "old_chat_member": member_json(user, old),
            "new_chat_member": member_json(user, new),
        }
        self.world.updates.push(kind, change, lane=self.id)

    @abstractmethod
    def to_json(self) -> Json: ...

    @abstractmethod
    def status_of(self, person: Person) -> str:
        """The person's `ChatMember.status`."""

    @abstractmethod
    def bot_hears(self, message: Message) -> bool:
        """Whether a person's message reaches the bot."""

    @abstractmethod
    def check_access(self) -> None:
        """Raise what Telegram answers when the bot has lost, or never had, this chat."""

    def check_edit(self) -> None:
        self.check_access()

    def check_send(self, topic: int | None) -> None:
        self.check_access()
        if topic is not None:
            raise BadRequest("message thread not found")


class PrivateChat(Chat):
    def __init__(self, world: World, person: Person) -> None:
        super().__init__(world, person.id, "private")
        self.person = person
        self.started = False

    def to_json(self) -> Json:
        return {"id": self.id, "type": "private", "first_name": self.person.name}

    def status_of(self, person: Person) -> str:
        return "member" if person is self.person else "left"

    def bot_hears(self, message: Message) -> bool:
        return True

    def check_access(self) -> None:
        if self.person.deactivated:
            raise Forbidden("user is deactivated")
        if self.bot_status == "kicked":
            raise Forbidden("bot was blocked by the user")
        if self.started:
            return
        if self.person.known_to_bot:
            raise Forbidden("bot can't initiate conversation with a user")
        raise BadRequest("chat not found")
