"""Greetings, help and the command menu."""

from bot.chat import buttons
from bot.chat.api.screen import PRIMARY, Button, Screen
from bot.chat.links import add_to_group_link, private_chat_link
from bot.wording.markup import lines, paragraphs
from bot.wording.translator import Translator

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
            [Button(t("button-rules"), buttons.ShowRules().data)],
            [Button(t("button-practice"), url=private_chat_link(username, buttons.Practise()))],
        ],
    )


def new_game_row(t: Translator) -> list[Button]:
    return [Button(t("button-new-game"), buttons.NewGame().data, style=PRIMARY)]


def start_screen(t: Translator, username: str) -> Screen:
    return Screen(
        t("start"),
        [
            [Button(t("button-practice"), buttons.Practise().data, style=PRIMARY)],
            [Button(t("button-add-to-group"), url=add_to_group_link(username))],
            [
                Button(t("button-rules"), buttons.ShowRules().data),
                Button(t("button-help"), buttons.ShowHelp().data),
            ],
        ],
    )


def private_chat_row(t: Translator, username: str) -> list[Button]:
    return [Button(t("button-private-chat"), url=private_chat_link(username))]
