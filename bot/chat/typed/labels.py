"""The buttons that each private chat now shows, so that their labels can be typed."""

import re
from collections.abc import Container

from cachetools import LRUCache

from bot.chat.api.screen import Button, Keyboard
from bot.chat.typed.words import bare, cores, words_for

MOST_CHATS, MOST_MESSAGES = 10_000, 6


class Showing:
    """The keyboards of the last few messages that have one, in the chats written to lately."""

    def __init__(self) -> None:
        self._chats: LRUCache[int, dict[int, Keyboard]] = LRUCache(MOST_CHATS)

    def note(self, chat_id: int, message_id: int, keyboard: Keyboard = ()) -> None:
        """Notes the buttons that a message now has, which are none if it is deleted."""
        shown = self._chats.setdefault(chat_id, {})
        shown[message_id] = keyboard
        if not any(keyboard):
            del shown[message_id]
        elif len(shown) > MOST_MESSAGES:
            del shown[min(shown)]

    def under(self, chat_id: int, message_id: int) -> list[Button]:
        """Returns the buttons under one message."""
        return [each for row in self._chats.get(chat_id, {}).get(message_id, ()) for each in row]

    def messages(self, chat_id: int) -> list[int]:
        """Returns the ids of the chat's messages that have buttons, the newest first."""
        return sorted(self._chats.get(chat_id, ()), reverse=True)

    def labelled(self, chat_id: int, message_id: int, text: str) -> Button | None:
        """Returns the one button of a message whose label, or else a clause of it, is the text."""
        said, shown = cores(text), self.under(chat_id, message_id)
        named = [each for each in shown if _plain(each.text) in said]
        named = named or [each for each in shown if _has_clause(each.text, said)]
        return named[0] if len(named) == 1 else None


def _plain(label: str) -> str:
    return bare(label).lstrip("⋯↩") or label


def _has_clause(label: str, said: Container[str]) -> bool:
    """A button that confirms something answers only to its whole label."""
    clauses = re.split("[:(]", _plain(label))[0].split(",")
    return clauses[0] not in words_for("typed-yes") and any(each in said for each in clauses)
