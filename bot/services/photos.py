"""People's profile photos: fetched slowly, shrunk, and kept for a while in memory alone."""

import asyncio
import io
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NamedTuple

from cachetools import LRUCache
from PIL import Image, ImageOps

from bot.background.tasks import Tasks
from bot.services.asker import Asker
from bot.services.shares import PHOTOS, Shares
from bot.tables import Refusal, TableView
from storage.people import People

log = logging.getLogger(__name__)

SIDE = 128  # pixels
LARGEST_SIDE = 1280  # of an original
KEPT_BYTES = 32 * 2**20
FRESH_SECONDS, RETRY_SECONDS = 3600, 300
SECONDS_BETWEEN_FETCHES = 0.2
_ENTRY_BYTES = 300

FetchPhoto = Callable[[int], Awaitable[bytes | None]]
"""Takes a Telegram id, and gives None if the photo is hidden or missing."""


async def no_photo(telegram_id: int) -> None:
    """Stands for Telegram where there is none to ask."""


class _Kept(NamedTuple):
    jpeg: bytes | None
    stale_at: float


class Photos:
    """Gives the photos of a table's players to its readers. One is fetched at a time."""

    def __init__(self, fetch: FetchPhoto, people: People, shares: Shares, tasks: Tasks) -> None:
        self._fetch = fetch
        self._people = people
        self._shares = shares
        self._tasks = tasks
        self._kept = LRUCache[int, _Kept](KEPT_BYTES, lambda k: _ENTRY_BYTES + len(k.jpeg or b""))
        self._fetching: dict[int, tuple[asyncio.Task[None], set[Callable[[], None]]]] = {}
        self._one_at_a_time = asyncio.Lock()

    def at(self, asker: Asker, view: TableView, on_more: Callable[[], None]) -> dict[int, bytes]:
        """Returns the JPEGs at hand, by person, and calls `on_more` as each other one is settled.

        The view must be one that `Watching.watch` has let the asker have.
        """
        found, now = {}, asyncio.get_running_loop().time()
        for person in {*view.table.players, *(view.deal.owners if view.deal else ())}:
            if person is None:
                continue
            kept = self._kept.get(person)
            if kept and kept.jpeg:
                found[person] = kept.jpeg
            if kept is None or kept.stale_at <= now:
                with suppress(Refusal):  # it is asked for again with the next view
                    self._waiting_for(asker, person).add(on_more)
        return found

    def forget(self, person: int) -> None:
        """Drops the person's photo, even one that is on its way."""
        self._kept.pop(person, None)
        if person in self._fetching:
            self._fetching[person][0].cancel()

    def _waiting_for(self, asker: Asker, person: int) -> set[Callable[[], None]]:
        if person not in self._fetching:
            give_back = self._shares.take(PHOTOS, asker)
            task = self._tasks.spawn(self._renew(person), "fetching a photo")
            self._fetching[person] = task, set()

            def settled(_: object) -> None:
                give_back()
                for tell in self._fetching.pop(person)[1]:
                    tell()

            task.add_done_callback(settled)
        return self._fetching[person][1]

    async def _renew(self, person: int) -> None:
        async with self._one_at_a_time:
            await asyncio.sleep(SECONDS_BETWEEN_FETCHES)
            jpeg, good_for = None, FRESH_SECONDS
            try:
                telegram_id = (await self._people.get(person)).telegram_id
                if telegram_id and (original := await self._fetch(telegram_id)):
                    jpeg = await asyncio.to_thread(_shrunk, original)
            except Exception as error:
                # The error's own text may quote the file's address, which holds the token.
                log.info("a photo could not be fetched (%s)", type(error).__name__)
                good_for = RETRY_SECONDS
            self._kept[person] = _Kept(jpeg, asyncio.get_running_loop().time() + good_for)


def _shrunk(original: bytes) -> bytes:
    """Returns a small square JPEG with nothing of the original but its pixels."""
    with Image.open(io.BytesIO(original), formats=["JPEG"]) as image:
        if max(image.size) > LARGEST_SIDE:
            raise ValueError("too large")
        small = ImageOps.fit(image.convert("RGB"), (SIDE, SIDE))
    small.info.clear()
    small.save(packed := io.BytesIO(), "JPEG", quality=75, optimize=True)
    return packed.getvalue()
