"""API calls and taps for each move that a person makes."""

import asyncio

from tests.bench import habits
from tests.bench.crowd import Crowd
from tests.bench.figures import Figure
from tests.bench.rig import POLL, RunFailed, open_rig

METHOD = (
    "Five people a table, default budgets, at the pace and mixed depths of `steady`. Every call"
    f" counts but {POLL}, which all tables share and is shown beside; so does every tap, with"
    f" folders, confirmations and dealing again. An automatic pass is no move. {habits.DESCRIPTION}"
)


async def run(options):
    # Counts do not depend on speed at this load, so the two bots run side by side.
    on, off = await asyncio.gather(_count(options, True), _count(options, False))
    return [*on, *off]


async def _count(options, auto_pass):
    where = f"automatic passes {'on' if auto_pass else 'off'}"
    async with open_rig(options) as rig:
        crowd = Crowd(rig, options.calls_tables)
        await crowd.seat_at_mixed_depths(lifted=False, auto_pass=auto_pass)
        crowd.play(options.pace)
        await rig.run_for(options.warm_up)
        window = await rig.measure(f"calls with {where}", options.seconds)
        crowd.rest()
        await rig.quiet()
        faults = rig.faults(where)
    moves = crowd.moves(window)
    if not moves:
        raise RunFailed("nobody made a move in the window; give it more --seconds")
    polls = window.calls.pop(POLL, 0) / moves
    calls, taps = window.calls.total() / moves, len(crowd.taps(window)) / moves
    kinds = ", ".join(f"{name} {n / moves:.2f}" for name, n in window.calls.most_common())
    return [
        Figure(
            f"{where}: API calls for each move",
            f"{calls:.2f} ({kinds}; {calls + polls:.2f} with {POLL})",
        ),
        Figure(
            f"{where}: taps for each move",
            f"{taps:.2f} (of {moves:,} moves)",
        ),
        faults,
    ]
