"""Moves that no person makes, each after a pause that tells nothing about the cards."""

import asyncio
import logging
from contextlib import suppress
from random import Random

from bot.load import Load, Shed
from bot.tables.search_pool import SearchPool
from engine import Action, Level, Move, Phase, SeatView, legal_moves
from engine.legal import must_pass
from engine.players import hasty_normal, player_for
from engine.players.values import Player, best
from storage.documents.settings import Speed
from storage.documents.table import Table

log = logging.getLogger(__name__)

THINKING_SECONDS = 1.5
UNPACED_THINKING_SECONDS = 10
HURRIED_PACE = 0.15
PAUSE_SPREAD = 0.5
QUIET_SECONDS = 0.1
_PACES = {Speed.SLOW: 2.0, Speed.NORMAL: 1.0, Speed.FAST: 0.5}


class Computers:
    def __init__(self, search_pool: SearchPool, load: Load, rng: Random, move_delay: float) -> None:
        self._search_pool = search_pool
        self._load = load
        self.rng = rng
        self._move_delay = move_delay

    async def paced_move(
        self, table: Table, view: SeatView, *, for_a_person: bool, hurry: bool
    ) -> Move:
        """`hurry` is for the end of a deal in which no person holds cards any more."""
        pace = _PACES[table.settings.speed] * (HURRIED_PACE if hurry else 1)
        # Both are drawn before anything looks at the cards, so the pause cannot depend on them.
        pause = self._move_delay * pace * self.rng.uniform(1 - PAUSE_SPREAD, 1 + PAUSE_SPREAD)
        seed = self.rng.getrandbits(64)
        searches = not for_a_person and table.settings.level is Level.HARD
        if searches and pause and not hurry:
            pause = max(pause, THINKING_SECONDS)
        clock = asyncio.get_running_loop().time
        due = clock() + pause
        # All thinking is done inside the pause, and clear of the announcement of the last move.
        await asyncio.sleep(min(pause / 4, QUIET_SECONDS))
        if for_a_person:
            move = self.move_for_person(table.id, view)
        else:
            patience = max(pause, THINKING_SECONDS) - 2 * QUIET_SECONDS
            found = searches and await self._search(view, seed, patience if pause else None)
            level = Level.NORMAL if searches else table.settings.level
            move = found or _choose(table.id, view, self._player(table, level), seed)
        await asyncio.sleep(due - clock())
        return move

    def move_for_person(self, table_id: int, view: SeatView) -> Move:
        """Before the tricks it is the plain answer, as nobody's stake is raised for them."""
        if view.public.phase is not Phase.TRICKS:
            return legal_moves(view)[0]
        if must_pass(view):
            return Move(view.seat, Action.PASS)
        return _choose(table_id, view, player_for(Level.NORMAL), 0)

    def _player(self, table: Table, level: Level) -> Player:
        """The daily deals must meet the same replies, however busy the bot is."""
        if level is Level.NORMAL and self._load.sheds(Shed.SEARCH) and not table.daily:
            return hasty_normal
        return player_for(level)

    async def _search(self, view: SeatView, seed: int, patience: float | None) -> Move | None:
        if not self._load.sheds(Shed.SEARCH) and len(legal_moves(view)) > 1:
            with suppress(TimeoutError):
                async with asyncio.timeout(patience or UNPACED_THINKING_SECONDS):
                    return await self._search_pool.search(view, seed)
        return None


def _choose(table_id: int, view: SeatView, player: Player, seed: int) -> Move:
    try:
        return best(player(view, Random(seed)))
    except Exception as error:
        log.error("table %d: a computer player failed: %s", table_id, type(error).__name__)
        return legal_moves(view)[-1]
