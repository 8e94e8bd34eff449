"""What keeps a call from going through: flood limits, and a bad network on demand."""

import math
import random
from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, Protocol, TypeVar

from bot.demo.standin.errors import TooManyRequests

T = TypeVar("T")
_ROUNDING = 1e-4  # seconds; a write paced exactly to the limit is within it


class _HasId(Protocol):
    id: int


class Fault(StrEnum):
    """A fault is one way in which a call can fail through no mistake of the bot's."""

    FLOOD = "flood"  # a 429 that the bot did not earn
    SERVER_ERROR = "server error"  # a 502
    PROXY_PAGE = "proxy page"  # never carried out; a proxy answers in HTML, with a 4xx
    HANG = "hang"  # never carried out; cut after `hang_seconds`, unless the client gives up first
    DROP = "drop"  # carried out, and then the connection is cut


class _Scripted(NamedTuple):
    fault: Fault
    method: str | None
    chat_id: int | None


class Faults:
    """Decides which calls fail: first those scripted by `once`, and then a random share."""

    def __init__(self) -> None:
        self.retry_after = 3
        self.hang_seconds = 120.0
        self._scripted: list[_Scripted] = []
        self.at_random(0)

    def at_random(
        self,
        share: float,
        *,
        seed: int = 0,
        kinds: Sequence[Fault] = tuple(Fault),
        repeat_updates: float = 0.0,
    ) -> None:
        """Fail `share` of all calls, and repeat a confirmed update in a share of deliveries."""
        self._share = share
        self._kinds = kinds
        self._repeat_share = repeat_updates
        self._random = random.Random(seed)

    def once(
        self, fault: Fault, method: str | None = None, chat: _HasId | None = None, times: int = 1
    ) -> None:
        """Fail the next `times` calls of this method, to this chat."""
        self._scripted += [_Scripted(fault, method, chat.id if chat else None)] * times

    def pick(self, method: str, chat_id: object) -> Fault | None:
        """Return the fault that this call suffers, if any, using up a scripted one."""
        for scripted in self._scripted:
            if scripted.method in (None, method) and scripted.chat_id in (None, chat_id):
                self._scripted.remove(scripted)
                return scripted.fault
        if self._share and self._random.random() < self._share:
            return self._random.choice(self._kinds)
        return None

    def pick_repeat(self, confirmed: Sequence[T]) -> list[T]:
        """Return one of the confirmed updates to deliver again, or more often none."""
        due = confirmed and self._repeat_share and self._random.random() < self._repeat_share
        return [self._random.choice(confirmed)] if due else []


@dataclass(frozen=True)
class FloodLimits:
    """Sends and edits share these limits, which `None` lifts; deletes and answers are free."""

    group_per_minute: int | None = 20
    private_per_second: float | None = 1.0
    private_burst: int = 5
    global_per_second: int | None = None
    # Telegram sits out up to 8 s of flood wait and answers late. At 0, every excess is a 429.
    silent_wait: float = 0.0


NO_FLOOD_LIMITS = FloodLimits(group_per_minute=None, private_per_second=None)


class FloodGate:
    """Counts the bot's recent sends and edits, in each chat and overall, against the limits."""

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
