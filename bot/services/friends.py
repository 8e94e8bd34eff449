"""Friends' tables: opening one, following its link, and what only its host may do."""

from dataclasses import dataclass

from bot.services.asker import Asker
from bot.services.members import Members
from bot.services.opener import Opener
from bot.services.shares import FRIENDS_TABLES, LINKS_FOLLOWED, Shares
from bot.tables import Reason, Refusal, TableView, host, match, seating
from bot.tables.kinds import FriendsTable
from bot.tables.registry import Registry
from bot.tables.table import TableState


@dataclass(frozen=True)
class Friends:
    """Each method returns the table's next view, or raises `Refusal` or `CommitFailed`."""

    _registry: Registry
    _opener: Opener
    _members: Members
    _shares: Shares

    def hosted_by(self, asker: Asker) -> TableView | None:
        """Returns the open table whose host the asker is."""
        views = (live.view for live in self._registry.of_person(asker.id))
        return next((view for view in views if view.table.host == asker.id), None)

    def with_link(self, asker: Asker, table: int) -> TableView:
        """Returns a friends' table to anyone who is at it, and so may pass its link on."""
        view = self._registry[table].view
        if not (view.table.link_key and view.table.expects(asker.id)):
            raise Refusal(Reason.LINK_NEEDED)
        return view

    async def open(self, asker: Asker, rules: str, length: int | None) -> TableView:
        """Opens a table with the asker seated, for a match if there is a `length`."""
        if self.hosted_by(asker):
            raise Refusal(Reason.TABLE_OPEN)
        await self._members.check_in_an_allowed_group(asker)
        self._shares.take(FRIENDS_TABLES, asker)

        def start(state: TableState) -> TableState:
            return seating.join(match.with_length(state, length), asker.id)

        table = FriendsTable.new(rules, host.new_key(self._registry.dealer.rng))
        return await self._opener.open(asker, table, start, *asker.receipts)

    async def follow_link(self, asker: Asker, key: str) -> TableView:
        """Seats whoever has the link or puts them in line, unless they are there already."""
        self._shares.take(LINKS_FOLLOWED, asker)
        if (live := self._registry.owned_by(FriendsTable.new("", key).owner)) is None:
            raise Refusal(Reason.LINK_DEAD)

        def change(state: TableState) -> TableState:
            table = state.table
            if key != table.link_key:
                raise Refusal(Reason.LINK_DEAD)
            if asker.id in table.removed:
                raise Refusal(Reason.REMOVED)
            if asker.id in table.players_present:
                return seating.come_back(state, asker.id)
            if asker.id in table.waiting and asker.id not in state.offered:
                return state
            return self._registry.dealer.join(state, asker.id)

        return await live.change(change, asker.receipts)

    async def remove(self, asker: Asker, table: int, person: int) -> TableView:
        """Takes someone off the host's table between deals, or out of its line."""
        return await self._registry.change(
            table, lambda state: host.remove(state, asker.id, person), asker.receipts
        )

    async def renew_link(self, asker: Asker, table: int) -> TableView:
        """Gives the host's table a new link, which ends the old one."""
        key = host.new_key(self._registry.dealer.rng)
        return await self._registry.change(
            table, lambda state: host.renew_link(state, asker.id, key), asker.receipts
        )
