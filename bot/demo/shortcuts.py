"""The toolbar's buttons. Each only types and taps what the group's people could."""

from bot.screens.verbs import Verb
from bot.standin import Change, Group, Message, Person
from storage.documents import Language

# An open table's newest message has one of these: in the lobby, in a deal, or under a result.
_OPEN_TABLE_VERBS = (Verb.FILL, Verb.PEEK, Verb.NEXT)


class Shortcuts:
    def __init__(self, group: Group, admin: Person) -> None:
        self._group = group
        self._admin = admin
        self._language_to_set: Language | None = None
        group.listen(self._on_change)

    def play(self, person: Person, rules: str) -> None:
        """Deal to this person and four computers, in place of any open table."""
        if not person.chat.started:
            person.say(person.chat, "/start")
        if any(_offers(message, *_OPEN_TABLE_VERBS) for message in self._group.bot_messages):
            self._admin.say(self._group, "/endgame")
        person.say(self._group, f"/newgame {rules}")
        person.say(self._group, "/fill")

    def set_language(self, person: Person, language: Language) -> None:
        """Of everyone's app, and of the group as soon as the bot shows its settings."""
        for member in self._group.members:
            member.language_code = language
        self._language_to_set = language
        self._admin.say(self._group, "/settings")
        if not any(_offers(message, Verb.AUTO) for message in person.chat.bot_messages):
            person.say(person.chat, "/start")  # unless the greeting would bury a prompt

    def _on_change(self, change: Change, message: Message) -> None:
        if self._language_to_set and change is Change.SENT and _offers(message, Verb.SET):
            self._admin.press(message, Verb.SET.data("language", self._language_to_set))
            self._language_to_set = None


def _offers(message: Message, *verbs: Verb) -> bool:
    return any((button.data or "").partition(":")[0] in verbs for button in message.buttons)
