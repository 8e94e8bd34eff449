"""The address that a starting demo prints."""

import asyncio
import re

from tests.support.process import PATIENCE


async def announcement(process):
    """The page's address, and all that was printed up to it."""
    said = ""
    async with asyncio.timeout(PATIENCE):
        while not (address := re.search(r"http://127\.0\.0\.1:\d+/", said)):
            line = await process.stdout.readline()
            assert line, f"the demo ended, saying: {said}"
            said += line.decode()
    return address[0], said
