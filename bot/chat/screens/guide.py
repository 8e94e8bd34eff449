"""Greetings, help and the command menu."""

from bot.chat import buttons
from bot.chat.api.screen import PRIMARY, Button, Screen
from bot.chat.links import Links
from bot.wording.text import lines, paragraphs
from bot.wording.translator import Translator

GROUP_MENU = (
    *("newgame", "join", "fill", "leave", "next", "table", "book", "daily", "scores", "stats"),
    *("history", "pause", "resume", "endgame", "notify", "settings", "rules", "help"),
)
PRIVATE_MENU = (
    "start",
    "newgame",
    "hand",
    "auto",
    "practice",
    "daily",
    "stats",
    "settings",
    "rules",
    "help",
)


def command_menu(t: Translator, private: bool) -> list[tuple[str, str]]:
    """Returns each command of a private chat or a group, with its description."""
    names = PRIVATE_MENU if private else GROUP_MENU
    return [(name, t(f"command-{name}", private=str(private))) for name in names]


def help_screen(t: Translator, links: Links, private: bool) -> Screen:
    """Draws the answer to `/help`."""
    # With privacy mode on, only a command that names the bot is sure to arrive.
    suffix = "" if private else f"@{links.username}"
    listed = [
        f"/{name}{suffix} {text}" for name, text in command_menu(t, private) if name != "start"
    ]
    where = "private" if private else "group"
    text = paragraphs(t(f"help-{where}-before"), lines(*listed), t(f"help-{where}-after"))
    return Screen(text, (start_screen if private else welcome_screen)(t, links).keyboard[:2])


def welcome_screen(t: Translator, links: Links) -> Screen:
    """Draws the greeting for a group."""
    return Screen(
        t("welcome"),
        [
            new_game_row(t),
            [Button(t("button-rules"), buttons.ShowRules().data)],
            [Button(t("button-practice"), url=links.private_chat(buttons.Practise()))],
        ],
    )


def new_game_row(t: Translator) -> list[Button]:
    """Returns the button that opens a table."""
    return [Button(t("button-new-game"), buttons.NewGame().data, style=PRIMARY)]


def start_screen(t: Translator, links: Links) -> Screen:
    """Draws the greeting for a private chat."""
    return Screen(
        t("start"),
        [
            [Button(t("button-practice"), buttons.Practise().data, style=PRIMARY)],
            [Button(t("button-add-to-group"), url=links.add_to_group())],
            [Button(t("button-friends-table"), buttons.NewGame().data)],
            [
                Button(t("button-rules"), buttons.ShowRules().data),
                Button(t("button-help"), buttons.ShowHelp().data),
            ],
            links.table_in_private(t("button-open-card-table")),
        ],
    )


def private_chat_row(t: Translator, links: Links) -> list[Button]:
    """Returns the button that leads to the private chat."""
    return [Button(t("button-private-chat"), url=links.private_chat())]
