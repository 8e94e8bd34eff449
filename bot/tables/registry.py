"""All the open tables, found by id, by group or by player."""

from collections.abc import Iterator

from bot.tables.live_table import LiveTable
from bot.tables.refusals import Reason, Refusal
from storage.documents.table import Table


class TableRegistry:
    def __init__(self) -> None:
        self._open: dict[int, LiveTable] = {}
        self._by_group: dict[int, LiveTable] = {}
        self._by_person: dict[int, tuple[LiveTable, ...]] = {}
        self._indexed: dict[int, set[int]] = {}

    def __len__(self) -> int:
        return len(self._open)

    def __iter__(self) -> Iterator[Table]:
        return (live.state.table for live in self._open.values())

    def __getitem__(self, table_id: int) -> LiveTable:
        if table_id not in self._open:
            raise Refusal(Reason.TABLE_CLOSED)
        return self._open[table_id]

    @property
    def group_tables(self) -> int:
        return len(self._by_group)

    def find(self, table_id: int) -> LiveTable | None:
        return self._open.get(table_id)

    def in_group(self, group_id: int) -> LiveTable | None:
        return self._by_group.get(group_id)

    def of_person(self, person: int) -> tuple[LiveTable, ...]:
        """Where the person sits or waits for a seat."""
        return self._by_person.get(person, ())

    def practice_of(self, person: int) -> LiveTable | None:
        return next((t for t in self.of_person(person) if t.state.table.group_id is None), None)

    def add(self, live: LiveTable) -> None:
        """The table is listed until it closes."""
        self._open[live.id] = live
        if (group_id := live.state.table.group_id) is not None:
            self._by_group[group_id] = live
        live.listeners.append(lambda _: self._index(live))
        self._index(live)

    def _index(self, live: LiveTable) -> None:
        table = live.state.table
        before = self._indexed.pop(live.id, set())
        present = set() if table.closed else {*table.people, *table.waiting}
        for person in before ^ present:
            others = tuple(other for other in self._by_person.pop(person, ()) if other is not live)
            if places := (*others, live) if person in present else others:
                self._by_person[person] = places
        if not table.closed:
            self._indexed[live.id] = present
        elif self._open.pop(live.id, None) and table.group_id is not None:
            del self._by_group[table.group_id]
