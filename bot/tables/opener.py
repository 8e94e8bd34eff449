"""Opening tables: at most one for each owner, and so many in all."""

import asyncio
from collections.abc import Callable, Sequence
from itertools import count
from typing import NamedTuple

from bot.load import Load
from bot.tables import seating
from bot.tables.live_table import LiveTable
from bot.tables.refusals import Reason, Refusal
from bot.tables.registry import TableRegistry
from storage import tables
from storage.documents.table import Table
from storage.tables import TableState
from storage.writer import Receipt, Write, Writer

MOST_OPENED_BY_ONE = 10


class Capacity(NamedTuple):
    tables: int
    half_for_groups: bool = False
    """On a private server, strangers' practice leaves half the tables to its groups."""


class Owner(NamedTuple):
    """A group; or else a person, who practises or plays a day's deals."""

    group: int | None = None
    person: int | None = None
    day: int | None = None


class TableOpener:
    def __init__(
        self, registry: TableRegistry, writer: Writer, capacity: Capacity, load: Load, last_id: int
    ) -> None:
        self._registry = registry
        self._writer = writer
        self._capacity = capacity
        self._load = load
        self._ids = count(last_id + 1)
        self._opening: dict[Owner, asyncio.Future[None]] = {}

    async def open(
        self,
        owner: Owner,
        first_state: Callable[[int], TableState],
        admit: Callable[[TableState], LiveTable],
        also: Sequence[Write | Receipt],
    ) -> LiveTable:
        """`first_state` gets the new id. Once stored it is admitted, even if the caller is gone."""
        while owner in self._opening:
            await asyncio.wait([self._opening[owner]])
        self._check_room(owner)
        state = first_state(next(self._ids))
        if owner.group is not None:
            self._check_share(state.table.opened_by)
        stored = self._opening[owner] = self._writer.commit(*tables.opening(state), *also)
        admitted = []

        def finish(_: object) -> None:
            del self._opening[owner]
            if stored.exception() is None:
                admitted.append(live := admit(state))
                live.announce()

        stored.add_done_callback(finish)
        await asyncio.shield(stored)
        return admitted[0]

    def claimed(self, state: TableState, person: int) -> TableState:
        """A table opened anonymously counts as opened by whoever first sits at it."""
        if not _unclaimed(state.table):
            return state
        self._check_share(person)
        return seating.changed(state, opened_by=person)

    def _check_share(self, opener: int | None) -> None:
        """All anonymous openers share one person's limit."""
        theirs = (t.opened_by == opener if opener else _unclaimed(t) for t in self._registry)
        if sum(theirs) >= MOST_OPENED_BY_ONE:
            raise Refusal(Reason.TOO_MANY_OPENED if opener else Reason.TOO_MANY_UNCLAIMED)

    def _check_room(self, owner: Owner) -> None:
        registry, most = self._registry, self._capacity.tables
        if registry.in_group(owner.group or 0) or registry.own_table(owner.person or 0, owner.day):
            raise Refusal(Reason.TABLE_OPEN)
        if not (owner.group or owner.day) and self._capacity.half_for_groups:
            most = min(most, registry.group_tables + (most + 1) // 2)
        taken = len(registry) + len(self._opening)
        if taken >= most and taken - sum(table.is_put_aside for table in registry) >= most:
            raise Refusal(Reason.SERVER_FULL)
        if self._load.behind:
            raise Refusal(Reason.SERVER_BUSY)


def _unclaimed(table: Table) -> bool:
    return table.group_id is not None and table.opened_by is None and not table.people
