"""The bot's command menus, by scope and language."""

import re

from telegram import BotCommand
from telegram.constants import BotCommandLimit, BotCommandScopeType

from bot.demo.standin.chat import ADMIN_STATUSES, Account, Chat
from bot.demo.standin.errors import BadRequest, Json
from bot.demo.standin.params import optional, required

_NAME = re.compile(r"[a-z0-9_]{1,32}")
_IDS_OF_SCOPE = {
    "chat": ("chat_id",),
    "chat_administrators": ("chat_id",),
    "chat_member": ("chat_id", "user_id"),
}

_Key = tuple[str | int, ...]


class CommandMenus:
    """Keeps the command menus that the bot has set, one for each scope and language."""

    def __init__(self) -> None:
        self._menus: dict[_Key, list[Json]] = {}

    def store(self, params: Json) -> bool:
        """Carry out `setMyCommands`, refusing a menu that Telegram would refuse."""
        commands = required(params, "commands", list)
        if len(commands) > BotCommandLimit.MAX_COMMAND_NUMBER:
            raise BadRequest("BOT_COMMANDS_TOO_MUCH")
        for command in commands:
            name = required(command, "command", str) if isinstance(command, dict) else ""
            if not _NAME.fullmatch(name):
                raise BadRequest("BOT_COMMAND_INVALID")
            if not 1 <= len(required(command, "description", str)) <= BotCommand.MAX_DESCRIPTION:
                raise BadRequest("BOT_COMMAND_DESCRIPTION_INVALID")
        self._menus[_menu_key(params)] = commands
        return True

    def fetch(self, params: Json) -> list[Json]:
        """Carry out `getMyCommands`, for exactly the scope and language that it names."""
        return self._menus.get(_menu_key(params), [])

    def shown_to(self, person: Account, chat: Chat) -> dict[str, str]:
        """Return the menu in this person's app: that of the narrowest scope, in their language."""
        scopes: list[_Key] = [("chat", chat.id), ("all_private_chats",), ("default",)]
        if chat.kind != "private":
            is_admin = chat.status_of(person) in ADMIN_STATUSES
            scopes = [
                ("chat_member", chat.id, person.id),
                *([("chat_administrators", chat.id)] if is_admin else []),
                ("chat", chat.id),
                *([("all_chat_administrators",)] if is_admin else []),
                ("all_group_chats",),
                ("default",),
            ]
        for scope in scopes:
            for language in ((person.language_code or "")[:2], ""):
                if menu := self._menus.get((language, *scope)):
                    return {command["command"]: command["description"] for command in menu}
        return {}


def _menu_key(params: Json) -> _Key:
    language = optional(params, "language_code", str) or ""
    if not re.fullmatch(r"([a-z]{2})?", language):
        raise BadRequest("invalid language code specified")
    scope = optional(params, "scope", dict) or {"type": "default"}
    kind = required(scope, "type", str)
    if kind not in list(BotCommandScopeType):
        raise BadRequest("can't parse BotCommandScope: Unsupported type specified")
    return (language, kind, *(required(scope, name, int) for name in _IDS_OF_SCOPE.get(kind, ())))
