"""Looking at tables: finding them, following them, and who may watch."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from bot.services.asker import Asker
from bot.services.members import Members
from bot.services.shares import SOCKETS, Shares
from bot.tables import DealView, Reason, Refusal, TableView, Turn, transient
from bot.tables.kinds import table_from
from bot.tables.live_table import Listener
from bot.tables.registry import Registry
from bot.tables.table import IDLE_SECONDS, TableState
from storage import deals, tables


@dataclass(frozen=True)
class Watching:
    """Gives views of tables, and changes nothing that is stored. Tables and people go by id."""

    _registry: Registry
    _members: Members
    _shares: Shares

    def __len__(self) -> int:
        return len(self._registry)

    def view(self, table: int) -> TableView:
        """Returns an open table as it is now, or refuses."""
        return self._registry[table].view

    def in_group(self, group_id: int) -> TableView | None:
        """Returns the group's open table, if it has one."""
        return live.view if (live := self._registry.owned_by(group_id)) else None

    def of_person(self, person: int) -> list[TableView]:
        """Returns the tables, but for any put aside, where the person sits or waits for a seat."""
        views = (live.view for live in self._registry.of_person(person))
        return [view for view in views if not view.table.is_put_aside]

    def connect(self, asker: Asker, keyed_table: int | None) -> Callable[[], None]:
        """Holds a socket's place until the result is called. A group's link gives precedence."""
        if (live := self._registry.find(keyed_table or 0)) and live.view.table.group_id:
            self._shares.note_member(asker.id)
        return self._shares.take(SOCKETS, asker)

    def log_once(self, limit: str) -> None:
        """Logs that one of a front end's own limits has been reached, unless it also was lately."""
        self._shares.log_once(limit)

    async def watch(self, asker: Asker, table: int, *, has_key: bool = False) -> TableView:
        """Returns a table to its players and its group, and a match just ended to its players.

        The key in the group's link counts only where Telegram will not say who is a member.
        """
        live = self._registry.find(table)
        view = live.view if live else await self._just_ended(table, asker.id)
        self._members.check_allowed(view.table.group_id)
        if self.shuts_out(view, asker.id):
            raise Refusal(Reason.LINK_NEEDED if view.table.link_key else Reason.NOT_A_MEMBER)
        if view.table.group_id and not view.table.expects(asker.id):
            member = await self._members.belongs(asker, view.table.group_id)
            if not (member or (member is None and has_key)):
                raise Refusal(Reason.NOT_A_MEMBER)
        return live.view if live else view  # it may have moved on meanwhile

    def shuts_out(self, view: TableView, person: int) -> bool:
        """Whether someone who was watching may no longer: with no group, only its people may."""
        table = view.table
        return table.group_id is None and person not in (*table.people, *table.waiting)

    async def deal_of(self, view: TableView, number: int) -> DealView:
        """Returns the table's latest deal or an earlier one, for a reader who is behind."""
        if view.deal and view.deal.number == number:
            return view.deal
        reader = self._registry.database.reader
        return DealView.of(await deals.at_table(reader, view.id, number), view.table)

    def subscribe(self, table: int, listener: Listener) -> Callable[[], None]:
        """Gives the listener each later view, the closed one last, until the result is called."""
        listeners = self._registry[table].listeners
        listeners.append(listener)
        return partial(listeners.remove, listener)

    def subscribe_all(self, listener: Listener) -> None:
        """Gives the listener each later view of every table."""
        self._registry.listeners.append(listener)

    def shown(self, table: int, turn: Turn) -> None:
        """Starts a player's clock, once they have the prompt or cannot be given it."""
        if timers := self._registry.timers.get(table):
            timers.shown(turn)

    def seconds_left(self, table: int, person: int) -> float | None:
        """Returns the time left for the turn being played, as this person may know it."""
        timers = self._registry.timers.get(table)
        return timers.seconds_left(self.view(table).turn_of(person)) if timers else None

    def look(self, table: int, person: int) -> Callable[[], None]:
        """Counts the person as having the table before their eyes, until the result is called."""
        live = self._registry[table]
        live.set_transient(transient.with_look(live.transient, person, True))
        return lambda: live.set_transient(transient.with_look(live.transient, person, False))

    def refresh(self, *views: TableView | None) -> None:
        """Announces these tables again, after a change to their group or to one of their people."""
        for live in (self._registry[view.id] for view in views if view):
            live.set_transient(replace(live.transient, refreshes=live.transient.refreshes + 1))

    async def _just_ended(self, table: int, person: int) -> TableView:
        reader = self._registry.database.reader
        document = await tables.by_id(reader, table)
        ended = table_from(document) if document and document.closed else None
        if not (ended and ended.in_match and person in ended.players_present):
            raise Refusal(Reason.TABLE_CLOSED)
        if self._registry.dealer.now() - ended.touched_at >= IDLE_SECONDS:
            raise Refusal(Reason.TABLE_CLOSED)
        last = await deals.at_table(reader, table, ended.deals)
        return TableView(TableState(ended, last), {}, transient.Transient())
