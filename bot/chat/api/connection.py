"""Whether taps can reach the bot, so that nobody's clock runs while they cannot."""

import asyncio
import logging
from collections.abc import Callable

from bot.chat.api.client import Api
from bot.chat.api.failures import Failure

log = logging.getLogger(__name__)


class Connection:
    def __init__(self, api: Api, on_heard: Callable[[], None]) -> None:
        self._api = api
        self._on_heard = on_heard
        self._time = asyncio.get_running_loop().time
        self._heard_at = self._time()
        self._downtime = 0.0
        self.down = False

    def heard(self) -> None:
        now = self._time()
        if self.down:
            log.info("in touch with Telegram again")
            self._downtime += now - self._heard_at
        self.down, self._heard_at = False, now
        self._on_heard()

    def lost(self, why: object) -> None:
        if not self.down:
            log.warning("out of touch with Telegram, and retrying: %s", why)
        self.down = True

    def uptime(self) -> float:
        """A clock in seconds that stands still from the last contact before each outage."""
        return (self._heard_at if self.down else self._time()) - self._downtime

    async def is_up(self) -> bool:
        """Asks afresh, since a poll that hangs looks like a quiet one until it times out."""
        try:
            await self._api.me()
        except Failure:
            return False
        return not self.down
