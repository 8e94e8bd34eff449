"""People, found by our id or Telegram's, with the recently seen kept in memory."""

from collections.abc import Iterable
from itertools import count

from cachetools import LRUCache

from storage.database import Database
from storage.days import forget_unfinished_entries
from storage.deals import FRIENDS
from storage.documents import dump, load
from storage.documents.person import Person
from storage.errors import CommitFailed
from storage.writer import Receipt, Write

REMEMBERED = 30_000
_PERSONAL_ROWS = (
    "role_totals",
    "partner_totals",
    "subscriptions",
    "notices",
    "match_results",
    "day_players",
)


class People:
    """Everyone who has used the bot, with the recently seen kept in memory."""

    def __init__(self, database: Database, last_id: int, last_erasure: float) -> None:
        self.last_erasure = last_erasure  # when anyone last erased their data
        self._database = database
        self._ids = count(last_id + 1)
        self._by_id: LRUCache[int, Person] = LRUCache(REMEMBERED)
        self._id_of: LRUCache[int, int] = LRUCache(REMEMBERED)

    @classmethod
    async def open(cls, database: Database) -> "People":
        """Prepares to read and add people, loading none yet."""
        (last_erasure,) = await database.reader.row(
            "SELECT max(json_extract(document, '$.erased_at')) FROM people "
            "WHERE telegram_id IS NULL"
        )
        database.writer.scrub()  # the last run may have stopped before it could
        return cls(database, await database.reader.last_id("people"), last_erasure or 0)

    async def get(self, person_id: int) -> Person:
        """Returns a person who is known to be stored."""
        if person_id not in self._by_id:
            await self.preload([person_id])
        return self._by_id[person_id]

    async def preload(self, ids: Iterable[int]) -> None:
        """Brings these people into memory in one query."""
        sql = "SELECT document FROM people WHERE id IN (SELECT value FROM json_each(?))"
        for (document,) in await self._database.reader.rows(sql, str([*ids])):
            person = load(Person, document)
            if person.id not in self._by_id:
                self._remember(person)

    async def names(self, ids: Iterable[int | None]) -> dict[int, str]:
        """Returns these people's names by id, skipping each None."""
        return {each: (await self.get(each)).name for each in ids if each is not None}

    async def names_in(self, group_id: int) -> dict[int, str]:
        """Returns the name of everyone who has a score in the group."""
        sql = """SELECT id, json_extract(document, '$.name') FROM period_totals
            JOIN people ON id = person_id WHERE group_id = ? AND period = 'all'"""
        return dict(await self._database.reader.rows(sql, group_id))

    async def find(self, telegram_id: int) -> Person | None:
        """Returns the person with this Telegram id, if they are stored."""
        person_id = self._id_of.get(telegram_id)
        if person_id is None:
            sql = "SELECT id FROM people WHERE telegram_id = ?"
            row = await self._database.reader.row(sql, telegram_id)
            person_id = row[0] if row else self._id_of.get(telegram_id)  # if saved meanwhile
        return None if person_id is None else await self.get(person_id)

    def new(self, telegram_id: int) -> Person:
        """Returns a person with a fresh id, who is not stored until they are saved."""
        return Person(next(self._ids), telegram_id)

    async def save(self, person: Person, *also: Write | Receipt) -> None:
        """Stores the person, in one commit with the other writes."""
        # Remembered before the commit, so that a second change builds on this one.
        self._remember(person)
        row = Write(
            "INSERT INTO people VALUES {rows} ON CONFLICT (id) DO UPDATE"
            " SET telegram_id = excluded.telegram_id, document = excluded.document",
            (person.id, person.telegram_id, dump(person)),
        )
        try:
            await self._database.writer.commit(row, *also)
        except CommitFailed:
            self._by_id.pop(person.id, None)
            self._id_of.pop(person.telegram_id or 0, None)
            raise

    async def erase(self, person: Person, now: float, *also: Write | Receipt) -> None:
        """Leaves only a nameless row, which keeps other people's deals and scores whole."""
        forget = [
            Write(f"DELETE FROM {name} WHERE person_id = ?", (person.id,))
            for name in _PERSONAL_ROWS
        ]
        among_friends = "DELETE FROM period_totals WHERE group_id = ? AND person_id = ?"
        forget += [forget_unfinished_entries(person.id), Write(among_friends, (FRIENDS, person.id))]
        self.last_erasure = now
        await self.save(Person(person.id, erased_at=now), *forget, *also)
        self._id_of.pop(person.telegram_id or 0, None)
        self._database.writer.scrub()

    def forget_stranger(self) -> None:
        """Wipes the traces of an update about someone who is not stored, and may have erased."""
        self._database.writer.scrub()

    def _remember(self, person: Person) -> None:
        self._by_id[person.id] = person
        if person.telegram_id is not None:
            self._id_of[person.telegram_id] = person.id
