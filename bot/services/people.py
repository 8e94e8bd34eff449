"""People: meeting them, their own settings, and erasing their data."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from bot.services.asker import Asker
from bot.services.bookings import Bookings
from bot.services.photos import Photos
from bot.services.watching import Watching
from bot.tables import Reason, Refusal, seating
from bot.tables.registry import Registry
from storage.documents.person import Person
from storage.documents.table import Closing
from storage.people import People

LONGEST_NAME = 128


def storable(name: str) -> str:
    """Returns a name or a title cut to length, and without what UTF-8 cannot hold."""
    return name[:LONGEST_NAME].encode(errors="ignore").decode()


@dataclass(frozen=True)
class Profiles:
    """Keeps what is stored about each person."""

    _people: People
    _registry: Registry
    _watching: Watching
    _bookings: Bookings
    _photos: Photos

    async def get(self, person_id: int) -> Person:
        """Returns the person with this stored id, who may have erased their data."""
        return await self._people.get(person_id)

    async def names(self, people: Iterable[int | None]) -> dict[int, str]:
        """Returns these people's names by id, skipping each None."""
        return await self._people.names(people)

    async def names_in(self, group_id: int) -> dict[int, str]:
        """Returns the name of everyone who has a score in the group."""
        return await self._people.names_in(group_id)

    async def find(self, telegram_id: int) -> Person | None:
        """Returns someone whom an update only mentions, or wipes its traces if they are unknown."""
        if (person := await self._people.find(telegram_id)) is None:
            self._people.forget_stranger()
        return person

    async def known(self, telegram_id: int) -> Person | None:
        """Returns the person with this Telegram id, if they are stored."""
        return await self._people.find(telegram_id)

    async def was_erased_since(self, telegram_id: int, moment: float) -> bool:
        """Whether a sign-in made at that moment could be that of someone who has since erased."""
        return moment <= self._people.last_erasure and not await self._people.find(telegram_id)

    async def meet(self, telegram_id: int, name: str, language: str | None) -> Person:
        """Returns the person who has just acted, stored anew or brought up to date."""
        known, name = await self._people.find(telegram_id), storable(name)
        if known and known.name == name and language in (None, known.app_language):
            return known
        person = known or self._people.new(telegram_id)
        person = replace(person, name=name, app_language=language or person.app_language)
        return await self.save(Asker(person))

    async def save(self, asker: Asker) -> Person:
        """Stores the asker as they now are, with any of their own settings changed."""
        await self._people.save(asker.person, *asker.receipts)
        self._watching.refresh(*self._watching.of_person(asker.id))
        return asker.person

    async def set_reachable(self, person_id: int, reachable: bool) -> Person:
        """Notes whether the bot can write to the person, at their tables and in their profile."""
        # Seats first: if a crash comes between the two, the next contact does both again.
        change = partial(seating.set_blocked, person=person_id, blocked=not reachable)
        for live in self._registry.of_person(person_id):
            with suppress(Refusal):
                await self._registry.change(live.id, change)
        person = await self._people.get(person_id)
        if person.reachable != reachable and person.telegram_id:
            person = replace(person, reachable=reachable)
            await self._people.save(person)
        return person

    async def erase(self, asker: Asker) -> None:
        """Erases the asker's data, once they have left every table and deal that others share."""
        person, registry = asker.id, self._registry
        theirs = [live.view.table for live in registry.of_person(person)]
        if any(t.IS_SHARED and person in t.players_present for t in theirs):
            raise Refusal(Reason.ERASE_WHILE_SEATED)
        held = [table.id for table in registry if table.IS_SHARED and person in table.have_held]
        if any(registry[table].view.playing for table in held):
            raise Refusal(Reason.ERASE_AFTER_DEAL)
        await self._bookings.forget(person)
        for table in [*theirs, *(t for t in registry if person in t.invited and t not in theirs)]:
            if table.IS_SHARED:
                await registry.change(table.id, lambda state: state.table.left_by(state, person))
            else:
                await registry.change(table.id, lambda state: state.changed(closed=Closing.ENDED))
        await self._people.erase(asker.person, registry.dealer.now(), *asker.receipts)
        self._photos.forget(person)
        self._watching.refresh(*(live.view for table in held if (live := registry.find(table))))
