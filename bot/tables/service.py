"""The one service through which every front end changes tables."""

import logging
from collections.abc import Sequence
from contextlib import suppress

from bot.tables import asides, first_states, match, seating
from bot.tables.hosted import HostedTables
from bot.tables.live_table import Change, Receipts
from bot.tables.opener import Owner
from bot.tables.refusals import Reason, Refusal
from bot.tables.talk import Phrase
from bot.tables.turns import Turn, make_move, open_deal, with_unreadable_suits
from bot.tables.views import TableView
from engine import Move
from storage import subscriptions
from storage.days import Day
from storage.deals import Cause
from storage.documents.group import Group
from storage.documents.table import Closing, Table
from storage.errors import CommitFailed
from storage.tables import TableState
from storage.writer import Receipt, Write

log = logging.getLogger(__name__)


class Tables(HostedTables):
    """Tables and people are named by their stored ids.

    Each change is checked under its table's lock, committed together with `also`, and only then
    announced. It raises `Refusal` or `CommitFailed` if nothing changed. Callers may run side by
    side, or be cancelled at any point.
    """

    # Opening and closing

    async def open(
        self,
        group: Group,
        rules: str,
        *,
        length: int | None = None,
        topic: int | None = None,
        seated: int | None = None,
        invited: int | None = None,
        also: Receipts = (),
    ) -> TableView:
        """The group's one table, with whoever opens it either seated or invited.

        With a `length`, it is for a match of so many deals.
        """

        def first_state(table_id: int) -> TableState:
            state = first_states.empty(table_id, group, rules, self._now(), topic)
            state = seating.changed(match.with_length(state, length), opened_by=seated or invited)
            state = state if seated is None else seating.join(state, seated)
            return state if invited is None else seating.invite(state, invited)

        writes: list[Write | Receipt] = [subscriptions.make_due(group.id), *also]
        live = await self._opener.open(Owner(group=group.id), first_state, self._admit, writes)
        log.info("table %d: opened in %s", live.id, group.chat_id)
        return live.view

    async def rematch(
        self, ended: Table, person: int, people: Sequence[int], also: Receipts = ()
    ) -> TableView:
        """Opens the match again, with `people` in their seats; or joins whoever did so first."""
        group = self._dealer.groups.of(ended)
        assert group is not None

        def first_state(table_id: int) -> TableState:
            state = first_states.rematch(table_id, group, ended, person, people, self._now())
            return self._dealer.deal_if_ready(state)

        def join(state: TableState) -> TableState:
            if not (state.table.match and state.table.match.follows == ended.id):
                raise Refusal(Reason.TABLE_OPEN)
            if person not in state.table.voters:
                return self._dealer.join(state, person)
            return state if state.table.deals else self._dealer.ready(state, person)

        try:
            live = await self._opener.open(Owner(group=group.id), first_state, self._admit, also)
        except Refusal as refusal:
            if refusal.reason is not Reason.TABLE_OPEN or not (view := self.in_group(group.id)):
                raise
            return await self._change(view.id, join, also)
        log.info("table %d: opened in %s for a rematch", live.id, group.chat_id)
        return live.view

    async def start_daily(self, day: Day, person: int, also: Sequence[Write]) -> TableView:
        """The caller checks that the person has a try, and `also` records it."""

        def first_state(table_id: int) -> TableState:
            group = self._dealer.groups[day.group_id]
            state = first_states.daily(table_id, group, day, person, self._now())
            return self._dealer.deal_for(state, person)

        owner = Owner(person=person, day=day.id)
        live = await self._opener.open(owner, first_state, self._admit, also)
        log.info("table %d: opened for the daily deals", live.id)
        return live.view

    async def close_daily(self, day_id: int) -> None:
        for table in [t.id for t in self._registry if t.daily and t.daily.day_id == day_id]:
            with suppress(Refusal):
                await self._change(table, lambda s: seating.close(s, Closing.EXPIRED), ())

    async def practise(self, person: int, rules: str, also: Receipts = ()) -> TableView:
        """Deal at the person's own table against four computers, opening it if need be."""

        def deal(state: TableState) -> TableState:
            return self._dealer.deal_for(seating.choose_rules(state, person, rules), person)

        def first_state(table_id: int) -> TableState:
            state = first_states.empty(table_id, None, rules, self._now())
            return deal(seating.join(state, person))

        if live := self._registry.own_table(person):
            return await live.change(deal, also)
        live = await self._opener.open(Owner(person=person), first_state, self._admit, also)
        log.info("table %d: opened in practice", live.id)
        return live.view

    async def ask_to_end(self, table: int, person: int | None, also: Receipts = ()) -> TableView:
        """Closes the table if this person may; in a deal or a match, it is their vote."""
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

    async def choose_length(
        self, table: int, person: int, length: int | None, also: Receipts = ()
    ) -> TableView:
        """In the lobby. None is for no match."""
        return await self._change(table, lambda s: match.choose_length(s, person, length), also)

    async def ready(self, table: int, person: int, after: int, also: Receipts = ()) -> TableView:
        """For the match's deal after that one, which starts when nobody else is awaited."""

        def change(state: TableState) -> TableState:
            if after != state.table.deals or not state.table.match:
                raise Refusal(Reason.OUT_OF_DATE)
            return self._dealer.ready(state, person)

        return await self._change(table, change, also)

    async def plan_rules(self, table: int, rules: str) -> TableView:
        """For the next deal, at the word of the group's admins. A match keeps its own."""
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
            open_deal(state, turn, person)
            made = with_unreadable_suits(state, turn, move, self._dealer.rng) if any_suits else move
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
        # Any change to the seats may leave a match with nobody to wait for.
        return await self._registry[table].change(
            lambda state: self._dealer.deal_if_ready(change(state)), also
        )

    def _seated(self, state: TableState, person: int, taking_over: int | None) -> TableState:
        if state.table.group_id is None and person not in state.table.people:
            raise Refusal(Reason.NOT_INVITED)  # a table without a group is one person's
        if taking_over is None:
            return self._dealer.join(self._opener.claimed(state, person), person)
        return seating.take_over(state, person, taking_over)
