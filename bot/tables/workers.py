"""Worker processes, for thinking that is too long for the event loop."""

import asyncio
import logging
import multiprocessing
import os
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar

from pebble import ProcessPool

log = logging.getLogger(__name__)
Result = TypeVar("Result")
BEHIND_TAPS, BEHIND_EVERYTHING = 5, 19  # niceness
START_SECONDS = 20


@dataclass
class Workers:
    """Runs jobs of at most `seconds` each. A job that fails or hangs gives None, and is logged."""

    name: str
    seconds: float
    niceness: int
    count: int = 1
    _jobs: int = 0
    _pool: ProcessPool | None = None
    _turn: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def if_free(self, work: Callable[[], Result]) -> Result | None:
        """Runs the work, or gives None at once if all workers are busy. They stay for the next."""
        if self._jobs >= self.count:
            return None
        self._jobs += 1
        try:
            return await self._within_limit(work)
        finally:
            self._jobs -= 1

    async def in_turn(self, work: Callable[[], Result]) -> Result | None:
        """Runs the work after all that is waiting, in a worker that ends when no more is."""
        self._jobs += 1
        try:
            async with self._turn:
                return await self._within_limit(work)
        finally:
            self._jobs -= 1
            if not self._jobs:
                self.close()

    async def compute(self, work: Callable[[], Result]) -> Result:
        """Hands the work to a worker, starting the workers if there are none."""
        spawn = multiprocessing.get_context("spawn")
        self._pool = self._pool or ProcessPool(self.count, 0, _prepare, [self.niceness], spawn)
        result: Result = await asyncio.wrap_future(self._pool.submit(work, self.seconds))
        return result

    def close(self) -> None:
        """Ends the workers, in a thread, since one that hangs takes seconds to kill."""
        pool, self._pool = self._pool, None
        if pool:
            pool.stop()  # type: ignore[no-untyped-call]
            threading.Thread(target=pool.join).start()

    async def _within_limit(self, work: Callable[[], Result]) -> Result | None:
        try:
            # Pebble's limit starts when a worker takes the job, which a frozen one never does.
            async with asyncio.timeout(self.seconds + START_SECONDS):
                return await self.compute(work)
        except Exception as error:  # its text could quote cards
            log.warning("%s: a worker is replaced, after %s", self.name, type(error).__name__)
            self.close()
            return None


def _prepare(niceness: int) -> None:
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    """Ends this worker when the bot does, since one that is killed outright cannot dismiss it."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
