"""`minghuang` as a process of its own."""

import asyncio
import sys
from contextlib import asynccontextmanager


@asynccontextmanager
async def started(*arguments, **how):
    """Its standard error is joined to `stdout`."""
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bot", *arguments),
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
