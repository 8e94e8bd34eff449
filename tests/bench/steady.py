"""Many tables at a human pace, a tenth as many for comparison, and a restart after SIGKILL."""

import asyncio
import time
from typing import NamedTuple

from bot.demo.standin.press import ANSWER_SECONDS
from storage.database import read_database
from tests.bench.crowd import Crowd, accepted
from tests.bench.figures import Figure, divide, ms, percentile, progress
from tests.bench.lag import LagWatch
from tests.bench.rig import Window, open_rig
from tests.bench.table import JITTER

TAIL_SECONDS = 6  # the load goes on while the window's last plays reach their groups
HICCUP_SECONDS = 4
METHOD = (
    f"Five people a table, automatic passes off, gaps between taps within ±{JITTER:.0%} of the"
    " pace. Tables are opened through the bot (with a turn timer of an hour, to outlast the"
    " set-up), then played in its database to a random point of their deal. A message counts as"
    " shown when it reaches the stand-in, half way through its call. For the"
    f" hiccup, the bot is kept off its core half the time for {HICCUP_SECONDS} s."
)


class Steady(NamedTuple):
    window: Window
    taps: list
    moves: int
    waits: list
    lags: list
    unread_groups: int
    megabytes: float

    @property
    def cpu_a_move(self):
        return divide(self.window.bot_cpu, self.moves)


async def run(options):
    count, fewer = options.tables, max(1, options.tables // 10)
    async with open_rig(options) as rig:
        crowd = Crowd(rig, count)
        watches = await _start(rig, crowd, options)
        many = await _measure(rig, crowd, watches, options.seconds)
        figures = [*_figures(many, f"{count:,} tables"), rig.faults("steady")]
        await _hiccup(rig)
        shaken = await _measure(rig, crowd, watches, options.seconds)
        figures += _figures(shaken, "after a hiccup")
        figures += await _restart(rig, crowd)
    async with open_rig(options) as rig:
        crowd = Crowd(rig, fewer)
        few = await measure(rig, crowd, options)
        figures += await _restart(rig, crowd)
    ratio = divide(many.cpu_a_move, few.cpu_a_move)
    shown = f"{many.cpu_a_move * 1000:.2f} ms / {few.cpu_a_move * 1000:.2f} ms = {ratio:.2f} ×"
    return [*figures, Figure(f"CPU per move, {count:,} tables against {fewer:,}", shown)]


async def measure(rig, crowd, options):
    return await _measure(rig, crowd, await _start(rig, crowd, options), options.seconds)


async def _start(rig, crowd, options):
    await crowd.seat_at_mixed_depths(lifted=False)
    watches = [LagWatch(table) for table in crowd.tables]
    crowd.play(options.pace)
    await rig.run_for(options.warm_up)
    return watches


async def _hiccup(rig):
    """As a noisy neighbour would cause, which has the bot shed all that it can."""
    for _ in range(HICCUP_SECONDS * 10):
        rig.process.suspend()
        await asyncio.sleep(0.05)
        rig.process.resume()
        await asyncio.sleep(0.05)


async def _measure(rig, crowd, watches, seconds):
    window = await rig.measure(f"{len(crowd.tables):,} steady tables", seconds)
    await rig.run_for(TAIL_SECONDS)
    readable = [watch for watch in watches if not watch.lost_count]
    lags = [lag for watch in readable for lag in watch.lags(window)]
    waits = crowd.prompt_waits(window)
    taps, unread = crowd.taps(window), len(watches) - len(readable)
    return Steady(window, taps, crowd.moves(window), waits, lags, unread, rig.megabytes())


def _figures(steady, where):
    window, taps, megabytes = steady.window, steady.taps, steady.megabytes
    median, p99 = percentile(steady.waits, 50), percentile(steady.waits, 99)
    lag = percentile(steady.lags, 95)
    prompt = f"{where}: tap to the next player's prompt"
    return [
        Figure(
            f"{where}: load",
            f"{len(taps) / window.seconds:.0f} taps/s for {window.seconds:.0f} s"
            f" ({len(taps) - sum(map(accepted, taps))} refused or unanswered),"
            f" {window.calls.total() / window.seconds:.0f} calls/s; CPU: {window.cpu_shares}",
        ),
        Figure(f"{prompt}, median", ms(median)),
        Figure(f"{prompt}, p99", f"{ms(p99)} (of {len(steady.waits):,})"),
        Figure(f"{where}: 429s earned", str(window.earned_429s)),
        Figure(
            f"{where}: the group's message behind the play, p95",
            f"{lag:.2f} s (median {percentile(steady.lags, 50):.2f} s;"
            f" {steady.unread_groups} groups out of step with their taps)",
        ),
        Figure(f"{where}: memory (RSS)", f"{megabytes:.0f} MB"),
    ]


async def _restart(rig, crowd):
    """People go on tapping while the bot is down."""
    await rig.stop(kill=True)
    async with read_database(rig.database) as reader:
        (live,) = await reader.row("SELECT count(*) FROM tables WHERE live")
        (moves,) = await reader.row("SELECT count(*) FROM moves")
    taps = []
    for table in crowd.tables:
        table.on_tap = taps.append
    progress("restarting after SIGKILL")
    began = time.time()

    async def time_first_tap():
        await rig.until(lambda: any(map(accepted, taps)), "a tap to be handled", 600, every=0.005)
        return time.time() - began

    _, handled = await asyncio.gather(rig.start_bot(lifted=False), time_first_tap())
    backlog = [tap for tap in taps if tap.press.time <= began + handled]
    too_old = began + handled + ANSWER_SECONDS
    await rig.until(
        lambda: time.time() > too_old or all(tap.press.answer for tap in backlog), "the backlog"
    )
    cleared, answered = time.time() - began, sum(map(accepted, backlog))
    crowd.rest()
    return [
        Figure(
            f"restart with {live:,} live tables, {moves / live:.0f} moves deep on average,"
            " to the first tap handled",
            f"{handled:.2f} s ({answered:,} of {len(backlog):,} waiting taps by {cleared:.2f} s)",
        )
    ]
