"""The stand-in in this process, the bot under test in another, and a meter on both."""

import asyncio
import os
import re
import subprocess
import sys
import time
from collections import Counter
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil

from bot.demo.standin import NO_FLOOD_LIMITS, FloodLimits, StandIn
from bot.settings import Settings
from tests.bench.figures import Figure, progress

ROOT = Path(__file__).resolve().parents[2]
LATENCY = 0.05
POLL = "getUpdates"
IDLE_CPU_SECONDS = 0.03
CORES = sorted(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else []
PINNED = len(CORES) > 1
_LIFTED = {
    "GROUP_WRITES_PER_MINUTE": "1e9",
    "PRIVATE_WRITES_PER_MINUTE": "1e9",
    "MOVE_DELAY": "0",
}
_COMPLAINT = re.compile(r"^\S+ \S+ (?:WARNING|ERROR|CRITICAL) .*", re.MULTILINE)


class RunFailed(Exception):
    """The run went wrong, and has no figures."""


class Reading(NamedTuple):
    time: float
    bot_cpu: float
    own_cpu: float
    calls: Counter
    earned_429s: int


class Window:
    """What happened between two readings."""

    def __init__(self, first, last):
        self.start, self.end = first.time, last.time
        self.seconds = last.time - first.time
        self.bot_cpu = last.bot_cpu - first.bot_cpu
        self.own_cpu = last.own_cpu - first.own_cpu
        self.calls = last.calls - first.calls
        self.earned_429s = last.earned_429s - first.earned_429s

    def __contains__(self, moment):
        return self.start <= moment < self.end

    @property
    def cpu_shares(self):
        bot, own = self.bot_cpu / self.seconds, self.own_cpu / self.seconds
        return f"bot {bot:.0%}, stand-in {own:.0%}"


class Rig:
    def __init__(self, telegram, folder):
        self.telegram = telegram
        self.folder = folder
        self.database = folder / "minghuang.db"
        self.process = None
        self.settings = {}
        """For every start."""
        self._log = folder / "bot.log"

    async def start_bot(self, *, lifted, **settings):
        """`lifted` takes away the chats' budgets, flood limits, computers' pauses and shedding."""
        self.telegram.flood = NO_FLOOD_LIMITS if lifted else FloodLimits()
        if lifted:
            return await self.start(["tests.bench.tireless"], _LIFTED | settings)
        return await self.start(["bot", "run"], settings)

    async def start(self, arguments, settings):
        """Run a module against the stand-in. Returns the seconds until its first poll."""
        inherited = {
            name: value
            for name, value in os.environ.items()
            if name.lower() not in Settings.model_fields and not name.lower().endswith("_proxy")
        }
        fixed = {
            "BOT_TOKEN": self.telegram.token,
            "BOT_API_URL": self.telegram.url,
            "DATABASE_PATH": str(self.database),
            "PYTHONPATH": str(ROOT),
        }
        calls = self.telegram.counts.calls
        began, greeted = time.time(), calls["deleteWebhook"]
        with self._log.open("ab") as log:
            self.process = psutil.Popen(
                [sys.executable, "-m", *arguments],
                cwd=self.folder,
                env=inherited | self.settings | settings | fixed,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        if PINNED:
            self.process.cpu_affinity(CORES[-1:])
        # A killed bot's last poll may still be on its way, so the new one is known by its greeting.
        await self.until(
            lambda: calls["deleteWebhook"] > greeted, "the bot to start", 600, every=0.005
        )
        polls = calls[POLL]
        await self.until(lambda: calls[POLL] > polls, "the first poll", every=0.005)
        return time.time() - began

    async def stop(self, *, kill=False):
        process, self.process = self.process, None
        if process and process.poll() is None:
            (process.kill if kill else process.terminate)()
            await asyncio.to_thread(process.wait)

    async def until(self, condition, what, seconds=120, every=0.05):
        deadline = time.time() + seconds
        while not (found := condition()):
            if self.process and self.process.poll() is not None:
                raise RunFailed(f"the bot exited:\n{self._log.read_text('utf-8')[-3000:]}")
            if time.time() > deadline:
                self.faults(what)
                raise RunFailed(f"waited {seconds:.0f} s for {what}")
            await asyncio.sleep(every)
        return found

    async def run_for(self, seconds):
        end = time.time() + seconds
        await self.until(lambda: time.time() >= end, "time to pass", seconds + 60)

    async def quiet(self, seconds=1.5):
        """Wait for the bot to be silent and idle. Returns the reading at its last call."""
        latest = busy = self.read()

        def silent():
            nonlocal latest, busy
            now = self.read()
            if (now.calls - latest.calls).keys() - {POLL}:
                latest = busy = now
            elif now.bot_cpu - busy.bot_cpu > IDLE_CPU_SECONDS:
                busy = now
            return now.time - busy.time > seconds and not len(self.telegram.updates)

        await self.until(silent, "the bot to fall silent", 600, every=0.02)
        return latest

    def read(self):
        used, counts = self.process.cpu_times(), self.telegram.counts
        return Reading(
            time.time(),
            used.user + used.system,
            time.process_time(),
            counts.calls.copy(),
            counts.earned_429s,
        )

    def begin(self, what):
        progress(f"measuring {what}: pid {self.process.pid}")
        return self.read()

    async def measure(self, what, seconds):
        first = self.begin(f"{what} for {seconds:g} s")
        await self.run_for(seconds)
        return Window(first, self.read())

    def megabytes(self):
        return self.process.memory_info().rss / 1e6

    def complaints(self):
        return _COMPLAINT.findall(self._log.read_text("utf-8"))

    def faults(self, part):
        """Anything that would make the other figures suspect."""
        refused, logged = self.telegram.counts.errors, self.complaints()
        for line in [*logged[:5], *(f"{n} × {why}" for why, n in refused.items())]:
            progress(f"  {line}")
        return Figure(
            f"{part}: calls refused; warnings logged", f"{refused.total()}; {len(logged)}"
        )


@asynccontextmanager
async def open_rig(options, *, log_calls=False):
    with TemporaryDirectory(prefix="minghuang-bench-", dir=options.folder) as folder:
        async with StandIn(latency=LATENCY, keep_messages=40, log_calls=log_calls) as telegram:
            rig = Rig(telegram, Path(folder))
            try:
                yield rig
            finally:
                await rig.stop(kill=True)
