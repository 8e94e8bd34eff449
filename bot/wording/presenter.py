"""Choosing each reader's language, and finding the names and titles that a text needs."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from cachetools import LRUCache

from bot.services.daily.standings import Standings
from bot.services.replays import PastDeal
from bot.services.startup import Services
from bot.services.values import Group, Owners, Person
from bot.tables import Table
from bot.wording import names
from bot.wording.boards import Board
from bot.wording.roster import Roster
from bot.wording.standings import standings_board
from bot.wording.terms import deal_name, table_title
from bot.wording.translator import Translator, translator

_ByLook = dict[str, tuple[int, ...]]


class OpenDeal(NamedTuple):
    """A finished deal, with its table's title and its own name in the reader's language."""

    deal: PastDeal
    roster: Roster
    title: str
    name: str


@dataclass(frozen=True)
class Presenter:
    """Gives both front ends the same language, names and titles."""

    _services: Services
    _default_language: str
    _namesakes: LRUCache[int, _ByLook] = field(default_factory=lambda: LRUCache(10_000))

    def language_for(self, person: Person | None, group: Group | None) -> Translator:
        """Returns the person's chosen language, else the group's, and with no group their app's."""
        chosen = person.language if person else None
        usual = group.language if group else person and person.app_language
        return translator(chosen or usual or self._default_language)

    def language_at(self, person: Person, table: Table) -> Translator:
        """Returns the language in which the person is told about the table."""
        return self.language_for(person, self._services.groups.get(table.home_group_id))

    def language_in_private(self, person: Person) -> Translator:
        """Returns the language for no table in particular, taken from any group of theirs."""
        homes = (view.table.home_group_id for view in self._services.tables.of_person(person.id))
        return self.language_for(person, self._services.groups.get(next(filter(None, homes), None)))

    def title(self, t: Translator, table: Table) -> str:
        """Returns what the table is called."""
        return table_title(t, table, self._services.groups.get(table.home_group_id))

    async def roster(
        self, t: Translator, group_id: int | None, people: Iterable[int | None], owners: Owners = ()
    ) -> Roster:
        """Names these people so that, within the group, each namesake keeps one number."""
        found = await self._services.people.names({*people, *owners})
        if group_id:
            if (known := self._namesakes.get(group_id)) is None:
                scored = await self._services.people.names_in(group_id)
                _namesakes_of(scored, known := self._namesakes.setdefault(group_id, {}))
            found |= await self._services.people.names(_namesakes_of(found, known) - found.keys())
        return Roster.of(t, found, owners)

    async def standings(self, t: Translator, report: Standings, reader: int | None = None) -> Board:
        """Words the standings of the daily deals, marking the reader's own rows."""
        ranked = (row.person for row in (*report.finishers, *report.week))
        people = *ranked, *report.unfinished, *report.streaks
        return standings_board(await self.roster(t, report.group.id, people), report, reader)

    async def past_deal(self, person: Person, deal: PastDeal) -> OpenDeal:
        """Names a finished deal, its table and its players for this reader."""
        t, table = self.language_at(person, deal.table), deal.table
        roster = await self.roster(t, table.group_id, (), deal.owners)
        name = deal_name(t, *table.numbering(deal.number))
        return OpenDeal(deal, roster, self.title(t, table), name)


def _namesakes_of(people: Mapping[int, str], known: _ByLook) -> set[int]:
    """Adds these people to those known, and returns all who look like any of them."""
    found: set[int] = set()
    for person, name in people.items():
        if look := names.look_of(name):
            if person not in known.get(look, ()):
                known[look] = (*known.get(look, ()), person)
            found.update(known[look])
    return found
