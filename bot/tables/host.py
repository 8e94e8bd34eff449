"""One table's single road for change: check, apply, commit, and only then tell anyone."""

import asyncio
import logging
from collections.abc import Callable

from bot.intake.receipt import Receipt
from bot.refusal import Refusal
from bot.tables import seating, turns
from bot.tables.dealer import Dealer
from storage import tables
from storage.deals import Calendar
from storage.tables import TableState
from storage.writer import Writer

log = logging.getLogger(__name__)

Change = Callable[[TableState], TableState]


class TableHost:
    def __init__(self, state: TableState, writer: Writer, dealer: Dealer) -> None:
        self.id = state.table.id
        self.state = state
        self.awaited = turns.awaited(state)
        self.watchers: list[Callable[[], None]] = []
        self._writer = writer
        self._dealer = dealer
        self._lock = asyncio.Lock()

    async def change(self, change: Change, receipt: Receipt | None = None) -> TableState:
        """Raises `Refusal` or `CommitFailed`, and then nothing has changed."""
        async with self._lock:
            old = self.state
            if old.table.closed:
                raise Refusal("table-closed")
            new = change(old)
            if new is old:
                return old
            if new.current is old.current:
                new = seating.changed(new, touched_at=self._dealer.now())
            writes = tables.changes(old, new, self._calendar)
            await self._writer.commit(*writes, *([receipt.use()] if receipt else []))
            self.state, self.awaited = new, turns.awaited(new)
            self._log(old, new)
            self.announce()
            return new

    def announce(self) -> None:
        for watcher in tuple(self.watchers):
            try:
                watcher()
            except Exception:
                log.exception("table %d: a watcher failed", self.id)

    def _calendar(self) -> Calendar:
        group = self._dealer.group_of(self.state.table)
        # Practice counts towards no season and no day.
        return (
            Calendar(group.season, group.day_at(self._dealer.now())) if group else Calendar(0, "")
        )

    def _log(self, old: TableState, new: TableState) -> None:
        if new.table.closed:
            log.info("table %d: closed (%s)", self.id, new.table.closed)
        elif bool(old.playing) != bool(new.playing):
            what = "dealt" if new.playing else "scored"
            log.info("table %d: deal %d %s", self.id, new.table.deals, what)
