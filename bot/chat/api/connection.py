"""Whether taps can reach the bot, so that nobody's clock runs while they cannot."""

import asyncio
import logging
from collections.abc import Callable

from telegram import Bot
from telegram.error import TelegramError

log = logging.getLogger(__name__)

BACKLOG_SECONDS = 1


class Connection:
    """Tracks outages of Telegram, and the updates that are still on their way or in hand."""

    def __init__(self, bot: Bot, time: Callable[[], float], on_heard: Callable[[], None]) -> None:
        self._bot = bot
        self._on_heard = on_heard
        self._time = time
        self._heard_at = self._time()
        self._downtime = 0.0
        self._taken = 0
        self._handling: set[asyncio.Task[None]] = set()
        self.down = False

    def heard(self) -> None:
        """Notes that Telegram has just answered, which ends any outage."""
        now = self._time()
        if self.down:
            log.info("in touch with Telegram again")
            self._downtime += now - self._heard_at
        self.down, self._heard_at = False, now
        self._on_heard()

    def lost(self, why: object) -> None:
        """Notes that Telegram cannot be reached, and logs the first time."""
        if not self.down:
            log.warning("out of touch with Telegram, and retrying: %s", why)
        self.down = True

    def uptime(self) -> float:
        """Returns a time in seconds that stands still from the last contact before each outage."""
        return (self._heard_at if self.down else self._time()) - self._downtime

    def took(self, count: int) -> None:
        """Counts so many more of Telegram's updates as being handled, or as needing nothing."""
        self._taken += count

    def handling(self, update: asyncio.Task[None]) -> None:
        """Notes the task that handles an update, for `catch_up` to wait on."""
        self._handling.add(update)
        update.add_done_callback(self._handling.discard)

    async def catch_up(self) -> bool:
        """Waits until every tap made so far is handled. False if Telegram cannot be reached.

        It asks afresh, since a poll that hangs looks like a quiet one until it times out.
        """
        try:
            waiting = await self._waiting_updates()
            enough = self._taken + waiting
            while waiting and self._taken < enough and not self.down:
                await asyncio.sleep(BACKLOG_SECONDS)
                waiting = await self._waiting_updates()
        except TelegramError:
            return False
        if self._handling:
            await asyncio.wait(self._handling)
        return not self.down

    async def _waiting_updates(self) -> int:
        return (await self._bot.get_webhook_info()).pending_update_count or 0
