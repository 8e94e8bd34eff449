"""Worker processes, for thinking that is too long for the event loop."""

import asyncio
import logging
import multiprocessing
import os
import threading
from bisect import insort
from collections.abc import Callable
from dataclasses import dataclass, field
from operator import itemgetter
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
    _line: list[tuple[int, asyncio.Event]] = field(default_factory=list)

    async def if_free(self, work: Callable[[], Result]) -> Result | None:
        """Runs the work, or gives None at once if all workers are busy. They stay for the next."""
        if self._jobs >= self.count:
            return None
        self._jobs += 1
        try:
            return await self._within_limit(work)
        finally:
            self._jobs -= 1

    async def in_turn(self, work: Callable[[], Result], priority: int = 0) -> Result | None:
        """Runs the work after any of its priority or higher, in a worker that ends when idle."""
        place = -priority, asyncio.Event()
        insort(self._line, place, lo=min(1, len(self._line)), key=itemgetter(0))
        self._line[0][1].set()
        try:
            await place[1].wait()
            return await self._within_limit(work)
        finally:
            self._line.remove(place)
            if self._line:
                self._line[0][1].set()
            else:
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
