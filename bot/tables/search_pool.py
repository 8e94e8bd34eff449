"""Worker processes for the hard computer player and the coach, who never think on the loop."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from random import Random
from typing import Any, TypeVar

from engine import Move, SeatView
from engine.players import Level, choose_move

log = logging.getLogger(__name__)

MOST_WORKERS = 4


Result = TypeVar("Result")


class SearchPool:
    def __init__(self, workers: int | None = None, niceness: int = 5) -> None:
        """Workers are nicer than the bot, since taps come first."""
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
        self._pool = None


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
