"""Flood limits. Sends and edits share them; deletes and callback answers are free."""

import math
from collections import defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass

from bot.demo.standin.errors import TooManyRequests

_ROUNDING = 1e-4  # seconds; a write paced exactly to the limit is within it


@dataclass(frozen=True)
class FloodLimits:
    """`None` lifts a limit."""

    group_per_minute: int | None = 20
    private_per_second: float | None = 1.0
    private_burst: int = 5
    global_per_second: int | None = None
    # Telegram sits out up to 8 s of flood wait and answers late. At 0, every excess is a 429.
    silent_wait: float = 0.0


NO_FLOOD_LIMITS = FloodLimits(group_per_minute=None, private_per_second=None)


class FloodGate:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._all_writes: deque[float] = deque()
        self._group_writes: defaultdict[int, deque[float]] = defaultdict(deque)
        self._private_busy_until: dict[int, float] = {}

    def admit(self, chat_id: int, limits: FloodLimits) -> None:
        """Count one write, or raise the 429 that it earns. A refused write costs nothing."""
        now = self._clock()
        if limits.global_per_second:
            _refuse_for(_window_wait(self._all_writes, now, 1, limits.global_per_second))
        if chat_id < 0 and limits.group_per_minute:
            writes = self._group_writes[chat_id]
            _refuse_for(_window_wait(writes, now, 60, limits.group_per_minute))
            writes.append(now)
        elif chat_id > 0 and limits.private_per_second:
            interval = 1 / limits.private_per_second
            busy_until = max(now, self._private_busy_until.get(chat_id, now)) + interval
            _refuse_for(busy_until - now - limits.private_burst * interval)
            self._private_busy_until[chat_id] = busy_until
        if limits.global_per_second:
            self._all_writes.append(now)


def _window_wait(writes: deque[float], now: float, seconds: float, limit: int) -> float:
    while len(writes) > limit:
        writes.popleft()
    return writes[0] + seconds - now if len(writes) == limit else 0


def _refuse_for(wait: float) -> None:
    if wait > _ROUNDING:
        raise TooManyRequests(math.ceil(wait - _ROUNDING))
