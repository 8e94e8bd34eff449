"""Many simulated tables, set up and read together."""

import asyncio
import time

from tests.bench import habits
from tests.bench.figures import progress
from tests.bench.head_start import advance_live_tables
from tests.bench.table import Table

SETTING_UP_AT_ONCE = 100
# Every chat is behind at once after a head start, so the bot is paced while it catches up.
CATCH_UP_WRITES_A_SECOND = 1000
# The clock still runs, but not out, while a table waits for the others to be set up.
LONG_TURNS = {"turn_seconds": 3600}


class Crowd:
    def __init__(self, rig, count, people=5, first=0):
        self._rig = rig
        self.tables = [
            Table(rig.telegram, number, people) for number in range(first, first + count)
        ]

    async def set_up(self, *, deal=True, **settings):
        progress(f"opening {len(self.tables):,} tables")
        waiting = iter(self.tables)

        async def one_by_one():
            for table in waiting:
                await table.set_up(self._rig, settings, deal=deal)

        await asyncio.gather(*(one_by_one() for _ in range(SETTING_UP_AT_ONCE)))

    async def seat_at_mixed_depths(self, *, lifted, auto_pass=False, latecomers=None, **settings):
        """Leaves every table at a random point of a deal, and a fresh bot idle."""
        rig = self._rig
        await rig.start_bot(lifted=True)
        await self.set_up(**LONG_TURNS, **settings, **({} if auto_pass else {"auto_pass": False}))
        if latecomers:
            await latecomers.set_up(deal=False, auto_pass=False, **LONG_TURNS)
        await rig.quiet()
        await rig.stop()
        progress("taking them to mixed depths")
        await advance_live_tables(rig.database)
        await rig.start_bot(lifted=True, GLOBAL_WRITES_PER_SECOND=str(CATCH_UP_WRITES_A_SECOND))
        await rig.until(lambda: all(table.parked for table in self.tables), "the prompts", 600)
        await rig.quiet()
        await rig.stop()
        await rig.start_bot(lifted=lifted)
        await rig.quiet()

    def play(self, pace=0.0, count=None):
        for table in self.tables[:count]:
            table.play(pace)

    def rest(self):
        for table in self.tables:
            table.rest()

    @property
    def deals(self):
        return sum(table.deals for table in self.tables)

    def taps(self, window):
        return [tap for table in self.tables for tap in table.taps if tap.press.time in window]

    def moves(self, window):
        return sum(habits.makes_a_move(tap.button) for tap in self.taps(window) if accepted(tap))

    def prompt_waits(self, window):
        """For the window's taps. A prompt that has yet to come counts with its wait so far."""
        now = time.time()
        waits = [wait for table in self.tables for wait in table.waits]
        waits += [(at, now - at) for table in self.tables if (at := table.unprompted_since)]
        return [seconds for at, seconds in waits if at in window]


def accepted(tap):
    """A refusal has words in its answer."""
    return tap.press.answer is not None and not tap.press.answer.text
