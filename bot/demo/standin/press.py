"""A button press, and the bot's answer to it."""

import asyncio
from collections.abc import Generator
from typing import Any, NamedTuple

# Undocumented. Telegram promises no more than this anywhere.
ANSWER_SECONDS = 15


class Answer(NamedTuple):
    """The bot answers a press with a toast, with a pop-up if `alert`, or with a link to open."""

    text: str = ""
    alert: bool = False
    url: str | None = None


class Press:
    """Awaiting a press gives the bot's `answer`, or raises `TimeoutError` if none comes."""

    def __init__(self, time: float) -> None:
        self.time = time
        self.answer: Answer | None = None
        self._answered = asyncio.Event()

    def resolve(self, answer: Answer) -> None:
        """Record the answer, and wake whoever awaits the press."""
        self.answer = answer
        self._answered.set()

    def __await__(self) -> Generator[Any, None, Answer]:
        return self._wait().__await__()

    async def _wait(self) -> Answer:
        async with asyncio.timeout(ANSWER_SECONDS):
            while self.answer is None:
                await self._answered.wait()
        return self.answer
