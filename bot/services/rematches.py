"""Playing an ended match again, at a new table of the same kind."""

from dataclasses import dataclass

from bot.services.asker import Asker
from bot.services.carry_over import CarryOver
from bot.services.members import Members
from bot.services.opener import Opener
from bot.tables import Reason, Refusal, Table, TableView, line
from bot.tables.kinds import table_from
from bot.tables.registry import Registry
from bot.tables.table import TableState
from storage import tables
from storage.documents.table import Match


@dataclass(frozen=True)
class Rematches:
    """The others' seats are only kept, and the line may have those of the match's losers."""

    _registry: Registry
    _opener: Opener
    _members: Members
    _carry_over: CarryOver

    async def ask(self, asker: Asker, table: int) -> TableView:
        """Opens an ended match again for one of its players, or seats them if another has."""
        dealer = self._registry.dealer
        document = await tables.by_id(self._registry.database.reader, table)
        if not (document and (played := document.match) and document.closed):
            raise Refusal(Reason.OUT_OF_DATE)
        ended = table_from(document)
        new = ended.for_rematch(dealer.groups.get(ended.group_id))
        await self._check_may_ask(asker, ended)
        kept = await self._carry_over.kept_seats(asker, ended)
        waiting = await self._carry_over.line_of(asker, ended)
        rotates = waiting and ended.settings.rotation

        def start(state: TableState) -> TableState:
            state = state.changed(
                seats=kept,
                waiting=waiting,
                rising=line.rising_after_match(played) if rotates else (),
                match=Match(played.length, follows=table if any(kept) else None),
            )
            if ended.host and state.table.expects(ended.host):
                state = state.changed(opened_by=ended.host)
            return join(state)

        def join(state: TableState) -> TableState:
            if asker.id in state.table.removed:
                raise Refusal(Reason.REMOVED)
            seated = asker.id in state.table.players_present
            return state if seated else dealer.join(state, asker.id)

        if not (again := self._following(ended)):
            try:
                return await self._opener.open(asker, new, start, *asker.receipts)
            except Refusal:
                if not (again := self._following(ended)):  # two may have asked at once
                    raise
        if again.link_key != ended.link_key and not again.expects(asker.id):
            raise Refusal(Reason.LINK_NEEDED)
        return await self._registry.change(again.id, join, asker.receipts)

    def _following(self, ended: Table) -> Table | None:
        """Finds the open table that is this one's rematch, or that has taken over its link."""
        for table in self._registry:
            is_rematch = table.match and table.match.follows == ended.id
            if is_rematch or (table.link_key and table.link_key == ended.link_key):
                return table
        return None

    async def _check_may_ask(self, asker: Asker, ended: Table) -> None:
        scored = (standing.person for standing in ended.standings)
        if asker.id not in (*ended.people, *ended.waiting, *(scored if ended.group_id else ())):
            raise Refusal(Reason.NOT_IN_THE_MATCH)
        if not asker.person.reachable:
            raise Refusal(Reason.BLOCKED)
        if group := self._registry.dealer.groups.get(ended.group_id):
            is_member = await self._members.belongs(asker, group.id)
            if is_member is False or not self._members.allows(group.chat_id):
                raise Refusal(Reason.NOT_A_MEMBER)
        elif not self._carry_over.is_recent(ended):  # it is then a new evening, and their table
            await self._members.check_in_an_allowed_group(asker)
