"""Moves that no person makes, each after a pause that tells nothing about the cards."""

import asyncio
import logging
import os
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from random import Random

from bot.background.tasks import Tasks
from bot.background.workers import BEHIND_TAPS, Workers
from bot.load import Load, Shed
from bot.tables.table import Table
from engine import Action, Level, Move, Phase, SeatView, choose_move, legal_moves
from engine.legal import must_pass
from engine.players import player_for
from engine.players.values import Player, best
from storage.documents.settings import Speed

log = logging.getLogger(__name__)

THINKING_SECONDS = 1.5
LONGEST_THINKING_SECONDS = 10
MOST_WORKERS = 4
HURRIED_PACE = 0.15
PAUSE_SPREAD = 0.5
QUIET_SECONDS = 0.1
_PACES = {Speed.SLOW: 2.0, Speed.NORMAL: 1.0, Speed.FAST: 0.5}


def search_workers() -> Workers:
    """Returns the workers in which `hard` thinks: one for each spare core, up to four."""
    count = max(1, min(MOST_WORKERS, (os.cpu_count() or 1) - 1))
    return Workers("hard's search", LONGEST_THINKING_SECONDS, BEHIND_TAPS, count)


@dataclass(frozen=True)
class Computers:
    """Chooses the moves of computer seats, and of people on autoplay or out of time."""

    workers: Workers
    load: Load
    tasks: Tasks
    rng: Random
    move_delay: float

    async def paced_move(
        self, table: Table, view: SeatView, *, for_a_person: bool, hurry: bool
    ) -> Move:
        """Returns a move after its pause, which `hurry` shortens once no person holds cards."""
        pace = _PACES[table.settings.speed] * (HURRIED_PACE if hurry else 1)
        # Both are drawn before anything looks at the cards, so the pause cannot depend on them.
        pause = self.move_delay * pace * self.rng.uniform(1 - PAUSE_SPREAD, 1 + PAUSE_SPREAD)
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
            move = found or _choose(table.id, view, player_for(level), seed)
        await asyncio.sleep(due - clock())
        return move

    def move_for_person(self, table_id: int, view: SeatView) -> Move:
        """Returns `normal`'s move, or before the tricks the plain answer, which stakes nothing."""
        if view.public.phase is not Phase.TRICKS:
            return legal_moves(view)[0]
        if must_pass(view):
            return Move(view.seat, Action.PASS)
        return _choose(table_id, view, player_for(Level.NORMAL), 0)

    async def _search(self, view: SeatView, seed: int, patience: float | None) -> Move | None:
        if not self.load.sheds(Shed.SEARCH) and len(legal_moves(view)) > 1:
            work = partial(choose_move, view, Level.HARD, Random(seed))
            # A search that is not waited for goes on, so that one that hangs is found out.
            search = self.tasks.spawn(self.workers.if_free(work), "a search")
            with suppress(TimeoutError):
                return await asyncio.wait_for(asyncio.shield(search), patience)
        return None


def _choose(table_id: int, view: SeatView, player: Player, seed: int) -> Move:
    try:
        return best(player(view, Random(seed)))
    except Exception as error:
        log.error("table %d: a computer player failed: %s", table_id, type(error).__name__)
        return legal_moves(view)[-1]
