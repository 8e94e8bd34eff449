"""The command line's messages, in the host's language. They are loaded only if one is shown."""

import argparse
import re
from collections.abc import Iterable
from typing import Any, NoReturn

from bot.errors import HostError
from storage.errors import UnusableDatabase

# What argparse itself says, by its English.
_MISTAKES = {
    r"(?:argument (\S+): )?invalid choice: (.*) \(choose from (.*)\)": "invalid-choice",
    r"argument (\S+): invalid \w+ value: (.*)": "invalid-value",
    r"argument (\S+): expected one argument": "missing-value",
    r"the following arguments are required: (.*)": "required",
    r"unrecognized arguments: (.*)": "unrecognised",
}


def say(key: str, /, **details: object) -> str:
    return worded(HostError(key, **details))


def worded(error: HostError | UnusableDatabase) -> str:
    from bot.settings import host_language
    from bot.wording.translator import translator

    if isinstance(error, UnusableDatabase):
        error = HostError(f"db-{error.problem}", **error.details)
    return error.worded(translator(host_language()))


class Parser(argparse.ArgumentParser):
    """Its description, and each argument's help, is the key of a message."""

    def __init__(self, **how: Any) -> None:
        super().__init__(**how, formatter_class=_Formatter, add_help=False)
        self.add_argument("-h", "--help", action="help", help="help-help")

    def error(self, message: str) -> NoReturn:
        for pattern, key in _MISTAKES.items():
            if found := re.fullmatch(pattern, message):
                message = say(key, **dict(zip("abc", found.groups(""), strict=False)))
                break
        self.exit(2, f"{self.prog}: {message}\n")


class _Formatter(argparse.HelpFormatter):
    def add_usage(
        self, usage: str | None, actions: Iterable[Any], groups: Any, prefix: str | None = None
    ) -> None:
        super().add_usage(usage, actions, groups, f"{say('usage')} " if prefix is None else prefix)

    def start_section(self, heading: str | None) -> None:
        super().start_section(say("options" if heading == "options" else "arguments"))

    def add_text(self, text: str | None) -> None:
        super().add_text(text and say(text))

    def _get_help_string(self, action: argparse.Action) -> str:
        return say(action.help or "")
