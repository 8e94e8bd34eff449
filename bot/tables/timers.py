"""Everything that a table does by itself: computers' moves, automatic passes and time limits."""

import asyncio
import logging
from collections.abc import Coroutine
from dataclasses import dataclass, field, replace

from bot.tables import seating
from bot.tables.clock import REMINDER_SECONDS, Reachability, run_out
from bot.tables.computers import Computers
from bot.tables.dealer import Dealer
from bot.tables.line import Offer, offers
from bot.tables.live_table import Change, LiveTable
from bot.tables.pass_times import PassTimes
from bot.tables.refusals import Refusal
from bot.tables.table import Table, TableState
from bot.tables.turns import Mover, Turn, make_move, open_deal, with_unreadable_suits
from engine import Action, Move, PublicView, SeatView, legal_moves, seat_view
from storage.deals import Cause
from storage.errors import CommitFailed

log = logging.getLogger(__name__)

RETRY_SECONDS = 5
_CAUSES = {
    Mover.PERSON: Cause.TIMEOUT,
    Mover.COMPUTER: Cause.COMPUTER,
    Mover.AUTOPLAY: Cause.AUTOPLAY,
    Mover.AUTO_PASS: Cause.AUTO_PASS,
    Mover.FORCED_PASS: Cause.AUTO_PASS,
}
# A move that is to be made, an offer that is to lapse, or when the table is to close.
_Due = tuple[Turn, Mover] | Offer | float


@dataclass(eq=False, slots=True)
class TableTimers:
    """Keeps one waiting task for each thing that the table's state calls for, and no other."""

    _computers: Computers
    _pass_times: PassTimes
    _reachability: Reachability
    _dealer: Dealer
    _live: LiveTable
    _shown: dict[Turn, float] = field(default_factory=dict)
    _to_beat: dict[Turn, Mover] = field(default_factory=dict)
    _waits: dict[_Due, asyncio.Task[None]] = field(default_factory=dict)
    _step: object = None
    _step_began: float = 0

    def shown(self, turn: Turn) -> None:
        """Starts a turn's clock, the first time that its player is shown the turn."""
        if turn in self._live.awaited and turn not in self._shown:
            self._shown[turn] = self._reachability.uptime()
            self.sync()

    def excuse(self, turn: Turn) -> None:
        """Starts a player's time again, since their move could not be stored."""
        if turn in self._shown:
            self._shown[turn] = self._reachability.uptime()
            if wait := self._waits.pop((turn, Mover.PERSON), None):
                wait.cancel()
            self.sync()

    def seconds_left(self, own_turn: Turn | None) -> float | None:
        """Returns the time on the clock. Only its own player may know when a turn was shown."""
        table, now = self._live.state.table, self._reachability.uptime()
        if not (self._live.awaited and table.settings.turn_seconds) or table.on_hold:
            return None
        began = max(self._step_began, self._shown.get(own_turn, now) if own_turn else 0)
        return max(0, table.settings.turn_seconds - (now - began))

    def sync(self) -> None:
        """Cancels the waits that the state no longer calls for, and starts those that it does."""
        state, awaited = self._live.state, self._live.awaited
        table = state.table
        self._learn_from_move()
        self._to_beat = awaited if state.playing and state.playing.deal.top else {}
        self._shown = {t: at for t, at in self._shown.items() if t in awaited}
        step = table.deals, state.current and state.current.deal.step, table.on_hold
        if step != self._step:
            self._step, self._step_began = step, self._reachability.uptime()
        wanted: list[_Due] = [*offers(state)]
        if not table.on_hold:
            timed = self._shown if table.settings.turn_seconds else ()
            wanted += [
                (turn, mover)
                for turn, mover in awaited.items()
                if not mover.asks_the_person
                or turn in (timed if mover is Mover.PERSON else self._shown)
            ]
        group = self._dealer.groups.get(table.group_id)
        if not table.closed and (expiry := table.expires_at(state, group)):
            wanted.append(expiry)
        for due in self._waits.keys() - wanted:
            self._waits.pop(due).cancel()
        for due in wanted:
            if due not in self._waits:
                wait = self._wait_for(due)
                self._waits[due] = self._computers.tasks.spawn(wait, f"table {table.id}: a timer")

    def _wait_for(self, due: _Due) -> Coroutine[None, None, None]:
        if isinstance(due, tuple):
            return self._move_later(*due)
        return self._lapse(due) if isinstance(due, Offer) else self._expire(due)

    def _learn_from_move(self) -> None:
        current = self._live.state.playing
        if not (current and current.person):
            return
        for turn, shown_at in self._shown.items():
            if turn in self._live.awaited or turn not in self._to_beat:
                continue
            if self._to_beat[turn] is Mover.FORCED_PASS:
                by_hand = current.cause is Cause.PERSON
                self._pass_times.note_forced_pass(current.person, by_hand=by_hand)
            elif current.cause in (Cause.PERSON, Cause.TIMEOUT):
                seconds = self._reachability.uptime() - shown_at
                passed = current.deal.moves[-1].action is Action.PASS
                self._pass_times.note_choice(current.person, seconds, passed=passed)

    async def _lapse(self, offer: Offer) -> None:
        await run_out(self._reachability, offer.seconds, verify=True)
        await self._commit(lambda state: seating.let_lapse(state, offer))

    async def _expire(self, expiry: float) -> None:
        await asyncio.sleep(expiry - self._dealer.now())
        await self._commit(
            lambda state: state.table.expired(state, max(expiry, self._dealer.now()))
        )

    async def _move_later(self, turn: Turn, mover: Mover) -> None:
        state = self._live.state
        table, view = state.table, seat_view(open_deal(state, turn).deal, turn.seat)
        if mover is Mover.PERSON:
            await self._run_clock(turn, self.seconds_left(turn) or 0)
            move = self._computers.move_for_person(table.id, view)
        elif mover is Mover.FORCED_PASS:
            usual = self._pass_times.draw(table.players[turn.seat] or 0)
            await asyncio.sleep(min(usual, table.settings.turn_seconds or usual))
            move = Move(turn.seat, Action.PASS)
        else:
            move = await self._computers.paced_move(
                table,
                view,
                for_a_person=mover is not Mover.COMPUTER,
                hurry=not _people_hold_cards(table, view.public),
            )
        if mover is Mover.AUTO_PASS:
            move = Move(turn.seat, Action.PASS)
        move = with_unreadable_suits(state, turn, move, self._computers.rng)
        await self._commit(
            lambda state: self._moved(state, turn, view, move, _CAUSES[mover]),
            timed_out=turn if mover is Mover.PERSON else None,
        )

    async def _run_clock(self, turn: Turn, seconds: float) -> None:
        live = self._live
        await run_out(self._reachability, max(0, seconds - REMINDER_SECONDS), verify=False)
        live.set_transient(replace(live.transient, reminded=live.transient.reminded | {turn.seat}))
        await run_out(self._reachability, min(max(seconds, 1), REMINDER_SECONDS), verify=True)

    def _moved(
        self, state: TableState, turn: Turn, view: SeatView, move: Move, cause: Cause
    ) -> TableState:
        open_deal(state, turn)
        try:
            return make_move(state, turn, move, cause, self._dealer.now())
        except Refusal as refusal:
            log.error("table %d: a computer chose an illegal move: %s", self._live.id, refusal)
            return make_move(state, turn, legal_moves(view)[-1], cause, self._dealer.now())

    async def _commit(self, change: Change, timed_out: Turn | None = None) -> None:
        """Tries the change until it is stored, or until `sync` cancels the wait."""
        while True:
            try:
                await self._live.change(change)
                return
            except CommitFailed:
                if timed_out:
                    self.excuse(timed_out)
                await asyncio.sleep(RETRY_SECONDS)
            except Exception:
                log.exception("table %d: an automatic change failed", self._live.id)
                await asyncio.sleep(10 * RETRY_SECONDS)


def _people_hold_cards(table: Table, view: PublicView) -> bool:
    return any(table.seat_of(person) not in view.placed for person in table.players_present)
