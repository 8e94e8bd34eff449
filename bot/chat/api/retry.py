"""Waiting out a bad network."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from bot.chat.api.failures import BadToken, Failure, Flood, Transient

Result = TypeVar("Result")
LONGEST_PAUSE = 10.0
ATTEMPTS = 4


async def retry_forever(
    call: Callable[[], Awaitable[Result]], on_failure: Callable[[Transient], None] | None = None
) -> Result:
    """Try until Telegram answers. A revoked token ends the bot."""
    pause = 0.1
    while True:
        try:
            return await call()
        except BadToken as failure:
            raise failure.for_the_host from None
        except Transient as failure:
            if on_failure:
                on_failure(failure)
            await asyncio.sleep(failure.seconds if isinstance(failure, Flood) else pause)
            pause = min(2 * pause, LONGEST_PAUSE)


async def try_a_while(call: Callable[..., Awaitable[None]], *arguments: object) -> None:
    """For a call whose failure undoes nothing."""
    for attempt in range(ATTEMPTS):
        try:
            return await call(*arguments)
        except Transient as failure:
            await asyncio.sleep(
                failure.seconds if isinstance(failure, Flood) else 0.25 * 4**attempt
            )
        except Failure:
            return None
    return None
