"""Spreads a job over processes, with a progress bar."""

import gc
import os
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from pebble import ProcessExpired, ProcessPool
from tqdm import tqdm

from bot.errors import HostError

MOST_WORKERS = 61  # Windows allows no more
_BATCH = 2000

T = TypeVar("T")


def all_cores() -> int:
    """Returns how many cores this process may use."""
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MOST_WORKERS)


def for_each_deal(job: Callable[[int], T], deals: int, workers: int) -> list[T]:
    """Returns the job's result for each number below `deals`, in order."""
    gc.freeze()  # as the bot does, or a sweep of the loaded modules is timed as part of a move
    if workers == 1:
        return [job(number) for number in tqdm(range(deals), unit="deal", leave=False)]
    pool = ProcessPool(min(workers, deals))
    try:
        # In batches, because `map` queues all of its work at once.
        batches = (range(start, min(start + _BATCH, deals)) for start in range(0, deals, _BATCH))
        results = (result for batch in batches for result in pool.map(job, batch).result())
        return [*tqdm(results, total=deals, unit="deal", leave=False)]
    except (BrokenProcessPool, ProcessExpired):
        raise HostError("worker-died") from None
    finally:
        pool.stop()  # type: ignore[no-untyped-call]
        pool.join()
