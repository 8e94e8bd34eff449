"""Deleting spent messages: at once, or several in one call when a busy bot has time again."""

import asyncio
from collections.abc import Sequence

from telegram import Bot

from bot.background.tasks import Tasks
from bot.chat.api import calls
from bot.chat.api.errors import try_a_while
from bot.load import Load, Shed

MOST_HELD = 20  # in one chat
MOST_IN_A_CALL = 100
SWEEP_SECONDS = 0.05


class Deletions:
    """Deletes messages, holding them back while the bot is busy."""

    def __init__(self, bot: Bot, tasks: Tasks, load: Load) -> None:
        self._bot = bot
        self._tasks = tasks
        self._load = load
        self._held: dict[int, list[int]] = {}
        self._sweeping: asyncio.Task[None] | None = None

    def add(self, chat_id: int, message_ids: Sequence[int]) -> None:
        """Has these messages of the chat deleted, now or soon."""
        held = self._held.setdefault(chat_id, [])
        held += message_ids
        if len(held) >= MOST_HELD or not self._load.sheds(Shed.EXTRAS):
            self._release(chat_id)
        elif self._sweeping is None or self._sweeping.done():
            self._sweeping = self._tasks.spawn(self._sweep(), "deleting old messages")

    async def _sweep(self) -> None:
        while self._held:
            while self._held and self._load.take_extra():
                self._release(next(iter(self._held)))
            await asyncio.sleep(SWEEP_SECONDS)

    def _release(self, chat_id: int) -> None:
        held = self._held.pop(chat_id)
        for start in range(0, len(held), MOST_IN_A_CALL):
            batch = held[start : start + MOST_IN_A_CALL]
            deleting = try_a_while(calls.delete, self._bot, chat_id, *batch)
            self._tasks.spawn(deleting, f"deleting in chat {chat_id}")
