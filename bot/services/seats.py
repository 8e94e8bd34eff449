"""Opening a table, sitting down and getting up, dealing, and closing it."""

from contextlib import suppress
from dataclasses import dataclass

from bot.services.asker import Asker
from bot.services.bookings import Bookings
from bot.services.carry_over import CarryOver
from bot.services.members import Members
from bot.services.notices import Notices
from bot.services.opener import Opener
from bot.services.shares import PRACTICE, Shares
from bot.tables import Reason, Refusal, Table, TableView, match, seating
from bot.tables.dealer import Dealer
from bot.tables.kinds import GroupTable, PracticeTable
from bot.tables.live_table import Change
from bot.tables.registry import Registry
from bot.tables.table import TableState
from storage import subscriptions
from storage.documents.group import Group
from storage.documents.table import Closing


@dataclass(frozen=True)
class Seats:
    """Each method returns the table's next view, or raises `Refusal` or `CommitFailed`.

    A person gets a seat only by their own request; anyone else's can at most keep one for them.
    """

    _registry: Registry
    _opener: Opener
    _dealer: Dealer
    _members: Members
    _shares: Shares
    _notices: Notices
    _bookings: Bookings
    _carry_over: CarryOver

    async def open(
        self, asker: Asker, group: Group, rules: str, length: int | None, topic: int | None = None
    ) -> TableView:
        """Opens the group's table, for a match if there is a `length`, and seats its opener."""
        opener = asker.sender
        there = [opener.id] if opener else []
        waiting = [p for p in await self._carry_over.line_in(asker, group.id) if p not in there]

        def start(state: TableState) -> TableState:
            state = match.with_length(state, length)
            if opener:
                state = (seating.join if opener.reachable else seating.invite)(state, opener.id)
            return state.changed(waiting=tuple(waiting))

        table = GroupTable.new(group, rules, topic)
        owed = await self._notices.for_subscribers(group.id, but=[*there, *waiting])
        writes = self._notices.writes_for(owed)
        view = await self._opener.open(asker, table, start, *writes, *asker.receipts)
        self._notices.hand_over(owed)
        return view

    def practice_of(self, asker: Asker) -> TableView | None:
        """Returns the table at which the asker practises, if it is open."""
        live = self._registry.owned_by(PracticeTable.new(asker.id, "").owner)
        return live.view if live else None

    async def practise(self, asker: Asker, rules: str, *, drops: bool = False) -> TableView:
        """Deals against four computers, or returns the deal in play unless it `drops` that."""

        def deal(state: TableState) -> TableState:
            return self._dealer.call(seating.choose_rules(state, asker.id, rules), asker.id)

        if (view := self.practice_of(asker)) and view.playing and not drops:
            return view
        self._shares.take(PRACTICE, asker)
        if view and view.playing:
            await self.leave(Asker(asker.person), view.id)
        elif view:
            return await self._change(asker, view.id, deal)
        return await self._opener.open(
            asker, PracticeTable.new(asker.id, rules), deal, *asker.receipts
        )

    async def sit(self, asker: Asker, table: int, taking_over: int | None = None) -> TableView:
        """Seats a member or puts them in line, or gives them the abandoned seat named.

        Someone the bot cannot write to yet is only invited, and may then `follow_invitation`.
        """
        shown, person = self._registry[table].view.table, asker.person
        self._members.check_allowed(shown.group_id)
        if not (asker.is_in(shown.group_id) or shown.expects(person.id)):
            await self._check_may_come(asker, shown)

        def change(state: TableState) -> TableState:
            seated = self._seated(state, person.id, taking_over)
            if person.reachable:
                return seated
            present = person.id in state.table.players_present
            return state if present else seating.invite(state, person.id)

        return await self._change(asker, table, change)

    async def follow_invitation(self, asker: Asker, table: int, seat: int | None) -> TableView:
        """Seats only someone who asked in the group, since anyone may be forwarded the link."""

        def change(state: TableState) -> TableState:
            if asker.id in state.table.players_present:
                return seating.come_back(state, asker.id)
            if asker.id not in (*state.table.invited, *state.table.waiting):
                raise Refusal(Reason.NOT_INVITED)
            return self._seated(state, asker.id, seat)

        return await self._change(asker, table, change)

    async def take_back(self, asker: Asker, table: int) -> TableView:
        """Returns a seat to whoever was dealt it, from someone who has taken it over."""

        def change(state: TableState) -> TableState:
            if not (state.playing and asker.id in state.playing.owners):
                raise Refusal(Reason.OUT_OF_DATE)
            return seating.join(state, asker.id)

        return await self._change(asker, table, change)

    async def leave(self, asker: Asker, table: int, *, mid_deal: bool = True) -> TableView:
        """Gets up from the table, though with cards in hand only if `mid_deal` says so."""

        def change(state: TableState) -> TableState:
            if not (state.table.IS_SHARED or asker.id in state.table.people):
                raise Refusal(Reason.NOT_SEATED)
            if not mid_deal and state.playing and asker.id in state.table.people:
                raise Refusal(Reason.HOLDING_CARDS)
            return state.table.left_by(state, asker.id)

        return await self._change(asker, table, change)

    async def choose_rules(self, asker: Asker, table: int, rules: str) -> TableView:
        """Sets the next deal's rules, for someone seated."""
        return await self._change(asker, table, lambda s: seating.choose_rules(s, asker.id, rules))

    async def choose_length(self, asker: Asker, table: int, length: int | None) -> TableView:
        """Makes a lobby a match of so many deals, or with None no match, for someone seated."""
        return await self._change(asker, table, lambda s: match.choose_length(s, asker.id, length))

    async def ready(self, asker: Asker, table: int, after: int) -> TableView:
        """Says yes to the match's deal after that one, which starts when nobody else is awaited."""

        def change(state: TableState) -> TableState:
            if after != state.table.deals or not state.table.match:
                raise Refusal(Reason.OUT_OF_DATE)
            return self._dealer.ready(state, asker.id)

        return await self._change(asker, table, change)

    async def deal(self, asker: Asker, table: int, after: int | None = None) -> TableView:
        """Calls the next deal, which waits only for open offers. The asker last saw `after`."""

        def change(state: TableState) -> TableState:
            if after not in (None, state.table.deals) and not state.playing:
                raise Refusal(Reason.OUT_OF_DATE)
            return self._dealer.call(state, asker.id)

        return await self._change(asker, table, change)

    async def end(self, asker: Asker, table: int) -> TableView:
        """Closes the table for an admin or anyone else who may, or else counts a player's vote."""
        live, person = self._registry[table], asker.sender.id if asker.sender else None
        shown, group = live.view.table, self._dealer.groups.get(live.view.table.group_id)
        if not shown.IS_SHARED:
            return await self.leave(asker, table)
        if not (asker.is_in(shown.group_id) or person in (*shown.players_present, shown.host)):
            raise Refusal(Reason.NOT_SEATED)

        def vote(state: TableState) -> TableState:
            return seating.ask_to_end(state, person, self._dealer.now())

        with suppress(Refusal):  # Telegram is asked who is an admin only if that could matter
            group = None if vote(live.state).table.closed else group
        if group is None:
            return await self._change(asker, table, vote)
        try:
            await self._members.check_admin(asker, group)
        except Refusal as refusal:
            if refusal.reason is not Reason.ADMINS_ONLY and person not in shown.people:
                raise
            return await self._change(asker, table, vote)
        return await self._change(asker, table, lambda s: s.changed(closed=Closing.ENDED))

    async def _change(self, asker: Asker, table: int, change: Change) -> TableView:
        return await self._registry.change(table, change, asker.receipts)

    async def _check_may_come(self, asker: Asker, table: Table) -> None:
        """Where Telegram will not say who is a member, one who was called to the game may come."""
        if table.group_id is None:
            if asker.id not in table.people:
                raise Refusal(Reason.LINK_NEEDED if table.link_key else Reason.NOT_A_MEMBER)
            return
        member = await self._members.belongs(asker, table.group_id, afresh=True)
        if member is None:
            booking, reader = self._bookings.of(table.group_id), self._registry.database.reader
            called = booking and asker.id in booking.coming
            if not (called or await subscriptions.exists(reader, table.group_id, asker.id)):
                raise Refusal(Reason.JOIN_IN_GROUP)
        elif not member:
            raise Refusal(Reason.NOT_A_MEMBER)

    def _seated(self, state: TableState, person: int, taking_over: int | None) -> TableState:
        if not (state.table.IS_SHARED or person in state.table.people):
            raise Refusal(Reason.NOT_INVITED)
        if taking_over is None:
            return self._dealer.join(self._opener.claimed(state, person), person)
        return seating.take_over(state, person, taking_over)
