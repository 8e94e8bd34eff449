"""One open table, and the single road by which it changes: check, apply, commit, announce."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from functools import partial

from bot.tables import turns
from bot.tables.dealer import Dealer
from bot.tables.refusals import Reason, Refusal
from bot.tables.table import TableState
from bot.tables.transient import Transient, after_change
from bot.tables.views import TableView
from storage import deals, tables
from storage.deals import Calendar
from storage.writer import Receipt, Write, Writer

log = logging.getLogger(__name__)

Change = Callable[[TableState], TableState]
Listener = Callable[[TableView], None]


def writes_between(
    old: TableState, new: TableState, calendar: Callable[[], Calendar]
) -> list[Write]:
    """Returns what stores the next state, which is at most one move or one new deal further."""
    table, current = new.table, new.current
    writes = [] if table is old.table else [tables.save(table)]
    if current is None:
        return writes
    if current is not old.current and current.cause:
        writes.append(deals.log_move(table, current, len(current.deal.moves) - 1))
    elif current is not old.current:
        writes += deals.start(table, current, table.scored_in, table.day_id)
    if ends := old.playing and not new.playing:
        writes += deals.end(table, current, calendar())
    return writes + table.score_writes() if ends or table.closed else writes


class LiveTable:
    """An open table in memory. `listeners` get each new view of it."""

    def __init__(self, state: TableState, writer: Writer, dealer: Dealer, paced: bool) -> None:
        self.id = state.table.id
        self.listeners: list[Listener] = []
        self._writer = writer
        self._dealer = dealer
        self._now = dealer.now
        self._paced = paced
        self._lock = asyncio.Lock()
        self._adopt(state, Transient())

    async def change(self, change: Change, receipts: Sequence[Receipt] = ()) -> TableView:
        """Commits a change with the receipts, or raises `Refusal` or `CommitFailed` and does not.

        A caller cancelled during the commit only stops waiting: the change is still finished.
        """
        await self._lock.acquire()
        stored = None
        try:
            old = self.state
            if old.table.closed:
                raise Refusal(Reason.TABLE_CLOSED)
            new = self._dealer.settled(change(old))
            if new is old:
                return self.view
            if new.current is old.current:
                new = new.changed(touched_at=self._now())
            stored = self._writer.commit(*writes_between(old, new, self._calendar), *receipts)
        finally:
            if stored is None:
                self._lock.release()
        stored.add_done_callback(partial(self._finish, new))
        await asyncio.shield(stored)
        return self.view

    def set_transient(self, transient: Transient) -> None:
        """Adopts and announces a change that is not stored, and so takes effect at once."""
        if not self.state.table.closed:
            self._adopt(self.state, transient)
            self.announce()

    def announce(self) -> None:
        """Gives the present view to every listener, even if one of them fails."""
        for listener in tuple(self.listeners):
            try:
                listener(self.view)
            except Exception:
                log.exception("table %d: a listener failed", self.id)

    def _finish(self, new: TableState, stored: asyncio.Future[None]) -> None:
        try:
            if stored.exception() is None:
                self._log(self.state, new)
                self._adopt(new, after_change(self.transient, self.state, new, self._now()))
                self.announce()
        finally:
            self._lock.release()

    def _adopt(self, state: TableState, transient: Transient) -> None:
        self.state = state
        self.transient = transient
        self.awaited = turns.awaited(state, transient.skipping, self._paced)
        self.view = TableView(state, self.awaited, transient)

    def _calendar(self) -> Calendar:
        table = self.state.table
        if group := self._dealer.groups.get(table.group_id):
            return Calendar(table.season or group.season, group.day_at(self._now()))
        return Calendar(0, datetime.fromtimestamp(self._now(), UTC).date().isoformat())

    def _log(self, old: TableState, new: TableState) -> None:
        if new.table.closed:
            log.info("table %d: closed (%s)", self.id, new.table.closed)
        elif bool(old.playing) != bool(new.playing):
            what = "dealt" if new.playing else "scored"
            log.info("table %d: deal %d %s", self.id, new.table.deals, what)
