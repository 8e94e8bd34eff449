"""The real bot as a process of its own, and the moments at which it is killed."""

import asyncio
import os
import signal
import sys
import time
from collections import Counter
from pathlib import Path

SOURCE = Path(__file__).parents[2]
CALLS_WHILE_RESUMING = 20
STOP_SECONDS = 60


class BotProcess:
    def __init__(self, telegram, folder, webhook_port=None):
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
        }
        if webhook_port:
            self._environment["WEBHOOK_LISTEN"] = f"127.0.0.1:{webhook_port}"
            self._environment["WEBHOOK_URL"] = f"http://127.0.0.1:{webhook_port}/"

    @property
    def exit_status(self):
        return self._process and self._process.returncode

    async def start(self):
        with self.log_path.open("ab") as log:
            self._process = await self._spawn("run", stdout=log, stderr=log)
        self.started_at = time.monotonic()

    async def start_and_kill(self, rng, most_calls):
        """A life is measured in calls, so that it holds as much play on a slow machine."""
        calls = self._telegram.counts.calls
        before, fresh, luck = calls.total(), not self.database_path.exists(), rng.random()
        await self.start()
        if fresh:
            moment = "creating the database"
            await _when(self.database_path.exists)
        elif luck < 0.1:
            moment = "starting"
            await asyncio.sleep(self._start_up_seconds * rng.uniform(0.5, 1))
        else:
            await _when(lambda: calls.total() > before)
            self._start_up_seconds = time.monotonic() - self.started_at
            moment = "resuming" if luck < 0.3 else "playing"
            last_call = before + rng.randint(1, CALLS_WHILE_RESUMING if luck < 0.3 else most_calls)
            await _when(lambda: calls.total() >= last_call)
        await asyncio.sleep(rng.uniform(0, 0.02))
        await self.kill()
        self.kills[moment] += 1

    async def kill(self):
        process, self._process = self._process, None
        if process and process.returncode is None:
            process.kill()
            await process.wait()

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

    def _spawn(self, name, **streams):
        return asyncio.create_subprocess_exec(
            sys.executable, "-m", "bot", name, cwd=self._folder, env=self._environment, **streams
        )


async def _when(condition):
    while not condition():  # noqa: ASYNC110
        await asyncio.sleep(0.005)
