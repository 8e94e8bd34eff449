"""All the open tables, found by id, by group or by player."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from bot.tables.live_table import LiveTable
from bot.tables.refusals import Reason, Refusal
from storage.documents.table import Closing, Table


class TableRegistry:
    def __init__(self) -> None:
        self._open: dict[int, Table] = {}
        self._live: dict[int, LiveTable] = {}
        self._asleep: dict[int, Callable[[], None]] = {}
        self._by_group: dict[int, int] = {}
        self._by_person: dict[int, tuple[int, ...]] = {}

    def __len__(self) -> int:
        return len(self._open)

    def __iter__(self) -> Iterator[Table]:
        return iter(self._open.values())

    def __getitem__(self, table_id: int) -> LiveTable:
        if live := self.find(table_id):
            return live
        raise Refusal(Reason.TABLE_CLOSED)

    @property
    def group_tables(self) -> int:
        return len(self._by_group)

    def find(self, table_id: int) -> LiveTable | None:
        if wake := self._asleep.pop(table_id, None):
            stored = self._open.get(table_id)
            wake()
            if stored and table_id not in self._live:
                self._index(replace(stored, closed=Closing.ENDED))
        return self._live.get(table_id)

    def in_group(self, group_id: int) -> LiveTable | None:
        return self.find(self._by_group.get(group_id, 0))

    def of_person(self, person: int) -> list[LiveTable]:
        """Where the person sits or waits for a seat."""
        return [live for each in self._by_person.get(person, ()) if (live := self.find(each))]

    def own_table(self, person: int, day_id: int | None = None) -> LiveTable | None:
        """The person's practice, or their try at that day's deals."""
        for live in self.of_person(person):
            table = live.state.table
            if table.group_id is None and (table.daily and table.daily.day_id) == day_id:
                return live
        return None

    def add(self, live: LiveTable) -> None:
        """The table is listed until it closes."""
        self._live[live.id] = live
        live.listeners.append(lambda view: self._index(view.table))
        self._index(live.state.table)

    def add_asleep(self, table: Table, wake: Callable[[], None]) -> None:
        """`wake` is called when the table is first looked for, and is to `add` it if it can."""
        self._asleep[table.id] = wake
        self._index(table)

    def _index(self, table: Table) -> None:
        old = self._open.get(table.id)
        if old is table:
            return
        present = _present(table)
        for person in _present(old) ^ present:
            others = tuple(other for other in self._by_person.pop(person, ()) if other != table.id)
            if places := (*others, table.id) if person in present else others:
                self._by_person[person] = places
        if not table.closed:
            self._open[table.id] = table
            if table.group_id is not None:
                self._by_group[table.group_id] = table.id
        elif old:
            del self._open[table.id]
            self._live.pop(table.id, None)
            self._by_group.pop(table.group_id or 0, None)


def _present(table: Table | None) -> set[int]:
    return {*table.people, *table.waiting} if table and not table.closed else set()
