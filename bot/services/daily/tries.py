"""What a person can ask of the daily deals: their one try, and the standings."""

import asyncio
import hmac
from dataclasses import dataclass, replace

from bot.services.asker import Asker
from bot.services.daily.day import Days
from bot.services.daily.standings import Standings, read_standings
from bot.services.members import Members
from bot.services.opener import Opener
from bot.tables import Reason, Refusal, TableView
from bot.tables.dealer import Dealer
from bot.tables.kinds import DailyTry
from bot.tables.registry import Registry
from bot.tables.table import TableState
from storage import days
from storage.database import Database
from storage.documents.group import Group

MOST_GROUPS = 12
DailyAnswer = TableView | Standings | asyncio.Future[Reason | None]


@dataclass(frozen=True)
class DailyDeals:
    """The daily deals are for the members of their group."""

    days: Days
    _database: Database
    _registry: Registry
    _opener: Opener
    _dealer: Dealer
    _members: Members
    _secret: str  # keys the marks of who has had a try, and is not in the database

    async def note_interest(self, asker: Asker, group: Group, topic: int | None) -> None:
        """Notes who asked in the group, should Telegram later not vouch for them, and where."""
        groups = self._dealer.groups
        if asker.sender:
            await self._database.writer.commit(days.note_player(asker.id, group.id))
        if group.daily_topic != topic:
            await groups.save(replace(groups[group.id], daily_topic=topic))

    async def groups_of(self, asker: Asker) -> list[Group]:
        """Returns the groups to offer the asker, who may have left some of them since."""
        return (await self._seen_in(asker))[-MOST_GROUPS:]

    async def play(self, asker: Asker, group_id: int) -> DailyAnswer:
        """Starts or resumes a member's try, or returns the standings if they have finished.

        If today's deals must first be chosen, it returns that work: ask again when it is done.
        """
        group = await self._members_group(asker, group_id)
        if (day := self.days.today_in(group)) is None:
            return self.days.deal(asker, group)

        def go_on(state: TableState) -> TableState:
            if state.playing:
                return state.changed(paused=False)
            return self._dealer.call(state, asker.id)

        key = hmac.digest(b"daily tries", self._secret.encode(), "sha256")
        mark = hmac.digest(key, f"{day.id} {asker.person.telegram_id}".encode(), "sha256")
        table, reader = DailyTry.new(asker.id, group, day), self._database.reader
        played = await days.deals_played(reader, day.id, asker.id)
        try:
            if played is None and not await days.has_tried(reader, day.id, mark):
                return await self._opener.open(
                    asker, table, go_on, *days.enter(day, asker.id, mark)
                )
        except Refusal as refusal:
            if refusal.reason is not Reason.TABLE_OPEN:  # which means that they asked twice
                raise
        if live := self._registry.owned_by(table.owner):
            return await live.change(go_on)
        if played == days.DEALS_A_DAY:
            return await self.standings_of(group.id, person=asker.id)
        raise Refusal(Reason.DAILY_TRIED)

    async def standings(self, asker: Asker, group_id: int) -> Standings:
        """Returns today's standings to a member."""
        await self._members_group(asker, group_id)
        return await self.standings_of(group_id, person=asker.id)

    async def standings_of(
        self, group_id: int, day_id: int | None = None, person: int | None = None
    ) -> Standings:
        """Returns the standings of that day or today, for the group's chat or a try's player."""
        group, reader = self._dealer.groups[group_id], self._database.reader
        current = self.days.today_in(group)
        today = current.date if current else group.day_at(self._dealer.now())
        day = await (days.by_id(reader, day_id) if day_id else days.latest_of(reader, group_id))
        if day and (day_id or day.date == today):
            return await read_standings(reader, group, day.date, day, person)
        return await read_standings(reader, group, today, None, person)

    async def deals_played(self, asker: Asker, group: Group) -> int:
        """Returns how many of the group's deals of today the asker has finished."""
        day = self.days.today_in(group)
        return (day and await days.deals_played(self._database.reader, day.id, asker.id)) or 0

    async def _members_group(self, asker: Asker, group_id: int) -> Group:
        group = self._dealer.groups.get(group_id)
        if group and self._members.allows(group.chat_id):
            member = await self._members.belongs(asker, group_id, afresh=True)
            if member or (member is None and group in await self._seen_in(asker)):
                return group
        raise Refusal(Reason.NOT_A_MEMBER)

    async def _seen_in(self, asker: Asker) -> list[Group]:
        seated = (live.view.table.group_id for live in self._registry.of_person(asker.id))
        seen = {*await days.groups_of(self._database.reader, asker.id), *filter(None, seated)}
        groups = (self._dealer.groups[each] for each in sorted(seen))
        return [group for group in groups if self._members.allows(group.chat_id)]
