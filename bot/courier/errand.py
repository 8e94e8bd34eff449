"""What the courier runs for a chat, and the pen that it lends."""

from contextlib import suppress
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import Protocol

from bot.botapi.client import Api
from bot.botapi.failures import NotModified
from bot.botapi.screen import Screen
from bot.courier.gate import Gate


class Urgency(IntEnum):
    PROMPT = auto()
    TABLE = auto()
    REPLY = auto()
    TIDY = auto()


@dataclass(slots=True)
class Pen:
    """Good for one write to one chat."""

    api: Api
    gate: Gate | None
    chat_id: int
    urgency: Urgency
    used: bool = False

    async def send(self, screen: Screen, topic: int | None = None, *, silent: bool = False) -> int:
        await self._take()
        return await self.api.send(self.chat_id, screen, topic, silent)

    async def edit(self, message_id: int, screen: Screen) -> None:
        await self._take()
        with suppress(NotModified):
            await self.api.edit(self.chat_id, message_id, screen)

    async def _take(self) -> None:
        self.used = True
        if self.gate:
            await self.gate.wait(self.urgency)


class Errand(Protocol):
    name: str
    """For logs."""

    @property
    def urgency(self) -> Urgency: ...

    async def step(self, pen: Pen) -> bool:
        """Write at most once, from the state as it is now. True if there is more to write."""
