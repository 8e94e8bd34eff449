"""Keeping the open tables: reading them, listening to them, and taking them up at a start."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random

from bot.tables import asides, seating
from bot.tables.dealer import Dealer
from bot.tables.live_table import Listener, LiveTable
from bot.tables.opener import TableOpener
from bot.tables.refusals import Reason, Refusal
from bot.tables.registry import TableRegistry
from bot.tables.timers import TableTimers
from bot.tables.turns import Turn, open_deal
from bot.tables.views import DealView, TableView
from bot.tasks import Tasks
from engine import Level, Move, SeatView, choose_move, seat_view
from storage import deals, tables
from storage.database import Database
from storage.documents.table import Table
from storage.tables import StoredTable, TableState

WAKING_GAP = 0.002  # which waiting taps get first


class HostedTables:
    """The half of `Tables` that stores no change."""

    def __init__(
        self,
        database: Database,
        registry: TableRegistry,
        opener: TableOpener,
        dealer: Dealer,
        make_timers: Callable[[LiveTable], TableTimers],
        tasks: Tasks,
        paced: bool,
    ) -> None:
        self._database = database
        self._registry = registry
        self._opener = opener
        self._dealer = dealer
        self._now = dealer.now
        self._make_timers = make_timers
        self._tasks = tasks
        self._paced = paced
        self._timers: dict[int, TableTimers] = {}
        self._listeners: list[Listener] = []
        self._restored: list[int] = []

    # Reading

    def __len__(self) -> int:
        return len(self._registry)

    def view(self, table: int) -> TableView:
        return self._registry[table].view

    async def view_for(self, table: int, person: int) -> TableView:
        """As `view`, but a match that has only just ended is still there for its players."""
        with suppress(Refusal):
            return self.view(table)
        reader, ended = self._database.reader, None
        with suppress(ValueError):  # a table that was set aside
            ended = await tables.by_id(reader, table)
        if not (ended and ended.closed and ended.in_match and person in ended.voters):
            raise Refusal(Reason.TABLE_CLOSED)
        if self._now() - ended.touched_at >= seating.IDLE_SECONDS:
            raise Refusal(Reason.TABLE_CLOSED)
        last = await deals.at_table(reader, table, ended.deals)
        return TableView(TableState(ended, last), {}, asides.Asides())

    def in_group(self, group_id: int) -> TableView | None:
        live = self._registry.in_group(group_id)
        return live.view if live else None

    def of_person(self, person: int) -> list[TableView]:
        """Where the person sits or waits for a seat."""
        return [live.view for live in self._registry.of_person(person)]

    def practice_of(self, person: int) -> TableView | None:
        live = self._registry.own_table(person)
        return live.view if live else None

    def daily_of(self, person: int, day_id: int) -> TableView | None:
        live = self._registry.own_table(person, day_id)
        return live.view if live else None

    def has_held_cards(self, person: int) -> bool:
        """In a group's deal that is still being played, whether or not they kept the seat."""
        held = (t.id for t in self._registry if t.group_id and person in t.have_held)
        return any(self.view(table).playing for table in held)

    def hand_for(self, table: int, person: int, turn: Turn) -> SeatView:
        """The person's view, if the turn is still open and theirs."""
        return seat_view(open_deal(self._registry[table].state, turn, person).deal, turn.seat)

    def hint(self, table: int, person: int, turn: Turn) -> Move:
        hand = self.hand_for(table, person, turn)
        if not self.view(table).table.settings.hints:
            raise Refusal(Reason.TURNED_OFF)
        return choose_move(hand, Level.NORMAL, Random(turn.step))

    def seconds_left(self, table: int, person: int) -> float | None:
        """On the clock of the turn being played, as this person may know it."""
        timers = self._timers.get(table)
        return timers.seconds_left(self.view(table).turn_of(person)) if timers else None

    def would_end(self, table: int, person: int | None) -> bool:
        """Whether `ask_to_end` would close the table as it stands."""
        with suppress(Refusal):
            state = seating.ask_to_end(self._registry[table].state, person, self._now())
            return bool(state.table.closed)
        return False

    async def deal_of(self, view: TableView, number: int) -> DealView:
        """The table's latest deal or an earlier one, for a reader who is behind."""
        if view.deal and view.deal.number == number:
            return view.deal
        return DealView.of(await deals.at_table(self._database.reader, view.id, number), view.table)

    # Listening

    def subscribe(self, table: int, listener: Listener) -> Callable[[], None]:
        """`listener` gets each later view, the closed one last. Returns how to stop."""
        listeners = self._registry[table].listeners
        listeners.append(listener)
        return partial(listeners.remove, listener)

    def subscribe_all(self, listener: Listener) -> None:
        self._listeners.append(listener)

    def shown(self, table: int, turn: Turn) -> None:
        """The player has the prompt, or cannot be given it. The first call starts their clock."""
        if timers := self._timers.get(table):
            timers.shown(turn)

    def look(self, table: int, person: int) -> Callable[[], None]:
        """The person has the table before their eyes, until the returned function is called."""
        live = self._registry[table]
        live.set_asides(asides.with_look(live.asides, person, True))
        return lambda: live.set_asides(asides.with_look(live.asides, person, False))

    def refresh(self, table: int) -> None:
        """Announce the table again, after a change to its group or to one of its people."""
        if live := self._registry.find(table):
            live.set_asides(replace(live.asides, refreshes=live.asides.refreshes + 1))

    # Starting and stopping

    async def restore(self) -> list[Table]:
        """Lists the stored tables. Each is replayed and announced when it is first asked for."""
        stored = await tables.load_live(self._database)
        for each in stored:
            self._registry.add_asleep(each.table, partial(self._wake, each))
        self._restored = [each.table.id for each in stored]
        return [each.table for each in stored]

    def resume(self) -> None:
        """Wake the rest in the background, which starts their timers."""
        self._tasks.spawn(self._wake_in_turn(), "resuming the tables")

    async def stop(self) -> None:
        """No clock or computer moves after this."""
        await self._tasks.stop()

    def _wake(self, stored: StoredTable) -> None:
        try:
            live = self._admit(stored.replayed())
        except (ValueError, TypeError, LookupError) as error:
            tables.set_aside(self._database.writer, stored.table.id, error)
        else:
            live.announce()

    async def _wake_in_turn(self) -> None:
        restored, self._restored = self._restored, []
        for table in restored:
            self._registry.find(table)
            await asyncio.sleep(WAKING_GAP)

    def _admit(self, state: TableState) -> LiveTable:
        live = LiveTable(state, self._database.writer, self._dealer.groups, self._now, self._paced)
        if not state.table.closed:
            self._registry.add(live)
            self._timers[live.id] = self._make_timers(live)
            live.listeners.append(self._sync_timers)
        live.listeners.append(self._tell_everyone)
        return live

    def _sync_timers(self, view: TableView) -> None:
        if timers := self._timers.get(view.id):
            timers.sync()
        if view.table.closed:
            self._timers.pop(view.id, None)

    def _tell_everyone(self, view: TableView) -> None:
        for listener in self._listeners:
            listener(view)
