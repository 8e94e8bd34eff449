"""The real bot as a process of its own, and the moments at which it is killed."""

import asyncio
import os
import signal
import sys
import time
from collections import Counter
from pathlib import Path

import psutil

SOURCE = Path(__file__).parents[2]
CALLS_WHILE_RESUMING = 20
STOP_SECONDS = 300


class BotProcess:
    def __init__(self, telegram, folder, web_port, webhook_port=None):
        self.web_url = f"http://127.0.0.1:{web_port}/"
        self.troubles = Counter()
        self.full_disks = []
        """When each began and ended, on the stand-in's clock."""
        self.database_path = folder / "minghuang.db"
        self.log_path = folder / "bot.log"
        self.kills = Counter()
        self.started_at = time.monotonic()
        self._telegram = telegram
        self._folder = folder
        self._process = None
        self._start_up_seconds = 1.0
        # Nothing else of the environment is passed on, and the folder has no `.env`.
        self._environment = {
            "PATH": os.environ.get("PATH", ""),
            "PYTHONPATH": str(SOURCE),
            "PYTHONUTF8": "1",
            "BOT_TOKEN": telegram.token,
            "BOT_API_URL": telegram.url,
            "DATABASE_PATH": str(self.database_path),
            "DEFAULT_LANGUAGE": "en",
            "MOVE_DELAY": "0.005",
            "GROUP_WRITES_PER_MINUTE": "600",
            "PRIVATE_WRITES_PER_MINUTE": "60000",
            "WEB_URL": self.web_url,
            "WEB_LISTEN": str(web_port),
        }
        if webhook_port:
            self._environment["WEBHOOK_LISTEN"] = f"127.0.0.1:{webhook_port}"
            self._environment["WEBHOOK_URL"] = f"http://127.0.0.1:{webhook_port}/"

    @property
    def exit_status(self):
        return self._process and self._process.returncode

    async def start(self):
        # Through a pipe, so that the log is written while the bot's own files cannot be.
        pipe, same = asyncio.subprocess.PIPE, asyncio.subprocess.STDOUT
        self._process = await self._spawn("run", stdout=pipe, stderr=same)
        self._logging = asyncio.create_task(self._copy_log(self._process.stdout))
        self.started_at = time.monotonic()

    async def start_and_kill(self, rng, most_calls, trouble=None):
        """A life is measured in calls, so that it holds as much play on a slow machine.

        `trouble`, such as a full disk or a freeze, is awaited first, and play goes on after it.
        """
        calls = self._telegram.counts.calls
        before, fresh, luck = calls.total(), not self.database_path.exists(), rng.random()
        await self.start()
        if fresh:
            moment = "creating the database"
            await when(self.database_path.exists)
        elif trouble:
            moment = "playing"
            await trouble()
            await self.let_play(rng.randint(0, most_calls))
        elif luck < 0.1:
            moment = "starting"
            await asyncio.sleep(self._start_up_seconds * rng.uniform(0.5, 1))
        else:
            await when(lambda: calls.total() > before)
            self._start_up_seconds = time.monotonic() - self.started_at
            moment = "resuming" if luck < 0.3 else "playing"
            last_call = before + rng.randint(1, CALLS_WHILE_RESUMING if luck < 0.3 else most_calls)
            await when(lambda: calls.total() >= last_call)
        await asyncio.sleep(rng.uniform(0, 0.02))
        await self.kill()
        self.kills[moment] += 1

    async def let_play(self, calls):
        """Until the bot has made so many more calls."""
        made = self._telegram.counts.calls
        last = made.total() + calls
        await when(lambda: made.total() >= last)

    async def fill_disk(self, seconds):
        """No file of the bot's can be written to, by a limit that the kernel enforces."""
        bot, began = psutil.Process(self._process.pid), self._telegram.clock()
        soft, hard = bot.rlimit(psutil.RLIMIT_FSIZE)
        bot.rlimit(psutil.RLIMIT_FSIZE, (0, hard))
        await asyncio.sleep(seconds)
        bot.rlimit(psutil.RLIMIT_FSIZE, (soft, hard))
        self.full_disks.append((began, self._telegram.clock()))
        self.troubles["full disks"] += 1

    async def freeze(self, seconds):
        self._process.send_signal(signal.SIGSTOP)
        await asyncio.sleep(seconds)
        self._process.send_signal(signal.SIGCONT)
        self.started_at = time.monotonic()
        self.troubles["freezes longer than a turn" if seconds > 30 else "short freezes"] += 1

    async def kill(self):
        process, self._process = self._process, None
        if process and process.returncode is None:
            process.kill()
            await process.wait()
        if process:
            await self._logging

    async def stop(self):
        """Returns the exit status after SIGTERM, or None if the bot ignores it."""
        self._process.send_signal(signal.SIGTERM)
        await asyncio.wait([asyncio.ensure_future(self._process.wait())], timeout=STOP_SECONDS)
        return self.exit_status

    async def command(self, name, given=b""):
        """What `minghuang NAME` prints."""
        pipe = asyncio.subprocess.PIPE
        process = await self._spawn(name, stdin=pipe, stdout=pipe)
        printed, _ = await process.communicate(given)
        return printed

    async def _copy_log(self, stream):
        with self.log_path.open("ab", buffering=0) as log:
            while text := await stream.read(65536):
                log.write(text)

    def _spawn(self, name, **streams):
        return asyncio.create_subprocess_exec(
            sys.executable, "-m", "bot", name, cwd=self._folder, env=self._environment, **streams
        )


async def when(condition):
    while not condition():  # noqa: ASYNC110
        await asyncio.sleep(0.005)
