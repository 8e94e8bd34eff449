"""What buttons and deep links carry: a verb and its arguments.

Buttons outlive upgrades in people's chats, so a verb's letters and arguments never change.
"""

from enum import StrEnum

from telegram.helpers import create_deep_linked_url


class Verb(StrEnum):
    # On a hand. Each names a table, deal, step and seat.
    MOVE = "m"
    CONFIRM = "y"
    FOLDER = "o"
    HINT = "h"
    COUNTER = "c"
    # About a table, which each names first.
    JOIN = "j"
    TAKE_OVER = "t"
    LEAVE = "l"
    FILL = "f"
    NEXT = "n"
    PICK_RULES = "k"
    RULES_MENU = "km"
    PEEK = "p"
    AUTO = "a"
    RESUME = "u"
    # About a group or a person.
    NEW_GAME = "g"
    PRACTICE = "pr"
    RULES = "r"
    HELP = "he"
    SCORES = "s"
    CHART = "ch"
    HISTORY = "hi"
    PAST_DEAL = "d"
    SETTINGS = "se"
    SET = "st"
    NEW_SEASON = "ns"
    MY_SETTINGS = "me"

    def data(self, *arguments: object) -> str:
        return ":".join(map(str, (self, *arguments)))

    def link(self, username: str, *arguments: int) -> str:
        """Opens the private chat, where the bot gets `/start` with this verb."""
        return create_deep_linked_url(username, "_".join(map(str, (self, *arguments))))


def private_chat_link(username: str) -> str:
    return create_deep_linked_url(username)


def add_to_group_link(username: str) -> str:
    return create_deep_linked_url(username, "play", group=True)
