"""What Telegram's errors mean for the bot, and waiting out those that pass."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import timedelta
from typing import TypeVar

from telegram.error import (
    BadRequest,
    ChatMigrated,
    Forbidden,
    InvalidToken,
    RetryAfter,
    TelegramError,
)

from bot.errors import HostError

Result = TypeVar("Result")
REFUSED = BadRequest, Forbidden, ChatMigrated  # any other error is worth another try
LONGEST_PAUSE = 10.0
ATTEMPTS = 4
_SHUT_OUT = (
    "chat not found",
    "not enough rights",
    "have no rights",
    "have no write access",
    "chat_write_forbidden",
    "chat_restricted",
    "chat_send_plain_forbidden",
    "chat_send_photos_forbidden",
    "chat_admin_required",
    "chat_guest_send_forbidden",
    "channel_private",
    "user_banned_in_channel",
    "peer_id_invalid",
)


def shuts_us_out(description: str) -> bool:
    """Whether a refusal means that the bot is muted or removed, as `Forbidden` does."""
    return says(description, *_SHUT_OUT)


def message_is_gone(error: BadRequest) -> bool:
    """Whether the message that was to be edited can no longer be."""
    return says(error, "message to edit not found", "can't be edited", "message_id_invalid")


def topic_is_gone(error: BadRequest) -> bool:
    """Whether the forum topic that was written to is closed or deleted."""
    return says(error, "topic_closed", "topic_deleted", "message thread not found")


def says(error: object, *phrases: str) -> bool:
    """Whether the error's text holds one of these lower-case phrases, in any case."""
    return any(phrase in str(error).lower() for phrase in phrases)


def pause_after(error: TelegramError, usual: float = 0) -> float:
    """Returns the seconds that Telegram asked us to wait, or else the usual pause."""
    wait = error.retry_after if isinstance(error, RetryAfter) else usual
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


def for_the_host(error: TelegramError) -> HostError:
    """Turns an error that stops the bot into a line that says what to mend."""
    if not isinstance(error, InvalidToken):
        return HostError("telegram-says", why=error)
    cause = error.__cause__ or error
    if says(cause, "logged out"):
        return HostError("logged-out")
    return HostError("unknown-bot" if says(cause, "not found") else "bad-token")


async def retry_forever(
    call: Callable[[], Awaitable[Result]], on_failure: Callable[[object], None] | None = None
) -> Result:
    """Tries until Telegram answers or refuses. A revoked token ends the bot with a `HostError`."""
    pause = 0.1
    while True:
        try:
            return await call()
        except REFUSED:
            raise
        except TelegramError as error:
            if isinstance(error, InvalidToken) and for_the_host(error).key != "unknown-bot":
                raise for_the_host(error) from None
            if on_failure:
                on_failure(error)
            await asyncio.sleep(pause_after(error, pause))
            pause = min(2 * pause, LONGEST_PAUSE)


async def try_a_while(call: Callable[..., Awaitable[object]], *arguments: object) -> None:
    """Makes a call whose failure undoes nothing, and gives up after a few tries."""
    for attempt in range(ATTEMPTS):
        try:
            await call(*arguments)
            return
        except REFUSED:
            return
        except TelegramError as error:
            await asyncio.sleep(pause_after(error, 0.25 * 4**attempt))
