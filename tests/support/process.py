"""`minghuang` as a process of its own."""

import asyncio
import sys
from contextlib import asynccontextmanager

PATIENCE = 300
"""Seconds on the real clock for anything to happen. Only a failure waits this long."""


@asynccontextmanager
async def started(*arguments, module="bot", **how):
    """Its standard error is joined to `stdout`."""
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", module, *arguments),
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
        **how,
    )
    try:
        yield process
    finally:
        if process.returncode is None:
            process.terminate()
        await process.communicate()
