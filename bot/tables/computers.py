"""Moves that no person makes, each after a pause that tells nothing about the cards."""

import asyncio
import logging
from contextlib import suppress
from random import Random

from bot.tables.search_pool import SearchPool
from engine import Level, Move, SeatView, choose_move, legal_moves

log = logging.getLogger(__name__)

THINKING_SECONDS = 1.5
UNPACED_THINKING_SECONDS = 10


class Computers:
    def __init__(self, search_pool: SearchPool, rng: Random, move_delay: float) -> None:
        self._search_pool = search_pool
        self._rng = rng
        self._move_delay = move_delay

    async def paced_move(self, table_id: int, view: SeatView, level: Level) -> Move:
        # Both are drawn before anything looks at the cards, so the pause cannot depend on them.
        delay, seed = self._move_delay * self._rng.uniform(0.5, 1.5), self._rng.getrandbits(64)
        if level is not Level.HARD:
            await asyncio.sleep(delay)
            return _choose(table_id, view, level, seed)
        return await self._search(view, seed, delay) or _choose(table_id, view, Level.NORMAL, seed)

    def move_on_timeout(self, table_id: int, view: SeatView) -> Move:
        return _choose(table_id, view, Level.NORMAL, self._rng.getrandbits(64))

    async def _search(self, view: SeatView, seed: int, delay: float) -> Move | None:
        """Takes as long whether there is much to think about or nothing."""
        pause = max(delay, THINKING_SECONDS) if delay else 0
        until = asyncio.get_running_loop().time() + pause
        found = None
        if len(legal_moves(view)) > 1:
            with suppress(TimeoutError):
                async with asyncio.timeout(pause or UNPACED_THINKING_SECONDS):
                    found = await self._search_pool.search(view, seed)
        await asyncio.sleep(until - asyncio.get_running_loop().time())
        return found


def _choose(table_id: int, view: SeatView, level: Level, seed: int) -> Move:
    try:
        return choose_move(view, level, Random(seed))
    except Exception as error:
        log.error("table %d: a computer player failed: %s", table_id, type(error).__name__)
        return legal_moves(view)[-1]
