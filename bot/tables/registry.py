"""All the open tables: finding them, following them, and taking them up again at a start."""

import asyncio
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from bot.tables.dealer import Dealer
from bot.tables.kinds import table_from
from bot.tables.live_table import Change, Listener, LiveTable
from bot.tables.refusals import Reason, Refusal
from bot.tables.table import Table, TableState
from bot.tables.timers import TableTimers
from bot.tables.views import TableView
from storage import tables
from storage.database import Database
from storage.documents.table import Closing
from storage.tables import StoredTable
from storage.writer import Receipt

WAKING_GAP = 0.002  # which waiting taps get first


@dataclass
class Registry:
    """Lists each table until it closes. `listeners` get every view of every table."""

    database: Database
    dealer: Dealer
    make_timers: Callable[[LiveTable], TableTimers]
    paced: bool
    listeners: list[Listener] = field(default_factory=list)
    timers: dict[int, TableTimers] = field(default_factory=dict)
    _open: dict[int, Table] = field(default_factory=dict)
    _live: dict[int, LiveTable] = field(default_factory=dict)
    _asleep: dict[int, StoredTable] = field(default_factory=dict)
    _by_owner: dict[Hashable, int] = field(default_factory=dict)
    _by_person: dict[int, tuple[int, ...]] = field(default_factory=dict)

    def __len__(self) -> int:
        return len(self._open)

    def __iter__(self) -> Iterator[Table]:
        return iter(self._open.values())

    def __getitem__(self, table_id: int) -> LiveTable:
        if live := self.find(table_id):
            return live
        raise Refusal(Reason.TABLE_CLOSED)

    def find(self, table_id: int) -> LiveTable | None:
        """Returns the table if it is open, replaying its deal first if a restart left it asleep."""
        if stored := self._asleep.pop(table_id, None):
            table = table_from(stored.document)
            try:
                self.admit(TableState(table, stored.latest_deal()))
            except (ValueError, TypeError, LookupError) as error:
                tables.set_aside(self.database.writer, table_id, error)
                self._index(replace(table, closed=Closing.ENDED))
        return self._live.get(table_id)

    def owned_by(self, owner: Hashable) -> LiveTable | None:
        """Returns the owner's open table, if they have one. A group's id is its table's owner."""
        return self.find(self._by_owner.get(owner, 0))

    def of_person(self, person: int) -> list[LiveTable]:
        """Returns the tables at which the person holds a seat or waits for one."""
        return [live for each in self._by_person.get(person, ()) if (live := self.find(each))]

    async def change(
        self, table_id: int, change: Change, receipts: Sequence[Receipt] = ()
    ) -> TableView:
        """Commits a change to an open table, or refuses."""
        return await self[table_id].change(change, receipts)

    def admit(self, state: TableState) -> LiveTable:
        """Brings a stored table to life, and announces it."""
        live = LiveTable(state, self.database.writer, self.dealer, self.paced)
        if not state.table.closed:
            self._live[live.id], self.timers[live.id] = live, self.make_timers(live)
        live.listeners.append(self._follow)
        live.announce()
        return live

    async def restore(self) -> list[Table]:
        """Lists the stored tables, each of which sleeps until it is first asked for."""
        self._asleep = {each.document.id: each for each in await tables.load_live(self.database)}
        restored = [table_from(each.document) for each in self._asleep.values()]
        for table in restored:
            self._index(table)
        return restored

    async def wake_all(self) -> None:
        """Wakes the tables that still sleep, one by one, which starts their timers."""
        for table_id in [*self._asleep]:
            self.find(table_id)
            await asyncio.sleep(WAKING_GAP)

    def _follow(self, view: TableView) -> None:
        self._index(view.table)
        if timers := self.timers.get(view.id):
            timers.sync()
        if view.table.closed:
            self.timers.pop(view.id, None)
        for listener in self.listeners:
            listener(view)

    def _index(self, table: Table) -> None:
        old = self._open.get(table.id)
        if old is table:
            return
        present = _present(table)
        for person in _present(old) ^ present:
            others = tuple(other for other in self._by_person.pop(person, ()) if other != table.id)
            if places := (*others, table.id) if person in present else others:
                self._by_person[person] = places
        if old:
            self._by_owner.pop(old.owner, None)
        if not table.closed:
            self._open[table.id], self._by_owner[table.owner] = table, table.id
        elif old:
            del self._open[table.id]
            self._live.pop(table.id, None)


def _present(table: Table | None) -> set[int]:
    return {*table.people, *table.waiting} if table and not table.closed else set()
