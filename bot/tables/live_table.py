"""One open table, and the single road by which it changes: check, apply, commit, announce."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from functools import partial

from bot.tables import seating, turns
from bot.tables.asides import Asides, after_change
from bot.tables.refusals import Reason, Refusal
from bot.tables.views import TableView
from storage import tables
from storage.deals import Calendar
from storage.groups import Groups
from storage.tables import TableState
from storage.writer import Receipt, Writer

log = logging.getLogger(__name__)

Change = Callable[[TableState], TableState]
Listener = Callable[[TableView], None]
Receipts = Sequence[Receipt]


class LiveTable:
    def __init__(
        self,
        state: TableState,
        writer: Writer,
        groups: Groups,
        now: Callable[[], float],
        paced: bool,
    ) -> None:
        self.id = state.table.id
        self.listeners: list[Listener] = []
        self._writer = writer
        self._groups = groups
        self._now = now
        self._paced = paced
        self._lock = asyncio.Lock()
        self._adopt(state, Asides())

    async def change(self, change: Change, also: Receipts = ()) -> TableView:
        """Raises `Refusal` or `CommitFailed`, and then nothing has changed.

        A caller cancelled during the commit only stops waiting: the change is still finished.
        """
        await self._lock.acquire()
        stored = None
        try:
            old = self.state
            if old.table.closed:
                raise Refusal(Reason.TABLE_CLOSED)
            new = change(old)
            if new is old:
                return self.view
            if new.current is old.current:
                new = seating.changed(new, touched_at=self._now())
            stored = self._writer.commit(*tables.changes(old, new, self._calendar), *also)
        finally:
            if stored is None:
                self._lock.release()
        stored.add_done_callback(partial(self._finish, new))
        await asyncio.shield(stored)
        return self.view

    def set_asides(self, asides: Asides) -> None:
        """Nothing is stored, so it takes effect at once."""
        if not self.state.table.closed:
            self._adopt(self.state, asides)
            self.announce()

    def announce(self) -> None:
        for listener in tuple(self.listeners):
            try:
                listener(self.view)
            except Exception:
                log.exception("table %d: a listener failed", self.id)

    def _finish(self, new: TableState, stored: asyncio.Future[None]) -> None:
        try:
            if stored.exception() is None:
                self._log(self.state, new)
                self._adopt(new, after_change(self.asides, self.state, new, self._now()))
                self.announce()
        finally:
            self._lock.release()

    def _adopt(self, state: TableState, asides: Asides) -> None:
        self.state = state
        self.asides = asides
        self.awaited = turns.awaited(state, asides.skipping, self._paced)
        self.view = TableView(state, self.awaited, asides)

    def _calendar(self) -> Calendar:
        group = self._groups.of(self.state.table)
        if group is None:  # practice counts towards no season and no day
            return Calendar(0, "")
        return Calendar(self.state.table.season or group.season, group.day_at(self._now()))

    def _log(self, old: TableState, new: TableState) -> None:
        if new.table.closed:
            log.info("table %d: closed (%s)", self.id, new.table.closed)
        elif bool(old.playing) != bool(new.playing):
            what = "dealt" if new.playing else "scored"
            log.info("table %d: deal %d %s", self.id, new.table.deals, what)
