"""The error that ends a command with one line instead of a traceback."""

import json
from collections.abc import Callable


def printable(text: str) -> str:
    """Returns the text with a JSON escape for each character that could break or disguise it."""
    if text.isprintable():
        return text
    return "".join(each if each.isprintable() else json.dumps(each)[1:-1] for each in text)


class HostError(Exception):
    """A mistake that whoever runs the command can mend. `key` names its `host-` message.

    A detail that is itself a `HostError`, or a tuple of them, is worded with it.
    """

    def __init__(self, key: str, /, **details: object) -> None:
        super().__init__(key)
        self.key = key
        self.details = details

    def worded(self, t: Callable[..., str]) -> str:
        """Returns the message in the translator's language."""

        def text(value: object) -> str:
            if isinstance(value, tuple):
                return "; ".join(map(text, value))
            return value.worded(t) if isinstance(value, HostError) else printable(str(value))

        return t(f"host-{self.key}", **{name: text(value) for name, value in self.details.items()})

    def __str__(self) -> str:
        """Returns the message in English, for logs."""
        from bot.wording.translator import translator  # slow to import, and seldom needed

        return self.worded(translator("en"))
