"""Greetings, help and the command menu."""

from bot.botapi.screen import PRIMARY, Button, Screen
from bot.i18n import Translator
from bot.screens.layout import lines, paragraphs
from bot.screens.verbs import Verb, add_to_group_link, private_chat_link

GROUP_MENU = (
    *("newgame", "join", "fill", "leave", "next", "table", "scores", "stats", "history"),
    *("pause", "resume", "endgame", "notify", "settings", "rules", "help"),
)
PRIVATE_MENU = ("start", "hand", "auto", "practice", "stats", "settings", "rules", "help")


def command_menu(t: Translator, private: bool) -> list[tuple[str, str]]:
    return [(name, t(f"command-{name}")) for name in (PRIVATE_MENU if private else GROUP_MENU)]


def help_screen(t: Translator, username: str, private: bool) -> Screen:
    # With privacy mode on, only a command that names the bot is sure to arrive.
    suffix = "" if private else f"@{username}"
    listed = [
        f"/{name}{suffix} {text}" for name, text in command_menu(t, private) if name != "start"
    ]
    where = "private" if private else "group"
    text = paragraphs(t(f"help-{where}-before"), lines(*listed), t(f"help-{where}-after"))
    return Screen(text, (start_screen if private else welcome_screen)(t, username).keyboard[:2])


def welcome_screen(t: Translator, username: str) -> Screen:
    return Screen(
        t("welcome"),
        [
            new_game_row(t),
            [Button(t("button-rules"), Verb.RULES.data())],
            [Button(t("button-practice"), url=Verb.PRACTICE.link(username))],
        ],
    )


def new_game_row(t: Translator) -> list[Button]:
    return [Button(t("button-new-game"), Verb.NEW_GAME.data(), style=PRIMARY)]


def start_screen(t: Translator, username: str) -> Screen:
    return Screen(
        t("start"),
        [
            [Button(t("button-practice"), Verb.PRACTICE.data(), style=PRIMARY)],
            [Button(t("button-add-to-group"), url=add_to_group_link(username))],
            [
                Button(t("button-rules"), Verb.RULES.data()),
                Button(t("button-help"), Verb.HELP.data()),
            ],
        ],
    )


def private_chat_row(t: Translator, username: str) -> list[Button]:
    return [Button(t("button-private-chat"), url=private_chat_link(username))]
