"""The decorators with which a function becomes the handler of a command or a button."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from bot.chat.payloads import Payload

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])
IN_GROUP: dict[str, Any] = {}
IN_PRIVATE: dict[str, Any] = {}
BUTTONS: dict[type[Payload], Any] = {}


def command(*names: str, private: bool = False) -> Callable[[Handler], Handler]:
    """Has the function called with the `Request` of these commands, anywhere or only in private."""

    def register(handler: Handler) -> Handler:
        for name in names:
            if private or name not in IN_PRIVATE:
                IN_PRIVATE[name] = handler
            if not private:
                IN_GROUP[name] = handler
        return handler

    return register


def button(*kinds: type[Payload]) -> Callable[[Handler], Handler]:
    """Has the function called with the `Request` and the payload of these buttons."""

    def register(handler: Handler) -> Handler:
        BUTTONS.update(dict.fromkeys(kinds, handler))
        return handler

    return register
