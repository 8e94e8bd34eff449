"""The short message that rings again for a turn: a reminder, or another player's nudge."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

from telegram.error import Forbidden

from bot.chat.api.screen import Screen
from bot.chat.delivery.job import ChatWriter, Urgency
from bot.chat.delivery.scheduler import ChatScheduler
from bot.tables import Turn, Urging


@dataclass(eq=False, slots=True)
class UrgingMessage:
    """The job that sends a reminder or a nudge, and deletes it when its turn is over."""

    name: str
    _scheduler: ChatScheduler
    _screen: Callable[[Urging], Awaitable[Screen]] | None
    _wanted: tuple[Turn, Urging] | None = None
    _sent: tuple[Turn, Urging] | None = None
    _message_id: int | None = None
    urgency = Urgency.PROMPT

    def follow(self, chat_id: int, wanted: tuple[Turn, Urging] | None) -> None:
        """Takes the turn that is now to be urged and why, or None."""
        if wanted != self._wanted:
            self._wanted = wanted
            self._clear(chat_id)
            if wanted:
                self._scheduler.post(chat_id, self, self)

    def close(self) -> None:
        """Lets go of the hand's message, which holds this in turn."""
        self._screen = None

    async def step(self, writer: ChatWriter) -> bool:
        """Sends the message, if it is still wanted."""
        if self._screen and (wanted := self._wanted) and wanted != self._sent:
            with suppress(Forbidden):
                self._message_id = await writer.send(await self._screen(wanted[1]))
                self._sent = wanted
            if wanted != self._wanted:
                self._clear(writer.chat_id)
        return False

    def _clear(self, chat_id: int) -> None:
        if self._message_id:
            self._scheduler.delete(chat_id, self._message_id)
        self._message_id = None
