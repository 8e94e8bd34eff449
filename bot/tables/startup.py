"""Putting the game server together, and stopping it."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from random import Random

from bot.load import Load
from bot.tables.clock import Reachability
from bot.tables.computers import Computers
from bot.tables.dealer import Dealer, Shuffle
from bot.tables.live_table import LiveTable
from bot.tables.opener import Capacity, TableOpener
from bot.tables.pass_times import PassTimes
from bot.tables.registry import TableRegistry
from bot.tables.search_pool import SearchPool
from bot.tables.service import Tables
from bot.tables.timers import TableTimers
from bot.tasks import Tasks
from storage import tables
from storage.database import Database
from storage.days import OpenDays
from storage.groups import Groups


@asynccontextmanager
async def open_tables(
    database: Database,
    groups: Groups,
    days: OpenDays,
    reachability: Reachability,
    load: Load,
    *,
    most_tables: int,
    half_for_groups: bool,
    move_delay: float,
    now: Callable[[], float],
    shuffle: Shuffle,
    rng: Random,
) -> AsyncIterator[Tables]:
    """It starts empty: `restore` and then `resume` take up the stored tables."""
    registry, search_pool, tasks = TableRegistry(), SearchPool(), Tasks()
    capacity = Capacity(most_tables, half_for_groups)
    last_id = await tables.last_id(database.reader)
    opener = TableOpener(registry, database.writer, capacity, load, last_id)
    computers = Computers(search_pool, load, rng, move_delay)
    pass_times = PassTimes(rng)

    def make_timers(live: LiveTable) -> TableTimers:
        return TableTimers(live, computers, pass_times, reachability, groups, tasks, now)

    try:
        dealer = Dealer(groups, days, shuffle, now, rng)
        yield Tables(database, registry, opener, dealer, make_timers, tasks, move_delay > 0)
    finally:
        await tasks.stop()
        search_pool.close()
