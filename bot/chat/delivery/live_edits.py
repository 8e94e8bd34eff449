"""When a hand's message may follow the play: not often, and only while the bot has room."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from telegram.error import TelegramError

from bot.chat.api.errors import REFUSED
from bot.chat.delivery.job import ChatWriter, Urgency
from bot.load import Load

SECONDS_APART = 6


@dataclass(eq=False, slots=True)
class LiveEdits:
    """A job that `_post` queues when it is due, and that then calls `_edit`."""

    name: str
    _load: Load
    _post: Callable[["LiveEdits"], None] | None
    _edit: Callable[[ChatWriter], Awaitable[None]] | None
    _loop: asyncio.AbstractEventLoop = field(default_factory=asyncio.get_running_loop)
    _allowed_at: float = 0
    _timer: asyncio.TimerHandle | None = None
    urgency = Urgency.LIVE

    def want(self) -> None:
        """Asks for an edit as soon as one is allowed."""
        if self._timer is None and self._post:
            self._timer = self._loop.call_at(self._allowed_at, self._due)

    def written(self) -> None:
        """Notes that the message has just been written, by whatever means."""
        self._allowed_at = self._loop.time() + SECONDS_APART

    def cancel(self) -> None:
        """Drops the edit that was asked for."""
        if self._timer:
            self._timer.cancel()
        self._timer = None

    def close(self) -> None:
        """Lets go of the message, which holds this in turn."""
        self.cancel()
        self._post = self._edit = None

    async def step(self, writer: ChatWriter) -> bool:
        """Makes the edit, and asks again if it is too soon or fails for the moment."""
        if self._too_soon or not self._edit:
            self.want()
            return False
        try:
            await self._edit(writer)
        except REFUSED:
            raise
        except (TelegramError, asyncio.CancelledError):
            self.written()
            self.want()
            raise
        return False

    @property
    def _too_soon(self) -> bool:
        return self._loop.time() < self._allowed_at - 0.01

    def _due(self) -> None:
        self._timer = None
        if self._too_soon:
            self.want()
        elif self._post and self._load.take_extra():
            self._post(self)
        else:
            self.written()
            self.want()
