"""The budget for writes to all chats together, for a host whom Telegram throttles overall."""

import asyncio
import heapq
from itertools import count


class OverallRateLimit:
    """Lets writes through evenly, the most urgent first."""

    def __init__(self, per_second: float) -> None:
        # A little slower than asked, as calls bunch up on their way.
        self._gap = 1.05 / per_second
        self._waiting: list[tuple[int, int, asyncio.Future[None]]] = []
        self._arrivals = count()
        self._resting = False

    async def wait(self, urgency: int) -> None:
        """Returns when it is this write's turn."""
        turn = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (urgency, next(self._arrivals), turn))
        if not self._resting:
            self._let_one_through()
        await turn

    def _let_one_through(self) -> None:
        self._resting = False
        while self._waiting and not self._resting:
            *_, turn = heapq.heappop(self._waiting)
            if not turn.cancelled():
                turn.set_result(None)
                self._resting = True
                asyncio.get_running_loop().call_later(self._gap, self._let_one_through)
