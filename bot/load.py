"""How far behind the bot is, so that it can leave out first what players would miss least."""

import asyncio
import logging
from collections.abc import Callable
from enum import IntEnum
from statistics import median_low

log = logging.getLogger(__name__)

TICK_SECONDS, SAMPLE_SECONDS = 0.1, 1
IDLE_TICK_SECONDS, IDLE_SHARE = 2, 0.02
# How late a usual tick is, so that one pause counts for nothing.
HIGH_LAG, LOW_LAG = 0.025, 0.008
CALM_SAMPLES = 10
FEWEST_TICKS = 7  # so that even a few freezes in a row are not the usual tick
SHORTEST_STALL = 0.5
# Live edits may fill the bot's core up to this share, at about this cost each.
SPARE_UP_TO, SECONDS_AN_EXTRA = 0.55, 0.002
MOST_EXTRAS_AT_ONCE = 20
# A group has no other account of the play, so it waits only if all else was not enough.
OVERLOADED_LAG = 0.06
GROUP_DELAY_STEP, LONGEST_GROUP_DELAY = 2, 45


class Shed(IntEnum):
    """What a bot that is behind gives up, in this order."""

    EXTRAS = 1  # live edits and deletions
    NEW_TABLES = 2
    SEARCH = 3


class Load:
    """Sheds one more thing for each slow second, and takes one back after ten calm ones.

    Past that it delays groups' messages, by as much as the overload needs and no longer.
    """

    def __init__(self, cpu_time: Callable[[], float], on_behind: Callable[[bool], None]) -> None:
        self.behind = False  # no table opens meanwhile
        self.group_delay = 0.0  # seconds for which a group's message may let plays gather
        self._cpu_time = cpu_time
        self._on_behind = on_behind
        self._loop = asyncio.get_running_loop()
        self._shedding = self._calm = 0
        self._stalled = 0.0
        self._lags: list[float] = []
        self._started = False
        self._sampled_at = self._counted_at = self._loop.time()
        self._cpu_then = cpu_time()
        self._extras_a_second = SPARE_UP_TO / SECONDS_AN_EXTRA
        self._extras_taken = 0
        self._allowance = float(MOST_EXTRAS_AT_ONCE)
        self._tick_later(TICK_SECONDS)

    def start(self) -> None:
        """Begins to judge the load, once the slow work of starting is over."""
        self._started = True

    def stop(self) -> None:
        """Stops watching the event loop."""
        self._timer.cancel()

    def sheds(self, what: Shed) -> bool:
        """Whether that is being given up now."""
        return self._shedding >= what

    def running_time(self) -> float:
        """Returns a time in seconds that stands still while the process is frozen or blocked."""
        now = self._loop.time()
        late = now - self._tick_due
        return now - self._stalled - (late if late >= SHORTEST_STALL else 0)

    def take_extra(self) -> bool:
        """Whether there is room now for one write that nobody is waiting for."""
        now = self._loop.time()
        earned, self._counted_at = (now - self._counted_at) * self._extras_a_second, now
        self._allowance = min(MOST_EXTRAS_AT_ONCE, self._allowance + earned)
        if self._allowance < 1 or self.sheds(Shed.EXTRAS):
            return False
        self._allowance -= 1
        self._extras_taken += 1
        return True

    def _tick_later(self, seconds: float) -> None:
        self._tick_due = self._loop.time() + seconds
        self._timer = self._loop.call_later(seconds, self._tick)

    def _tick(self) -> None:
        now = self._loop.time()
        late = now - self._tick_due
        if self._started:
            self._lags.append(late)
        if late >= SHORTEST_STALL:
            self._stalled += late
        idle = False
        if (passed := now - self._sampled_at) >= SAMPLE_SECONDS:
            share = (self._cpu_time() - self._cpu_then) / passed
            spare = (SPARE_UP_TO - share) / SECONDS_AN_EXTRA
            self._extras_a_second = max(0, self._extras_taken / passed + spare)
            self._sampled_at, self._cpu_then, self._extras_taken = now, self._cpu_time(), 0
            if len(self._lags) >= FEWEST_TICKS:
                self._adjust(median_low(self._lags))
                self._lags.clear()
            idle = share < IDLE_SHARE and late < HIGH_LAG and not self._shedding
        self._tick_later(IDLE_TICK_SECONDS if idle else TICK_SECONDS)

    def _adjust(self, lag: float) -> None:
        if lag > OVERLOADED_LAG and self._shedding == len(Shed):
            self.group_delay = min(self.group_delay + GROUP_DELAY_STEP, LONGEST_GROUP_DELAY)
        elif lag <= HIGH_LAG:
            self.group_delay = max(self.group_delay - GROUP_DELAY_STEP, 0)
        self._calm = self._calm + 1 if lag < LOW_LAG else 0
        if lag > HIGH_LAG:
            self._shedding = min(self._shedding + 1, len(Shed))
        elif self._calm >= CALM_SAMPLES and self._shedding:
            self._shedding, self._calm = self._shedding - 1, 0
        if self.sheds(Shed.NEW_TABLES) != self.behind:
            self.behind = not self.behind
            if self.behind:
                log.warning("behind (lag %.0f ms): refusing new tables", lag * 1000)
            else:
                log.info("caught up: taking new tables again")
            self._on_behind(self.behind)
