"""The one service through which every front end reads and changes tables."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random

from bot.tables import asides, seating
from bot.tables.dealer import Dealer, table_settings
from bot.tables.live_table import Change, Listener, LiveTable, Receipts
from bot.tables.opener import Owner, TableOpener
from bot.tables.refusals import Reason, Refusal
from bot.tables.registry import TableRegistry
from bot.tables.suits import with_random_suits
from bot.tables.talk import Phrase
from bot.tables.timers import TableTimers
from bot.tables.turns import Turn, make_move, open_deal
from bot.tables.views import DealView, TableView
from bot.tasks import Tasks
from engine import RULE_SETS, Fault, Level, Move, SeatView, choose_move, seat_view
from storage import deals, tables
from storage.database import Database
from storage.deals import Cause
from storage.documents.group import Group
from storage.documents.table import Closing, Table
from storage.errors import CommitFailed
from storage.tables import StoredTable, TableState

log = logging.getLogger(__name__)

WAKING_GAP = 0.002  # which waiting taps get first


class Tables:
    """Tables and people are named by their stored ids.

    Each change is checked under its table's lock, committed together with `also`, and only then
    announced. It raises `Refusal` or `CommitFailed` if nothing changed. Callers may run side by
    side, or be cancelled at any point.
    """

    def __init__(
        self,
        database: Database,
        registry: TableRegistry,
        opener: TableOpener,
        dealer: Dealer,
        make_timers: Callable[[LiveTable], TableTimers],
        tasks: Tasks,
    ) -> None:
        self._database = database
        self._registry = registry
        self._opener = opener
        self._dealer = dealer
        self._now = dealer.now
        self._make_timers = make_timers
        self._tasks = tasks
        self._timers: dict[int, TableTimers] = {}
        self._listeners: list[Listener] = []
        self._restored: list[int] = []

    # Reading

    def __len__(self) -> int:
        return len(self._registry)

    def view(self, table: int) -> TableView:
        return self._registry[table].view

    def in_group(self, group_id: int) -> TableView | None:
        live = self._registry.in_group(group_id)
        return live.view if live else None

    def of_person(self, person: int) -> list[TableView]:
        """Where the person sits or waits for a seat."""
        return [live.view for live in self._registry.of_person(person)]

    def practice_of(self, person: int) -> TableView | None:
        live = self._registry.practice_of(person)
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
        return DealView.of(await deals.at_table(self._database.reader, view.id, number))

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

    # Opening and closing

    async def open(
        self,
        group: Group,
        rules: str,
        *,
        topic: int | None = None,
        seated: int | None = None,
        invited: int | None = None,
        also: Receipts = (),
    ) -> TableView:
        """The group's one table, with whoever opens it either seated or invited."""

        def first_state(table_id: int) -> TableState:
            state = self._empty_table(table_id, group, rules, topic)
            state = seating.changed(state, opened_by=seated or invited)
            state = state if seated is None else seating.join(state, seated)
            return state if invited is None else seating.invite(state, invited)

        live = await self._opener.open(Owner(group=group.id), first_state, self._admit, also)
        log.info("table %d: opened in %s", live.id, group.chat_id)
        return live.view

    async def practise(self, person: int, rules: str, also: Receipts = ()) -> TableView:
        """Deal at the person's own table against four computers, opening it if need be."""

        def deal(state: TableState) -> TableState:
            return self._dealer.deal_for(seating.choose_rules(state, person, rules), person)

        def first_state(table_id: int) -> TableState:
            return deal(seating.join(self._empty_table(table_id, None, rules), person))

        if live := self._registry.practice_of(person):
            return await live.change(deal, also)
        live = await self._opener.open(Owner(person=person), first_state, self._admit, also)
        log.info("table %d: opened in practice", live.id)
        return live.view

    async def ask_to_end(self, table: int, person: int | None, also: Receipts = ()) -> TableView:
        """Closes the table if this person may; during a deal it counts as their vote."""
        return await self._change(table, lambda s: seating.ask_to_end(s, person, self._now()), also)

    async def close(self, table: int, also: Receipts = ()) -> TableView:
        return await self._change(table, lambda s: seating.close(s, Closing.ENDED), also)

    # Seats

    async def sit(
        self,
        table: int,
        person: int,
        taking_over: int | None = None,
        *,
        if_invited: bool = False,
        also: Receipts = (),
    ) -> TableView:
        """Take, regain or reserve a seat, or else take over the abandoned one that is named."""

        def change(state: TableState) -> TableState:
            if if_invited:
                seating.check_invited(state, person)
            return self._seated(state, person, taking_over)

        return await self._change(table, change, also)

    async def invite(
        self, table: int, person: int, taking_over: int | None = None, also: Receipts = ()
    ) -> TableView:
        """Remember someone who may sit once they can be written to. Refuses as `sit` would."""

        def change(state: TableState) -> TableState:
            self._seated(state, person, taking_over)
            return state if person in state.table.voters else seating.invite(state, person)

        return await self._change(table, change, also)

    async def leave(
        self, table: int, person: int, *, mid_deal: bool = True, also: Receipts = ()
    ) -> TableView:
        def change(state: TableState) -> TableState:
            if not mid_deal and state.playing and person in state.table.people:
                raise Refusal(Reason.HOLDING_CARDS)
            return seating.leave(state, person)

        return await self._change(table, change, also)

    async def set_autoplay(
        self, table: int, person: int, on: bool, deal: int | None = None, also: Receipts = ()
    ) -> TableView:
        """Turning it on is refused if a `deal` is named and is not the latest."""

        def change(state: TableState) -> TableState:
            if on and deal not in (None, state.table.deals):
                raise Refusal(Reason.OUT_OF_DATE)
            return seating.set_autoplay(state, person, on)

        return await self._change(table, change, also)

    async def set_blocked(self, table: int, person: int, blocked: bool) -> TableView:
        return await self._change(table, lambda s: seating.set_blocked(s, person, blocked), ())

    # Play

    async def choose_rules(
        self, table: int, person: int, rules: str, also: Receipts = ()
    ) -> TableView:
        return await self._change(table, lambda s: seating.choose_rules(s, person, rules), also)

    async def plan_rules(self, table: int, rules: str) -> TableView:
        """For the next deal, at the word of the group's admins."""
        return await self._change(table, lambda s: seating.with_rules(s, rules), ())

    async def deal(
        self, table: int, person: int, after: int | None = None, also: Receipts = ()
    ) -> TableView:
        """With computers in the empty seats. `after` is how many deals the person has seen."""

        def change(state: TableState) -> TableState:
            if after not in (None, state.table.deals) and not state.playing:
                raise Refusal(Reason.OUT_OF_DATE)
            return self._dealer.deal_for(state, person)

        return await self._change(table, change, also)

    async def play(
        self,
        table: int,
        person: int,
        turn: Turn,
        move: Move,
        also: Receipts = (),
        *,
        any_suits: bool = False,
    ) -> TableView:
        """`any_suits` is for a person who chose ranks, and not the cards themselves."""

        def change(state: TableState) -> TableState:
            deal, made = open_deal(state, turn, person).deal, move
            if any_suits and move.cards:
                seed = self._dealer.rng.getrandbits(64)
                made = with_random_suits(seat_view(deal, turn.seat), move, seed)
            return make_move(state, turn, made, Cause.PERSON, self._now())

        try:
            return await self._change(table, change, also)
        except CommitFailed:
            if timers := self._timers.get(table):
                timers.excuse(turn)
            raise

    async def set_paused(
        self, table: int, person: int, paused: bool, also: Receipts = ()
    ) -> TableView:
        return await self._change(table, lambda s: seating.set_paused(s, person, paused), also)

    # Beside the play. None of these is stored.

    def say(self, table: int, person: int, phrase: Phrase) -> None:
        live = self._registry[table]
        live.set_asides(asides.with_phrase(live.asides, live.state, person, phrase, self._now()))

    def nudge(self, table: int, person: int) -> None:
        """Urge whoever is awaited, once a turn."""
        live = self._registry[table]
        live.set_asides(asides.with_nudge(live.asides, live.state, person))

    def skip_trick(self, table: int, person: int, trick: tuple[int, int], on: bool) -> None:
        """Pass for the rest of a trick, named by its deal and its number; or stop doing so."""
        live = self._registry[table]
        live.set_asides(asides.with_skip(live.asides, live.state, person, trick, on))

    async def _change(self, table: int, change: Change, also: Receipts) -> TableView:
        return await self._registry[table].change(change, also)

    def _seated(self, state: TableState, person: int, taking_over: int | None) -> TableState:
        if state.table.group_id is None and person not in state.table.people:
            raise Refusal(Reason.NOT_INVITED)  # a practice table is one person's
        if taking_over is None:
            return self._dealer.join(self._opener.claimed(state, person), person)
        return seating.take_over(state, person, taking_over)

    def _empty_table(
        self, table_id: int, group: Group | None, rules: str, topic: int | None = None
    ) -> TableState:
        if rules not in RULE_SETS:
            raise Refusal(Fault.UNKNOWN_RULES)
        group_id, settings = group.id if group else None, table_settings(group)
        return TableState(Table(table_id, group_id, rules, settings, self._now(), topic))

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
        live = LiveTable(state, self._database.writer, self._dealer.groups, self._now)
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
