"""A button press, and the bot's answer to it."""

import asyncio
from collections.abc import Generator
from typing import Any, NamedTuple

# Undocumented. Telegram promises no more than this anywhere.
ANSWER_SECONDS = 15


class Answer(NamedTuple):
    text: str = ""
    alert: bool = False
    url: str | None = None


class Press:
    """`answer` fills in later. Awaiting the press gives it, or `TimeoutError` if none comes."""

    def __init__(self, time: float) -> None:
        self.time = time
        self.answer: Answer | None = None
        self._answered = asyncio.Event()

    def resolve(self, answer: Answer) -> None:
        self.answer = answer
        self._answered.set()

    def __await__(self) -> Generator[Any, None, Answer]:
        return self._wait().__await__()

    async def _wait(self) -> Answer:
        async with asyncio.timeout(ANSWER_SECONDS):
            while self.answer is None:
                await self._answered.wait()
        return self.answer
