"""Stores each update once, and hands it on in order within its chat and its sender."""

import asyncio
import json
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from hashlib import blake2b
from typing import Any

from cachetools import FIFOCache

from bot.chat.api.calls import UPDATE_KINDS
from bot.chat.api.connection import Connection
from bot.chat.intake.updates import Command, Incoming, Migration, Press, Typed, read, slim
from bot.tasks import Tasks
from storage import inbox
from storage.database import Database
from storage.errors import CommitFailed
from storage.writer import Receipt

log = logging.getLogger(__name__)

REMEMBERED_UPDATES = 20_000
MOST_WAITING = 1000
MOST_WAITING_PER_PERSON, MOST_WAITING_PER_CHAT = 60, 200


class Dispatcher:
    def __init__(
        self,
        database: Database,
        connection: Connection,
        username: str,
        handle: Callable[[Incoming, Receipt], Awaitable[None]],
        refuse: Callable[[Incoming], None],
    ) -> None:
        self._database = database
        self._connection = connection
        self._username = username
        self._handle = handle
        self._refuse = refuse
        self._tasks = Tasks()
        self._seen: FIFOCache[int, None] = FIFOCache(REMEMBERED_UPDATES)
        self._position = 0
        self._latest: dict[int, asyncio.Task[None]] = {}
        self._waiting: Counter[int] = Counter()
        self._unstored: set[asyncio.Future[Any]] = set()
        self._room = asyncio.Semaphore(MOST_WAITING)

    async def resume(self) -> None:
        """Handle what was stored but not handled when the bot last stopped."""
        for entry in await inbox.entries(self._database.reader):
            self._seen[entry.fingerprint] = None
            self._position = entry.position
            if entry.payload and (incoming := self._read(json.loads(entry.payload))):
                await self._room.acquire()
                self._dispatch(incoming, entry)

    async def take(self, updates: Sequence[Any]) -> None:
        """Returns once every update is stored or handled, and so may be confirmed."""
        repeated = False
        safe = []
        for raw in updates:
            incoming = self._read(raw)
            if incoming is None:
                continue
            fingerprint = _fingerprint(raw, incoming)
            if fingerprint in self._seen:
                repeated = True
            elif self._floods(incoming):
                self._refuse(incoming)
            else:
                await self._room.acquire()
                self._seen[fingerprint] = None
                safe.append(self._accept(incoming, fingerprint, json.dumps(raw)))
        self._connection.took(len(updates))
        # The first copy of a repeat may still be on its way to the disk.
        if pending := {*safe, *(self._unstored if repeated else ())}:
            await asyncio.wait(pending)

    async def stop(self, grace: float) -> None:
        await self._tasks.stop(grace)

    def _read(self, raw: Any) -> Incoming | None:
        try:
            return read(slim(raw), self._username)
        except Exception as error:
            number = raw.get("update_id") if isinstance(raw, dict) else None
            log.warning(
                "skipped update %.20r, which cannot be parsed: %s", number, type(error).__name__
            )
            return None

    def _floods(self, incoming: Incoming) -> bool:
        return isinstance(incoming, Command | Press | Typed) and (
            self._waiting[_sender(incoming)] >= MOST_WAITING_PER_PERSON
            or self._waiting[_chat(incoming)] >= MOST_WAITING_PER_CHAT
        )

    def _accept(self, incoming: Incoming, fingerprint: int, payload: str) -> asyncio.Future[None]:
        self._position += 1
        entry = inbox.Entry(self._position, fingerprint, payload)
        if self._position % 1000 == 0:
            self._database.writer.note(inbox.forget_handled(self._position - REMEMBERED_UPDATES))
        stored = self._database.writer.commit(inbox.save(entry))
        safe = self._tasks.spawn(
            _either(stored, self._dispatch(incoming, entry)), "storing an update"
        )
        self._unstored.add(safe)
        safe.add_done_callback(self._unstored.discard)
        return safe

    def _dispatch(self, incoming: Incoming, entry: inbox.Entry) -> asyncio.Task[None]:
        queues = {_sender(incoming), _chat(incoming)}
        if isinstance(incoming, Migration):
            queues |= {incoming.old_chat_id, incoming.new_chat_id}
        earlier = {self._latest[queue] for queue in queues if queue in self._latest}
        task = self._tasks.spawn(self._run(incoming, entry, queues, earlier), "handling an update")
        self._connection.handling(task)
        self._latest.update(dict.fromkeys(queues, task))
        self._waiting.update(queues)
        return task

    async def _run(
        self,
        incoming: Incoming,
        entry: inbox.Entry,
        queues: set[int],
        earlier: set[asyncio.Task[None]],
    ) -> None:
        try:
            if earlier:
                await asyncio.wait(earlier)
            receipt = inbox.receipt(entry)
            await self._handle(incoming, receipt)
            if not receipt.stored:
                self._database.writer.note(receipt.write)
        finally:
            self._room.release()
            for queue in queues:
                self._waiting[queue] -= 1
                if not self._waiting[queue]:
                    del self._latest[queue], self._waiting[queue]


async def _either(stored: asyncio.Future[None], handled: asyncio.Task[None]) -> None:
    try:
        await stored
    except CommitFailed:
        await asyncio.wait([handled])


def _sender(incoming: Incoming) -> int:
    sender = incoming.user or incoming.chat
    return sender.id if sender else 0


def _chat(incoming: Incoming) -> int:
    return incoming.chat.id if incoming.chat else _sender(incoming)


def _fingerprint(raw: dict[str, Any], incoming: Incoming) -> int:
    """More than the update's id, since ids can start again lower."""
    body = next(raw[kind] for kind in UPDATE_KINDS if raw.get(kind))
    marks = (raw["update_id"], _sender(incoming), *map(body.get, ("id", "message_id", "date")))
    return int.from_bytes(blake2b(ascii(marks).encode(), digest_size=7).digest())
