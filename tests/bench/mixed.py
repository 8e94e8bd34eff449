"""Tables with computers in them, whose thinking shares the bot's core."""

import asyncio
import time

from engine import Level
from tests.bench.crowd import Crowd
from tests.bench.figures import Figure, ms, percentile
from tests.bench.rig import open_rig

METHOD = (
    "Two people and three computers a table, at the default pauses and budgets, and otherwise as"
    " in `steady`. `easy` hardly thinks, so the difference is what `normal`'s thinking costs."
)


async def run(options):
    return [await _measure(level, options) for level in (Level.EASY, Level.NORMAL)]


async def _measure(level, options):
    async with open_rig(options) as rig:
        crowd, answered, timing = Crowd(rig, options.mixed_tables, people=2), [], set()

        async def time_answer(press):
            await press
            answered.append((press.time, time.time() - press.time))

        await crowd.seat_at_mixed_depths(lifted=False, level=level)
        for table in crowd.tables:
            table.on_tap = lambda tap: timing.add(asyncio.create_task(time_answer(tap.press)))
        crowd.play(options.pace)
        await rig.run_for(options.warm_up)
        window = await rig.measure(f"tables with `{level}`", options.seconds)
        crowd.rest()
        await asyncio.wait(timing)
        waits = [seconds for at, seconds in answered if at in window]
        return Figure(
            f"{len(crowd.tables):,} tables with three `{level}`: a tap to its answer",
            f"median {ms(percentile(waits, 50))}, p99 {ms(percentile(waits, 99))}, "
            f"of {len(waits):,}; {len(timing) - len(answered)} unanswered;"
            f" CPU: {window.cpu_shares}",
        )
