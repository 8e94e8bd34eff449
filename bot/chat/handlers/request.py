"""One command or press, with who sent it and the ways to answer."""

from collections.abc import Hashable
from dataclasses import dataclass

from bot.chat.api.screen import Keyboard, Screen
from bot.chat.delivery.replies import Content, Reply
from bot.chat.delivery.scheduler import ChatScheduler
from bot.chat.intake.updates import Command, Press, Typed
from bot.chat.links import Links
from bot.directory import Directory
from bot.tables import Reason, Refusal, TableView
from bot.wording.translator import Translator
from storage.documents.group import Group
from storage.documents.person import Person
from storage.writer import Receipt


class Declined(Exception):
    """A request that the chat turns down before any table is asked. `key` names its message."""

    def __init__(self, key: str, **details: str | int) -> None:
        super().__init__(key)
        self.key = key
        self.details = details


@dataclass(slots=True)
class Request:
    incoming: Command | Press | Typed
    receipt: Receipt
    links: Links
    _scheduler: ChatScheduler
    _directory: Directory
    sender: Person | None = None
    """None for an anonymous admin or a channel."""
    in_group: Group | None = None
    about: TableView | None = None
    """The table that the button names, or else the group's, as the request found it."""
    answered: bool = False

    @property
    def person(self) -> Person:
        if self.sender is None:
            raise Declined("use-the-button")
        return self.sender

    @property
    def group(self) -> Group:
        if self.in_group is None:
            raise Refusal(Reason.OUT_OF_DATE) if self.pressed else Declined("group-only")
        return self.in_group

    @property
    def table(self) -> TableView:
        if self.about is None:
            raise Declined("no-table" if self.in_group else "group-only")
        return self.about

    @property
    def pressed(self) -> bool:
        return isinstance(self.incoming, Press)

    @property
    def typed(self) -> str:
        """What follows a command's name."""
        return self.incoming.argument if isinstance(self.incoming, Command) else ""

    @property
    def private(self) -> bool:
        return self.incoming.chat is None or self.incoming.chat.id > 0

    @property
    def t(self) -> Translator:
        """For a message, which in a group everyone reads."""
        return self.own_t if self.private else self._directory.speaking_to(None, self.in_group)

    @property
    def own_t(self) -> Translator:
        """For a pop-up, which only the sender reads."""
        if self.sender and self.in_group is None:
            return self._directory.speaking_alone_to(self.sender)
        return self._directory.speaking_to(self.sender, self.in_group)

    def reply(self, key: Hashable, content: Content, *, in_place: bool = False) -> Reply:
        """Waiting replies with one key merge. `in_place` rewrites the message that was pressed."""
        incoming, group = self.incoming, self.in_group
        chat = incoming.chat or incoming.user
        assert chat is not None
        pressed = incoming.message_id if in_place and isinstance(incoming, Press) else None
        reply = Reply(content, incoming.topic, pressed)
        key = ("pressed", pressed) if pressed else (key, incoming.topic)
        self._scheduler.post(group.chat_id if group else chat.id, key, reply)
        return reply

    def reply_privately(self, screen: Screen) -> None:
        """Wherever the request was made."""
        if self.person.telegram_id:
            self._scheduler.post(self.person.telegram_id, screen.text, Reply(screen))

    def pop_up(self, text: str = "", *, alert: bool = False, url: str | None = None) -> None:
        if isinstance(self.incoming, Press) and not self.answered:
            self.answered = True
            self._scheduler.answer(self.incoming.query_id, text, alert, url)

    def tell(
        self, key: str, *, alert: bool = False, keyboard: Keyboard = (), **details: str | int
    ) -> None:
        """A pop-up for a press, a reply for a command, and a private one for a typed play."""
        details["bot"] = self.links.username
        if self.pressed:
            self.pop_up(self.own_t(key, **details), alert=alert)
        elif isinstance(self.incoming, Typed) and self.sender:
            self.reply_privately(Screen(self.own_t(key, **details), keyboard))
        else:
            screen = Screen(self.t(key, **details), keyboard)
            self.reply(screen.text, screen)
