"""All the open tables, found by id, by group or by player."""

import asyncio
import logging
from collections.abc import Callable, Iterable
from itertools import count

from bot.intake.receipt import Receipt
from bot.refusal import Refusal
from bot.settings import Settings
from bot.tables.dealer import PRACTICE_MANNERS, Dealer
from bot.tables.host import Change, TableHost
from bot.tables.timers import Clockwork, Timers
from storage import subscriptions, tables
from storage.documents import BoardPosting, Group, Table
from storage.tables import Postings, TableState
from storage.writer import Writer

log = logging.getLogger(__name__)


class Hall:
    def __init__(
        self,
        settings: Settings,
        writer: Writer,
        clockwork: Clockwork,
        last_table_id: int,
        on_table: Callable[[TableHost, Timers, Postings], None],
    ) -> None:
        self._settings = settings
        self._writer = writer
        self._clockwork = clockwork
        self._ids = count(last_table_id + 1)
        self._on_table = on_table
        self._open: dict[int, TableHost] = {}
        self._opening = 0
        self._by_group: dict[int, TableHost] = {}
        self._by_person: dict[int, tuple[TableHost, ...]] = {}
        self._indexed: dict[int, set[int]] = {}

    @property
    def dealer(self) -> Dealer:
        return self._clockwork.dealer

    def __len__(self) -> int:
        return len(self._open)

    def get(self, table_id: int) -> TableHost | None:
        return self._open.get(table_id)

    def in_group(self, group: Group) -> TableHost | None:
        return self._by_group.get(group.id)

    def of_person(self, person: int) -> tuple[TableHost, ...]:
        """Where the person sits or waits for a seat."""
        return self._by_person.get(person, ())

    def resume(self, stored: Iterable[tuple[TableState, Postings]]) -> None:
        """The tables take taps at once; their timers and chats are seen to in the background."""
        hosts = []
        for state, postings in stored:
            try:
                hosts.append(self._admit(state, postings))
            except Exception:
                log.exception("table %d: could not be resumed", state.table.id)
        self._clockwork.tasks.spawn(_announce_in_turn(hosts), "resuming the tables")

    async def open(
        self, group: Group | None, rules: str, topic: int | None, first: Change, receipt: Receipt
    ) -> TableHost:
        """A new table, stored together with its first change. Practice has no group."""
        if len(self) + self._opening >= self._room_for(group):
            raise Refusal("server-full")
        manners = group.manners if group else PRACTICE_MANNERS
        group_id = group.id if group else None
        table = Table(next(self._ids), group_id, rules, manners, self.dealer.now(), topic)
        state = first(TableState(table))
        notify = [subscriptions.make_due(group.id)] if group else []
        self._opening += 1
        try:
            await self._writer.commit(*tables.opening(state), *notify, receipt.use())
        finally:
            self._opening -= 1
        log.info("table %d: opened in %s", table.id, group.chat_id if group else "practice")
        host = self._admit(state, Postings(BoardPosting(), {}))
        host.announce()
        return host

    def _room_for(self, group: Group | None) -> int:
        """On a private server, strangers' practice leaves half the tables to its groups."""
        most = self._settings.max_tables
        if group is None and self._settings.allowed_chats:
            return min(most, len(self._by_group) + (most + 1) // 2)
        return most

    def _admit(self, state: TableState, postings: Postings) -> TableHost:
        host = TableHost(state, self._writer, self.dealer)
        timers = Timers(host, self._clockwork)
        if not state.table.closed:
            self._open[host.id] = host
            if state.table.group_id is not None:
                self._by_group[state.table.group_id] = host
            host.watchers += [lambda: self._index(host), timers.sync]
            self._index(host)
        self._on_table(host, timers, postings)
        return host

    def _index(self, host: TableHost) -> None:
        table = host.state.table
        before = self._indexed.pop(host.id, set())
        present = set() if table.closed else {*table.people, *table.waiting}
        for person in before ^ present:
            others = tuple(other for other in self._by_person.pop(person, ()) if other is not host)
            if hosts := (*others, host) if person in present else others:
                self._by_person[person] = hosts
        if not table.closed:
            self._indexed[host.id] = present
        elif self._open.pop(host.id, None) and table.group_id is not None:
            del self._by_group[table.group_id]


async def _announce_in_turn(hosts: list[TableHost]) -> None:
    for host in hosts:
        host.announce()
        await asyncio.sleep(0)
