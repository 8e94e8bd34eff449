"""The toolbar's buttons. Each only types and taps what the group's people could."""

import time
from collections.abc import Sequence

from bot.chat import buttons
from bot.chat.payloads import Payload
from bot.demo.standin import Change, Group, Message, Person
from bot.wording.translator import LANGUAGES, Language
from engine.moves import SEATS

# An open table's newest message has one of these: in the lobby, in a deal, or under a result.
_OPEN_TABLE_BUTTONS = (buttons.DealNow, buttons.Peek)
DOUBLE_TAP_SECONDS = 1.5


class Shortcuts:
    """Starts a deal or changes the language in one click, by acting as the group's people."""

    def __init__(self, group: Group, admin: Person) -> None:
        self._group = group
        self._admin = admin
        self._language_to_set: Language | None = None
        self._to_greet: Person | None = None
        self._last_play: tuple[object, float] = None, 0
        group.listen(self._on_change)

    def play(self, person: Person, rules: str, others: Sequence[Person] = ()) -> None:
        """Deal to this person, with `others` or else computers, in place of any open table."""
        (asked, at), self._last_play = self._last_play, ((person, rules), time.monotonic())
        if asked == (person, rules) and time.monotonic() - at < DOUBLE_TAP_SECONDS:
            return
        if not person.chat.started:
            person.say(person.chat, "/start")
        if _any_button(self._group.bot_messages, *_OPEN_TABLE_BUTTONS):
            self._admin.say(self._group, "/endgame")
        person.say(self._group, f"/newgame {rules}")
        for other in others:
            other.say(self._group, "/join")
        if len(others) < len(SEATS) - 1:
            person.say(self._group, "/fill")

    def set_language(self, person: Person, language: Language) -> None:
        """Choose this language in the group's settings, and have the bot greet the person in it."""
        self._language_to_set = language
        self._admin.say(self._group, "/settings")
        if not _any_button(person.chat.bot_messages, buttons.OpenDrawer):
            self._to_greet = person  # unless the greeting would bury a prompt

    def _on_change(self, change: Change, message: Message) -> None:
        if not _any_button([message], buttons.ChooseSetting):
            return
        if self._language_to_set and change is Change.SENT:
            choice = buttons.ChooseSetting("language", LANGUAGES.index(self._language_to_set))
            self._admin.press(message, choice.data)
            self._language_to_set = None
        elif self._to_greet and change is Change.EDITED:
            # Only now, as someone at the group's table is spoken to in its language.
            self._to_greet.say(self._to_greet.chat, "/start")
            self._to_greet = None


def _any_button(messages: list[Message], *kinds: type[Payload]) -> bool:
    shown = (button for message in messages for button in message.buttons)
    return any(isinstance(buttons.read_button(button.data or ""), kinds) for button in shown)
