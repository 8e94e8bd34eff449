"""Whom a new table already expects: the last table's line, and a rematch's players."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from bot.services.asker import Asker
from bot.services.members import Members
from bot.tables import Table
from bot.tables.table import IDLE_SECONDS
from storage import tables
from storage.database import Reader
from storage.documents.table import Presence, Seat, TableDocument
from storage.people import People


@dataclass(frozen=True)
class CarryOver:
    """Carries people over only from a table that closed lately, and only if they can still play."""

    _reader: Reader
    _members: Members
    _people: People
    _now: Callable[[], float]

    def is_recent(self, ended: TableDocument) -> bool:
        """Whether the table closed so lately that its people may still be about."""
        return self._now() - ended.touched_at < IDLE_SECONDS

    async def line_in(self, asker: Asker, group_id: int) -> tuple[int, ...]:
        """Returns the line that the group's last table left."""
        last = await tables.latest_in(self._reader, group_id)
        return await self.line_of(asker, last) if last and last.closed else ()

    async def line_of(self, asker: Asker, ended: TableDocument) -> tuple[int, ...]:
        """Returns the line that this table left."""
        return await self._still_about(asker, ended, ended.waiting)

    async def kept_seats(self, asker: Asker, ended: Table) -> tuple[Seat | None, ...]:
        """Returns the seats that are kept for a match's players."""
        stayed = (person for person, seat in ended.people.items() if not seat.abandoned)
        staying = await self._still_about(asker, ended, stayed)
        return tuple(Seat(p, Presence.KEPT) if p in staying else None for p in ended.players)

    async def _still_about(
        self, asker: Asker, ended: TableDocument, people: Iterable[int]
    ) -> tuple[int, ...]:
        about = []
        for person_id in people if self.is_recent(ended) else ():
            person, member = await self._people.get(person_id), None
            if ended.group_id and asker.sender:
                member = await self._members.belongs(asker, ended.group_id, about=person)
            if person.reachable and member is not False:
                about.append(person_id)
        return tuple(about)
