"""Opening tables: at most one for each owner, and so many in all."""

import asyncio
import logging
from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field, replace

from bot.services.asker import Asker
from bot.services.shares import Limit, Priority, Shares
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
    shares: Shares
    most_tables: int
    ids: Iterator[int]
    _opening: dict[Hashable, asyncio.Future[None]] = field(default_factory=dict)

    async def open(
        self, asker: Asker, table: Table, start: Change, *writes: Write | Receipt
    ) -> TableView:
        """Opens the table as `start` leaves it, even if the caller is cancelled meanwhile."""
        while table.owner in self._opening:
            await asyncio.wait([self._opening[table.owner]])
        if self.registry.owned_by(table.owner):
            raise Refusal(Reason.TABLE_OPEN)
        opener, now = asker.sender.id if asker.sender else None, self.registry.dealer.now()
        self._check_room(opener, self.shares.priority_of(asker))
        numbered = replace(table, id=next(self.ids), touched_at=now, opened_by=opener)
        state = start(seating.with_rules(TableState(numbered), table.rules))
        state, where = self.registry.dealer.settled(state), (table.scored_in, table.day_id)
        dealt = deals.start(state.table, state.current, *where) if state.current else []
        stored = self.registry.database.writer.commit(tables.save(state.table), *dealt, *writes)
        self._opening[table.owner], opened = stored, []

        def finish(_: object) -> None:
            del self._opening[table.owner]
            if stored.exception() is None:
                group = self.registry.dealer.groups.get(table.group_id)
                chat = f" in {group.chat_id}" if group else ""
                log.info("table %d: opened%s (%s)", numbered.id, chat, table.kind)
                opened.append(self.registry.admit(state))

        stored.add_done_callback(finish)
        await asyncio.shield(stored)
        return opened[0].view

    def claimed(self, state: TableState, person: int) -> TableState:
        """Counts a table that was opened anonymously as opened by whoever first sits at it."""
        if not _unclaimed(state.table):
            return state
        if sum(table.opened_by == person for table in self.registry) >= MOST_OPENED_BY_ONE:
            raise Refusal(Reason.TOO_MANY_OPENED)
        return state.changed(opened_by=person)

    def _check_room(self, opener: int | None, priority: Priority) -> None:
        """Anonymous openers share one budget, and tables of no group count as strangers'."""
        held = [table for table in self.registry if not table.is_put_aside]
        own = sum(table.opened_by == opener if opener else _unclaimed(table) for table in held)
        used = Counter(Priority.MEMBER if t.home_group_id else Priority.STRANGER for t in held)
        used[priority] += len(self._opening)
        too_many = Reason.TOO_MANY_OPENED if opener else Reason.TOO_MANY_UNCLAIMED
        limit = Limit(
            "open tables",
            MOST_OPENED_BY_ONE,
            self.most_tables,
            busy=Reason.SERVER_BUSY,
            too_many=too_many,
            full=Reason.SERVER_FULL,
        )
        self.shares.check(limit, priority, own, used)


def _unclaimed(table: Table) -> bool:
    return table.IS_SHARED and table.opened_by is None and not table.people
