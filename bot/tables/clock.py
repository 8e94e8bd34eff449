"""A turn's clock, which runs only while players can reach the server."""

import asyncio
from typing import Protocol

RECHECK_SECONDS = 5
REMINDER_SECONDS = 15  # before a timeout


class Reachability(Protocol):
    @property
    def down(self) -> bool: ...

    def uptime(self) -> float:
        """A clock in seconds that stands still during an outage or a freeze."""

    async def catch_up(self) -> bool:
        """Waits for the taps already made. False in an outage, even one not noticed before."""


async def run_out(reachability: Reachability, seconds: float, *, verify: bool) -> None:
    """Returns once the server has been reachable for so many seconds.

    With `verify`, every tap made by then has been handled too.
    """
    deadline = reachability.uptime() + seconds
    pause = seconds
    while pause:
        await asyncio.sleep(pause)
        left = deadline - reachability.uptime()
        if left > 0.01:
            pause = RECHECK_SECONDS if reachability.down else min(left, seconds)
        else:
            pause = 0 if not verify or await reachability.catch_up() else RECHECK_SECONDS
