"""How busy the bot is, so that it can leave out what players would miss least."""

import asyncio
from collections.abc import Callable

SAMPLE_SECONDS = 1
# Extras may fill the bot's core up to this share, at about this cost each.
SPARE_UP_TO, SECONDS_AN_EXTRA = 0.55, 0.002
MOST_EXTRAS_AT_ONCE = 20


class Load:
    def __init__(self, cpu_time: Callable[[], float]) -> None:
        self._cpu_time = cpu_time
        self._time = asyncio.get_running_loop().time
        self._sampled_at = self._counted_at = self._time()
        self._cpu_then = cpu_time()
        self._extras_a_second = SPARE_UP_TO / SECONDS_AN_EXTRA
        self._extras_taken = 0
        self._allowance = float(MOST_EXTRAS_AT_ONCE)

    def take_extra(self) -> bool:
        """Whether there is room now for one write that nobody is waiting for."""
        now = self._time()
        if (passed := now - self._sampled_at) >= SAMPLE_SECONDS:
            share = (self._cpu_time() - self._cpu_then) / passed
            spare = (SPARE_UP_TO - share) / SECONDS_AN_EXTRA
            self._extras_a_second = max(0, self._extras_taken / passed + spare)
            self._sampled_at, self._cpu_then, self._extras_taken = now, self._cpu_time(), 0
        earned, self._counted_at = (now - self._counted_at) * self._extras_a_second, now
        self._allowance = min(MOST_EXTRAS_AT_ONCE, self._allowance + earned)
        if self._allowance < 1:
            return False
        self._allowance -= 1
        self._extras_taken += 1
        return True
