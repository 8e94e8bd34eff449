"""One command or press, with who sent it and the ways to answer."""

from collections.abc import Hashable
from dataclasses import dataclass

from bot.botapi.failures import Failure
from bot.botapi.screen import Keyboard, Screen
from bot.courier.replies import Content, Reply
from bot.i18n import Translator, speaking_to
from bot.intake.receipt import Receipt
from bot.intake.updates import Command, Press
from bot.refusal import Refusal
from bot.services import Services
from bot.tables.host import Change, TableHost
from storage.documents import Group, Person
from storage.tables import TableState


@dataclass(slots=True)
class Request:
    services: Services
    incoming: Command | Press
    receipt: Receipt
    sender: Person | None = None
    """None for an anonymous admin or a channel."""
    in_group: Group | None = None
    table_id: int | None = None
    """The table it turned out to be about, for logs."""
    answered: bool = False

    @property
    def person(self) -> Person:
        if self.sender is None:
            raise Refusal("use-the-button")
        return self.sender

    @property
    def group(self) -> Group:
        if self.in_group is None:
            raise Refusal("old-button" if isinstance(self.incoming, Press) else "group-only")
        return self.in_group

    @property
    def private(self) -> bool:
        return self.incoming.chat is None or self.incoming.chat.id > 0

    @property
    def t(self) -> Translator:
        """For a message, which in a group everyone reads."""
        return self._translator(self.sender if self.private else None)

    @property
    def own_t(self) -> Translator:
        """For a pop-up, which only the sender reads."""
        return self._translator(self.sender)

    def _translator(self, person: Person | None) -> Translator:
        hall, group = self.services.hall, self.in_group
        if group is None and person:
            seated_in = (
                hall.dealer.group_of(host.state.table) for host in hall.of_person(person.id)
            )
            group = next(filter(None, seated_in), None)
        return speaking_to(person, group, self.services.settings.default_language)

    def table(self, table_id: str | None = None) -> TableHost:
        """The group's open table, or the one that a button names."""
        hall = self.services.hall
        host = hall.in_group(self.group) if table_id is None else hall.get(number(table_id))
        if host is None:
            raise Refusal("no-table" if table_id is None else "table-closed")
        table = host.state.table
        if self.in_group and table.group_id != self.in_group.id:
            raise Refusal("old-button")
        self.table_id = host.id
        return host

    async def change(self, host: TableHost, change: Change) -> TableState:
        return await host.change(change, self.receipt)

    async def is_admin(self) -> bool:
        """Asked afresh each time, as an admin may have been demoted."""
        incoming = self.incoming
        if incoming.user is None:
            return isinstance(incoming, Command) and incoming.by_anonymous_admin
        try:
            return await self.services.api.is_admin(self.group.chat_id, incoming.user.id)
        except Failure:
            raise Refusal("admin-unknown") from None

    def reply(self, key: Hashable, content: Content, *, in_place: bool = False) -> None:
        """Waiting replies with one key merge. `in_place` rewrites the message that was pressed."""
        incoming, group = self.incoming, self.in_group
        chat = incoming.chat or incoming.user
        assert chat is not None
        pressed = incoming.message_id if in_place and isinstance(incoming, Press) else None
        reply = Reply(content, incoming.topic, pressed)
        key = ("pressed", pressed) if pressed else (key, incoming.topic)
        self.services.office.courier.post(group.chat_id if group else chat.id, key, reply)

    def pop_up(self, text: str = "", *, alert: bool = False, url: str | None = None) -> None:
        if isinstance(self.incoming, Press) and not self.answered:
            self.answered = True
            self.services.office.courier.answer(self.incoming.query_id, text, alert, url)

    def tell(
        self, key: str, *, alert: bool = False, keyboard: Keyboard = (), **details: str | int
    ) -> None:
        """A pop-up for a press, and a reply for a command."""
        details["bot"] = self.services.office.username
        if isinstance(self.incoming, Press):
            self.pop_up(self.own_t(key, **details), alert=alert)
        else:
            screen = Screen(self.t(key, **details), keyboard)
            self.reply(screen.text, screen)


def number(text: str) -> int:
    """From a button, whose data anyone can make up."""
    if not (text.isascii() and text.isdecimal() and len(text) <= 15):
        raise Refusal("old-button")
    return int(text)
