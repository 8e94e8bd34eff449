"""A bad network, on demand: seeded at random, or scripted call by call."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol


class _HasId(Protocol):
    id: int


class Fault(StrEnum):
    FLOOD = "flood"  # a 429 that the bot did not earn
    SERVER_ERROR = "server error"  # a 502
    PROXY_PAGE = "proxy page"  # never carried out; a proxy answers in HTML, with a 4xx
    HANG = "hang"  # never carried out; cut after `hang_seconds`, unless the client gives up first
    DROP = "drop"  # carried out, and then the connection is cut


@dataclass
class _Scripted:
    fault: Fault
    method: str | None
    chat_id: int | None


class Faults:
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

    def clear(self) -> None:
        self._scripted.clear()
        self.at_random(0)

    def pick(self, method: str, chat_id: object) -> Fault | None:
        for scripted in self._scripted:
            if scripted.method in (None, method) and scripted.chat_id in (None, chat_id):
                self._scripted.remove(scripted)
                return scripted.fault
        if self._share and self._random.random() < self._share:
            return self._random.choice(self._kinds)
        return None

    def pick_repeat(self, confirmed: int) -> int | None:
        """Which of the `confirmed` latest updates to deliver again, if any."""
        if confirmed and self._repeat_share and self._random.random() < self._repeat_share:
            return self._random.randrange(confirmed)
        return None
