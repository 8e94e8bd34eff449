"""Everything that a table does by itself: computers' moves, automatic passes and time limits."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from bot.botapi.link import Link
from bot.refusal import Refusal
from bot.tables import seating
from bot.tables.dealer import Dealer
from bot.tables.host import Change, TableHost
from bot.tables.thinkers import Thinkers
from bot.tables.turns import Mover, Turn, make_move, open_deal
from bot.tasks import Tasks
from engine import Move, SeatView, legal_moves, seat_view
from engine.players import Level, choose_move
from storage.deals import Cause
from storage.documents import Closing
from storage.errors import CommitFailed
from storage.tables import TableState

log = logging.getLogger(__name__)

DAY = 86400
THINKING_SECONDS = 1.5
UNPACED_THINKING_SECONDS = 10
RETRY_SECONDS = 5
_CAUSES = {
    Mover.PERSON: Cause.TIMEOUT,
    Mover.COMPUTER: Cause.COMPUTER,
    Mover.AUTOPLAY: Cause.AUTOPLAY,
    Mover.AUTO_PASS: Cause.AUTO_PASS,
}


@dataclass(frozen=True)
class Clockwork:
    """What the timers of all tables share."""

    dealer: Dealer
    link: Link
    thinkers: Thinkers
    tasks: Tasks
    rng: Random
    move_delay: float


class Timers:
    """Keeps one waiting task for each thing that the table's state calls for, and no other."""

    def __init__(self, host: TableHost, clockwork: Clockwork) -> None:
        self._host = host
        self._work = clockwork
        self._name = f"table {host.id}: a timer"
        self._prompted: set[Turn] = set()
        self._waits: dict[tuple[Turn, Mover] | float, asyncio.Task[None]] = {}

    def prompted(self, turn: Turn) -> None:
        """The player has the prompt, or cannot be sent it, so their time starts."""
        if turn in self._host.awaited and turn not in self._prompted:
            self._prompted.add(turn)
            self.sync()

    def sync(self) -> None:
        table, awaited = self._host.state.table, self._host.awaited
        self._prompted = {turn for turn in self._prompted if awaited.get(turn) is Mover.PERSON}
        wanted: list[tuple[Turn, Mover] | float] = []
        if not (table.paused or table.deserted):
            timed = self._prompted if table.manners.turn_seconds else ()
            wanted += [
                (turn, mover)
                for turn, mover in awaited.items()
                if mover is not Mover.PERSON or turn in timed
            ]
        if expiry := self._expiry(self._host.state):
            wanted.append(expiry)
        for key in self._waits.keys() - wanted:
            self._waits.pop(key).cancel()
        for key in wanted:
            if key not in self._waits:
                wait = self._move_later(*key) if isinstance(key, tuple) else self._expire(key)
                self._waits[key] = self._work.tasks.spawn(wait, self._name)

    def _expiry(self, state: TableState) -> float | None:
        table = state.table
        group = self._work.dealer.group_of(table)
        if table.closed:
            return None
        if state.playing:
            return state.active_at + DAY if table.deserted or group is None else None
        if group is None:
            return state.active_at + seating.IDLE_SECONDS
        if group.manners.lobby_seconds is None:
            return None
        return state.active_at + (DAY if table.deals else group.manners.lobby_seconds)

    async def _expire(self, expiry: float) -> None:
        await asyncio.sleep(expiry - self._work.dealer.now())
        self._change(expiry, lambda state: seating.close(state, Closing.EXPIRED))

    async def _move_later(self, turn: Turn, mover: Mover) -> None:
        state, rng = self._host.state, self._work.rng
        # Both are drawn before anything looks at the cards, so the pause cannot depend on them.
        delay, seed = self._work.move_delay * rng.uniform(0.5, 1.5), rng.getrandbits(64)
        level = state.table.manners.level if mover is Mover.COMPUTER else Level.NORMAL
        thought = None
        if mover is Mover.PERSON:
            await self._run_out(state.table.manners.turn_seconds or 0)
        elif level is Level.HARD:
            thought = await self._think(_view(state, turn), seed, delay)
            level = Level.NORMAL
        else:
            await asyncio.sleep(delay)

        def change(state: TableState) -> TableState:
            move = thought or self._choose(_view(state, turn), level, seed)
            return make_move(state, turn, move, _CAUSES[mover], self._work.dealer.now())

        self._change((turn, mover), change)

    async def _run_out(self, seconds: float) -> None:
        link = self._work.link
        deadline = link.uptime() + seconds
        pause = seconds
        while pause:
            await asyncio.sleep(pause)
            left = deadline - link.uptime()
            if left > 0.01:
                pause = RETRY_SECONDS if link.down else min(left, seconds)
            else:
                pause = 0 if await link.is_up() else RETRY_SECONDS

    async def _think(self, view: SeatView, seed: int, delay: float) -> Move | None:
        """Takes as long whether there is much to think about or nothing."""
        pause = max(delay, THINKING_SECONDS) if delay else 0
        until = asyncio.get_running_loop().time() + pause
        thought = None
        if len(legal_moves(view)) > 1:
            with suppress(TimeoutError):
                async with asyncio.timeout(pause or UNPACED_THINKING_SECONDS):
                    thought = await self._work.thinkers.think(view, seed)
        await asyncio.sleep(until - asyncio.get_running_loop().time())
        return thought

    def _choose(self, view: SeatView, level: Level, seed: int) -> Move:
        try:
            return choose_move(view, level, Random(seed))
        except Exception as error:
            log.error("table %d: a computer player failed: %s", self._host.id, type(error).__name__)
            return legal_moves(view)[-1]

    def _change(self, key: tuple[Turn, Mover] | float, change: Change) -> None:
        wait = asyncio.current_task()

        def if_still_wanted(state: TableState) -> TableState:
            return change(state) if self._waits.get(key) is wait else state

        # A task of its own, since `sync` cancels waits and a commit must not be cut short.
        self._work.tasks.spawn(self._insist(if_still_wanted), self._name)

    async def _insist(self, change: Change) -> None:
        while True:
            try:
                await self._host.change(change)
            except CommitFailed:
                pass
            except Refusal:
                return
            except Exception:
                log.exception("table %d: an automatic move failed", self._host.id)
                await asyncio.sleep(10 * RETRY_SECONDS)
            else:
                return
            await asyncio.sleep(RETRY_SECONDS)


def _view(state: TableState, turn: Turn) -> SeatView:
    return seat_view(open_deal(state, turn).deal, turn.seat)
