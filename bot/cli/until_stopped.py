"""Running a server until Ctrl-C or SIGTERM, either of which stops it cleanly."""

import asyncio
import signal
import sys
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

if sys.platform == "win32":
    from asyncio import new_event_loop
else:
    from uvloop import new_event_loop


def run_until_stopped(server: Coroutine[Any, Any, None]) -> None:
    async def supervise() -> None:
        task = asyncio.ensure_future(server)
        if sys.platform != "win32":
            for number in (signal.SIGTERM, signal.SIGINT):
                asyncio.get_running_loop().add_signal_handler(number, task.cancel)
        with suppress(asyncio.CancelledError):
            await task

    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(supervise())
