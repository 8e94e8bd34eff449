"""The daily deals for either front end: who may play them, and how everyone stands."""

from dataclasses import dataclass
from datetime import date, timedelta

from bot.daily_standings import Week, standings
from bot.directory import Directory
from bot.members import Members
from bot.tables import Days, Reason, Refusal, Tables
from bot.wording.boards import Board
from bot.wording.translator import Translator
from storage import days
from storage.database import Database
from storage.days import Day
from storage.documents.group import Group
from storage.documents.person import Person
from storage.groups import Groups

MOST_GROUPS = 12


@dataclass(frozen=True)
class DailyDeals:
    database: Database
    days: Days
    tables: Tables
    groups: Groups
    directory: Directory
    members: Members

    async def asked_in(self, group: Group, person: Person) -> None:
        """It shows that they are a member, should Telegram later not say."""
        await self.database.writer.commit(days.note_player(person.id, group.id))

    async def groups_of(self, person: Person) -> list[Group]:
        """To choose from. They may have left since."""
        return (await self._seen_in(person))[-MOST_GROUPS:]

    async def group_for(self, person: Person, group_id: int) -> Group:
        """Refuses a stranger, as it does an id that is no group's."""
        group = self.groups.get(group_id)
        if group and self.directory.allows(group.chat_id):
            member = await self.members.belongs(person, group, afresh=True)
            if member or (member is None and group in await self._seen_in(person)):
                return group
        raise Refusal(Reason.NOT_A_MEMBER)

    async def was_played(self, day: Day) -> bool:
        return bool(await days.entries(self.database.reader, day.id))

    async def deals_played(self, group: Group, person: Person) -> int:
        reader, today = self.database.reader, self.days.date_in(group)
        for day in await days.between(reader, group.id, today, today):
            return sum(entry.deals for entry in await days.entries(reader, day.id, person.id))
        return 0

    async def board(
        self, t: Translator, group: Group, reader: int | None = None, day_id: int | None = None
    ) -> Board:
        """Of today, or else of the day named. `reader` is sure to find their own row."""
        stored = self.database.reader
        shown = (await days.by_id(stored, day_id)).date if day_id else self.days.date_in(group)
        today = date.fromisoformat(shown)
        first = today - timedelta(max(today.weekday(), 1))  # a streak needs the day before
        week: Week = {
            day: await days.entries(stored, day.id)
            for day in await days.between(stored, group.id, first.isoformat(), shown)
        }
        people = {entry.person for entries in week.values() for entry in entries}
        roster = await self.directory.roster(t, group.id, people)
        return standings(roster, group, today, week, reader)

    async def _seen_in(self, person: Person) -> list[Group]:
        seated = (view.table.group_id for view in self.tables.of_person(person.id))
        seen = {*await days.groups_of(self.database.reader, person.id), *filter(None, seated)}
        groups = (self.groups[each] for each in sorted(seen))
        return [group for group in groups if self.directory.allows(group.chat_id)]
