"""One command, typed text or press, with who sent it and the ways to answer."""

from collections.abc import Hashable

from telegram import Update

from bot.chat.api.screen import Keyboard, Screen
from bot.chat.delivery.context import Context
from bot.chat.delivery.hand_message import HandMessage
from bot.chat.delivery.replies import Content, Reply
from bot.chat.delivery.table_messages import TableMessages
from bot.chat.intake.updates import Command, topic_of
from bot.services.asker import Asker
from bot.services.values import Group
from bot.tables import Reason, Refusal, TableView
from bot.wording.translator import Translator


class Declined(Exception):
    """The chat cannot make sense of a request, so no service is asked. `key` names the message."""

    def __init__(self, key: str, **details: str | int) -> None:
        super().__init__(key)
        self.key = key
        self.details = details


class Request:
    """What a handler gets: the `update`, the `asker`, the `services`, and the means to reply."""

    def __init__(
        self, update: Update, command: Command | None, context: Context, messages: TableMessages
    ) -> None:
        self.update, self.command, self.context, self.messages = update, command, context, messages
        self.services, self.presenter, self.links = (
            context.services,
            context.presenter,
            context.links,
        )
        self.showing = context.showing
        self.press, self.message = update.callback_query, update.message or update.edited_message
        self.pressed_in: int | None = None  # the message whose button was tapped, or typed
        if self.press:
            self.pressed_in = self.press.message.message_id if self.press.message else 0
        self.topic = topic_of(self.press.message if self.press else update.effective_message)
        self.typed = command.argument if command else ""
        chat = update.effective_chat or update.effective_user
        self.chat_id = chat.id if chat else 0
        self.private = self.chat_id > 0
        self.asker = Asker(None)
        self.about: TableView | None = None  # the button's table, the group's, or a friends' table
        self._answered = False

    @property
    def group(self) -> Group:
        """The group in which the request was made. Asking for it declines one made in private."""
        if self.asker.group is None:
            raise Refusal(Reason.OUT_OF_DATE) if self.press else Declined("group-only")
        return self.asker.group

    @property
    def table(self) -> TableView:
        """The table that the request is about. Asking for it declines one that is about none."""
        if self.about is None:
            raise Declined("no-friends-table" if self.private else "no-table")
        return self.about

    @property
    def t(self) -> Translator:
        """The language of a message, which in a group everyone reads."""
        return self.own_t if self.private else self.presenter.language_for(None, self.asker.group)

    @property
    def own_t(self) -> Translator:
        """The language of what only the sender reads."""
        if self.asker.sender and self.asker.group is None:
            return self.presenter.language_in_private(self.asker.sender)
        return self.presenter.language_for(self.asker.sender, self.asker.group)

    def hand_at(self, table: int) -> HandMessage:
        """Returns the sender's private message about the table."""
        return self.messages.hand(table, self.asker.id)

    def reply(self, key: Hashable, content: Content, *, in_place: bool = False) -> Reply:
        """Sends a reply, or `in_place` rewrites the message pressed. Those with one key merge."""
        reply = Reply(content, self.topic, (self.pressed_in or None) if in_place else None)
        key = ("pressed", reply.replaces) if reply.replaces else (key, self.topic)
        group = self.asker.group
        return self._post(group.chat_id if group else self.chat_id, key, reply)

    def reply_privately(self, screen: Screen) -> Reply:
        """Writes to the sender's private chat, wherever the request was made."""
        reply, chat_id = Reply(screen), self.asker.person.telegram_id
        return self._post(chat_id, screen.text, reply) if chat_id else reply

    def pop_up(self, text: str = "", *, alert: bool = False, url: str | None = None) -> None:
        """Answers a press once, in a message if its label was typed."""
        if self.press and not self._answered:
            self._answered = True
            self.context.scheduler.answer(self.press.id, text, alert, url)
        elif text and self.pressed_in and not self.press:
            self.reply_privately(Screen(text))

    def tell(
        self, key: str, *, alert: bool = False, keyboard: Keyboard = (), **details: str | int
    ) -> None:
        """Says a message: in a pop-up for a press, in reply to a command, or else in private."""
        details["bot"] = self.links.username
        if self.press:
            self.pop_up(self.own_t(key, **details), alert=alert)
        elif self.command is None and self.asker.sender:
            self.reply_privately(Screen(self.own_t(key, **details), keyboard))
        else:
            screen = Screen(self.t(key, **details), keyboard)
            self._make_passing(self.reply(screen.text, screen))

    def _make_passing(self, reply: Reply) -> None:
        """Once a group's table has dealt, a short answer there is silent, and soon deleted."""
        table = self.messages.in_chat(self.chat_id)
        if table and self.about and self.about.table.deals:
            reply.silent = True
            reply.then = lambda: table.clear_later(reply.sent_as) if reply.sent_as else None

    def _post(self, chat_id: int, key: Hashable, reply: Reply) -> Reply:
        """Queues the reply, and in a private chat notes its buttons once they are showing."""
        noted = self.context.noting_buttons(chat_id, reply) if chat_id > 0 else reply
        self.context.scheduler.post(chat_id, key, noted)
        return reply
