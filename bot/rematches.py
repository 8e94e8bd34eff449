"""Playing a match again, from either front end."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bot.directory import Directory
from bot.members import Members
from bot.tables import IDLE_SECONDS, Reason, Refusal, Tables, TableView
from storage import tables
from storage.database import Reader
from storage.documents.person import Person
from storage.writer import Receipt


@dataclass(frozen=True)
class Rematches:
    reader: Reader
    tables: Tables
    directory: Directory
    members: Members
    now: Callable[[], float]

    async def ask(self, person: Person, table: int, also: Sequence[Receipt] = ()) -> TableView:
        """Soon after the end, the others keep their seats. Later, it is a lobby like any other."""
        ended = await tables.by_id(self.reader, table)
        group = self.directory.group_of(ended) if ended else None
        if not (ended and group and ended.match and ended.closed):
            raise Refusal(Reason.OUT_OF_DATE)
        if person.id not in (*ended.people, *(standing.person for standing in ended.standings)):
            raise Refusal(Reason.NOT_IN_THE_MATCH)
        if not person.reachable:
            raise Refusal(Reason.BLOCKED)
        is_member = await self.members.belongs(person, group)
        if is_member is False or not self.directory.allows(group.chat_id):
            raise Refusal(Reason.NOT_A_MEMBER)
        staying = []
        if self.now() - ended.touched_at < IDLE_SECONDS:
            for each, seat in ended.people.items():
                other = await self.directory.person(each)
                gone = seat.abandoned or await self.members.belongs(other, group) is False
                staying += [each] * (other.reachable and not gone)
        return await self.tables.rematch(ended, person.id, staying, also)
