"""Whether the time that a pass takes tells a forced one from a chosen one."""

import asyncio
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bot.demo.standin import StandIn
from engine import Level
from tests.bench.figures import Figure
from tests.support.club import Club
from tests.support.pass_times import Thinker, auc, pass_times, peoples_pass_times, play_deals
from tests.support.server import Server, asker
from tests.support.virtual_time import VirtualTimeLoop, hold_clock_for_aiosqlite, wall_clock

DEALS = 12
TABLES = {Level.EASY: 30, Level.NORMAL: 30, Level.HARD: 12}
METHOD = (
    f"People: {DEALS} deals of `minghuang` among five whose thinking times are log-normal, at the"
    " default settings and on a simulated clock. Computers: tables of one person on autoplay, on"
    " the real clock with real workers, timed when each move is announced. The AUC is the chance"
    " of telling one forced pass from one chosen pass by its time."
)


async def run(options):
    figures = [await _computers(level, options.pass_seconds) for level in TABLES]
    hold_clock_for_aiosqlite()
    for seconds in (2, 8):
        for hasty in (False, True):
            figures.append(await asyncio.to_thread(_simulate, seconds, hasty))
    return figures


def _figure(who, forced, chosen):
    return Figure(
        who, f"AUC {auc(forced, chosen):.2f} ({len(forced)} forced, {len(chosen)} chosen)"
    )


def _simulate(seconds, hasty):
    with asyncio.Runner(loop_factory=VirtualTimeLoop) as runner, TemporaryDirectory() as folder:
        times = runner.run(_people(Path(folder), seconds, hasty))
    return _figure(f"people of {seconds} s who {'tap' if hasty else 'leave'} a lone Pass", *times)


async def _people(folder, seconds, hasty):
    async with StandIn(clock=wall_clock) as telegram:
        club = Club(telegram, folder / "minghuang.db")
        await club.start()
        group, people = await club.table()
        for n, person in enumerate(people):
            Thinker(person, Random(n), seconds, hasty=hasty)
        await play_deals(club, group, people, DEALS)
        times = await peoples_pass_times(club)
        await club.stop()
    return times


async def _computers(level, seconds):
    clock, times = asyncio.get_running_loop().time, {True: [], False: []}
    with TemporaryDirectory() as folder:
        server = Server(Path(folder, "minghuang.db"), move_delay=0.6)
        await server.start()
        heard = {}
        for person in range(1, TABLES[level] + 1):
            table = await server.dealt([person], "minghuang", level=level)
            live = server.services._registry[table]
            heard[live] = moments = {}
            live.listeners.append(
                lambda _, live=live, moments=moments: moments.setdefault(
                    len(live.state.current.deal.moves), (live.state.current, clock())
                )
            )
            await server.play.set_autoplay(asker(person), table, True)
        await asyncio.sleep(seconds)
        await server.stop()
    for moments in heard.values():
        (first, began), *rest = moments.values()
        rest = [(each, at) for each, at in rest if 0 not in each.deal.out]  # then all hurry
        moves = [(each.deal.moves[-1], at) for each, at in rest]
        for seat, forced, taken in pass_times(first.deal, moves, began):
            if seat:
                times[forced].append(taken)
    return _figure(f"`{level}` computers", times[True], times[False])
