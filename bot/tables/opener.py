"""Opening tables: at most one for each owner, and so many in all."""

import asyncio
import logging
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field, replace

from bot.load import Load
from bot.tables import seating
from bot.tables.live_table import Change
from bot.tables.refusals import Reason, Refusal
from bot.tables.registry import Registry
from bot.tables.table import Table, TableState
from bot.tables.views import TableView
from storage import deals, tables
from storage.writer import Receipt, Write

log = logging.getLogger(__name__)
MOST_OPENED_BY_ONE = 10


@dataclass
class Opener:
    """Stores new tables, and hands them to the registry."""

    registry: Registry
    load: Load
    most_tables: int
    half_for_groups: bool
    ids: Iterator[int]
    _opening: dict[Hashable, asyncio.Future[None]] = field(default_factory=dict)

    async def open(self, table: Table, start: Change, *writes: Write | Receipt) -> TableView:
        """Opens the table as `start` leaves it, even if the caller is cancelled meanwhile."""
        while table.owner in self._opening:
            await asyncio.wait([self._opening[table.owner]])
        self._check_room(table)
        numbered = replace(table, id=next(self.ids), touched_at=self.registry.dealer.now())
        state = start(seating.with_rules(TableState(numbered), table.rules))
        if table.IS_SHARED:
            self._check_share(table.opened_by)
        dealt = deals.start(state.table, state.current, table.day_id) if state.current else []
        stored = self.registry.database.writer.commit(tables.save(state.table), *dealt, *writes)
        self._opening[table.owner], opened = stored, []

        def finish(_: object) -> None:
            del self._opening[table.owner]
            if stored.exception() is None:
                group = self.registry.dealer.groups.get(table.group_id)
                where = f" in {group.chat_id}" if group else ""
                log.info("table %d: opened%s (%s)", numbered.id, where, table.kind)
                opened.append(self.registry.admit(state))

        stored.add_done_callback(finish)
        await asyncio.shield(stored)
        return opened[0].view

    def claimed(self, state: TableState, person: int) -> TableState:
        """Counts a table that was opened anonymously as opened by whoever first sits at it."""
        if not _unclaimed(state.table):
            return state
        self._check_share(person)
        return state.changed(opened_by=person)

    def _check_share(self, opener: int | None) -> None:
        """Refuses someone with too many tables open. Anonymous openers share one such limit."""
        theirs = (t.opened_by == opener if opener else _unclaimed(t) for t in self.registry)
        if sum(theirs) >= MOST_OPENED_BY_ONE:
            raise Refusal(Reason.TOO_MANY_OPENED if opener else Reason.TOO_MANY_UNCLAIMED)

    def _check_room(self, table: Table) -> None:
        if self.registry.owned_by(table.owner):
            raise Refusal(Reason.TABLE_OPEN)
        most = self.most_tables
        if table.home_group_id is None and self.half_for_groups:
            most = min(most, sum(bool(t.group_id) for t in self.registry) + (most + 1) // 2)
        if sum(not t.is_put_aside for t in self.registry) + len(self._opening) >= most:
            raise Refusal(Reason.SERVER_FULL)
        if self.load.behind:
            raise Refusal(Reason.SERVER_BUSY)


def _unclaimed(table: Table) -> bool:
    return table.IS_SHARED and table.opened_by is None and not table.people
