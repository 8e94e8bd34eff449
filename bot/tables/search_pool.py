"""Worker processes for thinking that is too long for the event loop."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from functools import partial
from random import Random
from typing import Any, TypeVar

from engine import Move, SeatView
from engine.players import Level, choose_move

log = logging.getLogger(__name__)

MOST_WORKERS = 4
BEHIND_TAPS, BEHIND_EVERYTHING = 5, 19  # niceness


Result = TypeVar("Result")


class SearchPool:
    def __init__(self, workers: int | None = None, niceness: int = BEHIND_TAPS) -> None:
        self._workers = workers or max(1, min(MOST_WORKERS, (os.cpu_count() or 1) - 1))
        self._niceness = niceness
        self._pool: ProcessPoolExecutor | None = None
        self._jobs: set[Future[Any]] = set()

    async def search(self, view: SeatView, seed: int) -> Move | None:
        """The hard player's move."""
        return await self.run(partial(choose_move, view, Level.HARD, Random(seed)))

    async def run(self, work: Callable[[], Result]) -> Result | None:
        """None if the workers are busy, or the work fails."""
        self._jobs = {job for job in self._jobs if not job.done()}
        if len(self._jobs) >= self._workers:
            return None
        pool = self._pool = self._pool or ProcessPoolExecutor(
            self._workers, multiprocessing.get_context("spawn"), _prepare_worker, (self._niceness,)
        )
        try:
            job = pool.submit(work)
            self._jobs.add(job)
            return await asyncio.wrap_future(job)
        except (BrokenProcessPool, OSError):
            log.warning("a search worker died; another will be started")
            if self._pool is pool:
                self.close()
        except Exception as error:
            log.error("a search failed: %s", type(error).__name__)
        return None

    def close(self) -> None:
        if self._pool:
            # A hung worker would hold up the exit, and before Python 3.14 no method ends one.
            workers = [*(self._pool._processes or {}).values()]
            self._pool.shutdown(wait=False, cancel_futures=True)
            for worker in workers:
                worker.kill()
        self._pool, self._jobs = None, set()


def _prepare_worker(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    """A bot that is killed outright cannot dismiss its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


class WorkQueue:
    """Long jobs, one at a time, in a worker that lives only while there are some."""

    def __init__(self, niceness: int) -> None:
        self.waiting = 0
        """The job in hand included."""
        self._worker = SearchPool(1, niceness)
        self._one_at_a_time = asyncio.Lock()

    async def run(self, work: Callable[[], Result], seconds: float | None = None) -> Result | None:
        """None if the work fails, or once begun takes longer than `seconds`."""
        self.waiting += 1
        result = None
        try:
            async with self._one_at_a_time:
                try:
                    with suppress(TimeoutError):
                        async with asyncio.timeout(seconds):
                            result = await self._worker.run(work)
                finally:
                    if result is None or self.waiting == 1:  # it has hung, or can be spared
                        self._worker.close()
        finally:
            self.waiting -= 1
        return result
