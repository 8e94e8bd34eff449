"""A piece of work for one chat, and the means by which it writes there."""

from dataclasses import dataclass
from enum import IntEnum, auto
from typing import Protocol

from telegram import Bot

from bot.chat.api import calls
from bot.chat.api.screen import Screen
from bot.chat.delivery.rate_limit import OverallRateLimit


class Urgency(IntEnum):
    """The order in which one chat's jobs get their turn, the most urgent first."""

    PROMPT = auto()
    TABLE = auto()
    REPLY = auto()
    TIDY = auto()
    LIVE = auto()  # following the play between turns; anything else cuts it short


@dataclass(slots=True)
class ChatWriter:
    """Makes one write to one chat, within the overall budget."""

    bot: Bot
    rate_limit: OverallRateLimit | None
    chat_id: int
    urgency: Urgency
    used: bool = False

    async def send(self, screen: Screen, topic: int | None = None, *, silent: bool = False) -> int:
        """Sends the screen, and returns the new message's id."""
        await self._wait_for_budget()
        return await calls.send(self.bot, self.chat_id, screen, topic, silent=silent)

    async def edit(self, message_id: int, screen: Screen) -> None:
        """Makes that message show the screen."""
        await self._wait_for_budget()
        await calls.edit(self.bot, self.chat_id, message_id, screen)

    async def delete(self, message_id: int) -> None:
        """Deletes a message, which is no write and takes nothing from a budget."""
        await calls.delete(self.bot, self.chat_id, message_id)

    async def _wait_for_budget(self) -> None:
        self.used = True
        if self.rate_limit:
            await self.rate_limit.wait(self.urgency)


class ChatJob(Protocol):
    """Something that wants to write to a chat. Its `name` is for logs."""

    name: str

    @property
    def urgency(self) -> Urgency:
        """How soon the job needs its turn."""

    async def step(self, writer: ChatWriter) -> bool:
        """Writes at most once, from the state as it is now, and returns whether there is more."""
