"""Who is who, for both front ends: people's names and languages, and which groups may play."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from bot.namesakes import Namesakes
from bot.settings import Settings
from bot.tables import Refusal, Tables
from bot.wording import names
from bot.wording.roster import Roster
from bot.wording.translator import Translator, language_of, translator
from storage.deals import Owners
from storage.documents.group import Group
from storage.documents.person import Person
from storage.documents.table import Table
from storage.groups import Groups
from storage.people import People

LONGEST_NAME = 128


class Directory:
    def __init__(self, people: People, groups: Groups, tables: Tables, settings: Settings) -> None:
        self._people = people
        self._namesakes = Namesakes(people)
        self._groups = groups
        self._tables = tables
        self._default_language = settings.default_language
        self._allowed = settings.allowed_chats

    async def person(self, person_id: int) -> Person:
        return await self._people.get(person_id)

    def group_of(self, table: Table) -> Group | None:
        return self._groups.of(table)

    def allows(self, chat_id: int) -> bool:
        """A listed group stays allowed when it becomes a supergroup."""
        group = self._groups.find(chat_id)
        ids = (group.chat_id, group.former_chat_id) if group else (chat_id,)
        return not self._allowed or not self._allowed.isdisjoint(ids)

    async def was_erased_since(self, telegram_id: int, moment: float) -> bool:
        """Whether a sign-in made at that moment could be that of someone who has since erased."""
        return moment <= self._people.last_erasure and not await self._people.find(telegram_id)

    async def meet(self, telegram_id: int, name: str, language_code: str | None) -> Person:
        """The person with this Telegram id, stored or brought up to date."""
        known = await self._people.find(telegram_id)
        name, language = storable(name), language_of(language_code)
        if known and known.name == name and language in (None, known.app_language):
            return known
        person = known or self._people.new(telegram_id)
        person = replace(person, name=name, app_language=language or person.app_language)
        await self._people.save(person)
        self.refresh_tables_of(person)
        return person

    async def set_reachable(self, person_id: int, reachable: bool) -> Person:
        """Seats first: if a crash comes between the two, the next contact does both again."""
        for view in self._tables.of_person(person_id):
            with suppress(Refusal):
                await self._tables.set_blocked(view.id, person_id, not reachable)
        person = await self._people.get(person_id)
        if person.reachable != reachable and person.telegram_id:
            person = replace(person, reachable=reachable)
            await self._people.save(person)
        return person

    def refresh_tables_of(self, person: Person) -> None:
        for view in self._tables.of_person(person.id):
            self._tables.refresh(view.id)

    def speaking_to(self, person: Person | None, group: Group | None) -> Translator:
        """A person's own choice comes first, then the group's language, and away from any group
        the language of their Telegram app."""
        chosen = person.language if person else None
        usual = group.language if group else person and person.app_language
        return translator(chosen or usual or self._default_language)

    def speaking_at(self, person: Person, table: Table) -> Translator:
        return self.speaking_to(person, self._home_of(table))

    def speaking_alone_to(self, person: Person) -> Translator:
        """Where no table is named, the group of any table of theirs will do."""
        groups = (self._home_of(view.table) for view in self._tables.of_person(person.id))
        return self.speaking_to(person, next(filter(None, groups), None))

    def title(self, t: Translator, table: Table) -> str:
        group = self._home_of(table)
        title = names.title(t, group.title if group else None)
        return t("daily-title", title=title) if table.daily else title

    async def roster(
        self, t: Translator, group_id: int | None, people: Iterable[int | None], owners: Owners = ()
    ) -> Roster:
        found = await self._people.names({*people, *owners})
        if group_id and (alike := await self._namesakes.of(group_id, found)):
            found |= await self._people.names(alike)
        return Roster.of(t, found, owners)

    def _home_of(self, table: Table) -> Group | None:
        return self._groups[table.daily.group_id] if table.daily else self._groups.of(table)


def storable(text: str) -> str:
    return text[:LONGEST_NAME].encode(errors="ignore").decode()
