"""Running a server until Ctrl-C or SIGTERM, either of which stops it cleanly."""

import asyncio
import signal
import sys
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

if sys.platform == "win32":
    from asyncio import run
else:
    from uvloop import run


def run_until_stopped(server: Coroutine[Any, Any, None]) -> None:
    """Runs the server to its end, cancelling it on Ctrl-C or SIGTERM."""

    async def supervise() -> None:
        task = asyncio.ensure_future(server)
        if sys.platform != "win32":
            for number in (signal.SIGTERM, signal.SIGINT):
                asyncio.get_running_loop().add_signal_handler(number, task.cancel)
        with suppress(asyncio.CancelledError):
            await task

    run(supervise())
