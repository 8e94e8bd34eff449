"""A turn's clock, which runs only while players can reach the server."""

import asyncio
from typing import Protocol

RECHECK_SECONDS = 5
REMINDER_SECONDS = 15  # before a timeout


class Reachability(Protocol):
    """Whether players' taps can get through, so that no clock runs while they cannot."""

    @property
    def down(self) -> bool:
        """Whether there is an outage now."""

    def uptime(self) -> float:
        """Returns a time in seconds that stands still during an outage or a freeze."""

    async def catch_up(self) -> bool:
        """Waits for the taps already made, and returns False in an outage."""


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
