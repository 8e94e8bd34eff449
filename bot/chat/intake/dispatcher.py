"""Stores each update once, and hands it on in order within its chat and its sender."""

import asyncio
import json
import logging
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Any, Protocol

from cachetools import FIFOCache
from telegram import Update

from bot.background.tasks import Tasks
from bot.chat.api.calls import UPDATE_KINDS
from bot.chat.api.connection import Connection
from bot.chat.intake.updates import without_quotes
from bot.services.values import CommitFailed, Inbox, InboxEntry, Receipt

log = logging.getLogger(__name__)

REMEMBERED_UPDATES = 20_000
MOST_WAITING = 1000
MOST_WAITING_PER_PERSON, MOST_WAITING_PER_CHAT = 60, 200


class Handling(Protocol):
    """Whatever acts on updates."""

    def overhear(self, update: Update) -> None:
        """Takes note of any update, be it for the bot or not, at next to no cost."""

    def wants(self, update: Update) -> bool:
        """Whether the update is for the bot. Any other is dropped without being stored."""

    async def handle(self, update: Update, receipt: Receipt) -> None:
        """Acts on the update, and commits the receipt together with any effect."""

    def refuse(self, update: Update) -> None:
        """Turns away a sender who is far ahead of the bot, at next to no cost."""


@dataclass
class Dispatcher:
    """Takes the place of PTB's updater, which confirms updates before they are safe."""

    _inbox: Inbox
    _connection: Connection
    _handling: Handling
    _position: int = 0
    _tasks: Tasks = field(default_factory=Tasks)
    _seen: FIFOCache[int, None] = field(default_factory=lambda: FIFOCache(REMEMBERED_UPDATES))
    _latest: dict[int, asyncio.Task[None]] = field(default_factory=dict)
    _waiting: Counter[int] = field(default_factory=Counter)
    _unstored: set[asyncio.Future[Any]] = field(default_factory=set)
    _room: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(MOST_WAITING))

    async def resume(self) -> None:
        """Handles what was stored but not handled when the bot last stopped."""
        for entry in await self._inbox.entries():
            self._seen[entry.fingerprint] = None
            self._position = entry.position
            if entry.payload and (update := self._read(json.loads(entry.payload))):
                await self._room.acquire()
                self._dispatch(update, entry)

    async def take(self, updates: Sequence[Any]) -> None:
        """Returns once every update is stored or handled, and so may be confirmed."""
        repeated = False
        safe = []
        for raw in updates:
            update = self._read(raw)
            if update is None:
                continue
            fingerprint = _fingerprint(raw, update)
            if fingerprint in self._seen:
                repeated = True
            elif self._floods(update):
                self._handling.refuse(update)
            else:
                await self._room.acquire()
                self._seen[fingerprint] = None
                safe.append(self._accept(update, fingerprint, json.dumps(raw)))
        self._connection.took(len(updates))
        # The first copy of a repeat may still be on its way to the disk.
        if pending := {*safe, *(self._unstored if repeated else ())}:
            await asyncio.wait(pending)

    async def stop(self, grace: float) -> None:
        """Gives the updates in hand so many seconds, and leaves the rest stored."""
        await self._tasks.stop(grace)

    def _read(self, raw: Any) -> Update | None:
        try:
            update = Update.de_json(without_quotes(raw))
            self._handling.overhear(update)
            return update if self._handling.wants(update) else None
        except Exception as error:
            number = raw.get("update_id") if isinstance(raw, dict) else None
            log.warning(
                "skipped update %.20r, which cannot be parsed: %s", number, type(error).__name__
            )
            return None

    def _floods(self, update: Update) -> bool:
        message = update.message or update.edited_message
        asks = update.callback_query or (message and message.text)
        return bool(asks) and (
            self._waiting[_sender(update)] >= MOST_WAITING_PER_PERSON
            or self._waiting[_chat(update)] >= MOST_WAITING_PER_CHAT
        )

    def _accept(self, update: Update, fingerprint: int, payload: str) -> asyncio.Future[None]:
        self._position += 1
        entry = InboxEntry(self._position, fingerprint, payload)
        if self._position % 1000 == 0:
            self._inbox.forget_handled(self._position - REMEMBERED_UPDATES)
        stored = self._inbox.save(entry)
        safe = self._tasks.spawn(
            _either(stored, self._dispatch(update, entry)), "storing an update"
        )
        self._unstored.add(safe)
        safe.add_done_callback(self._unstored.discard)
        return safe

    def _dispatch(self, update: Update, entry: InboxEntry) -> asyncio.Task[None]:
        queues = {_sender(update), _chat(update)}
        if message := update.message:
            queues.update(filter(None, (message.migrate_from_chat_id, message.migrate_to_chat_id)))
        earlier = {self._latest[queue] for queue in queues if queue in self._latest}
        task = self._tasks.spawn(self._run(update, entry, queues, earlier), "handling an update")
        self._connection.handling(task)
        self._latest.update(dict.fromkeys(queues, task))
        self._waiting.update(queues)
        return task

    async def _run(
        self,
        update: Update,
        entry: InboxEntry,
        queues: set[int],
        earlier: set[asyncio.Task[None]],
    ) -> None:
        try:
            if earlier:
                await asyncio.wait(earlier)
            receipt = entry.receipt()
            await self._handling.handle(update, receipt)
            self._inbox.settle(receipt)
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


def _sender(update: Update) -> int:
    return update.effective_sender.id if update.effective_sender else 0


def _chat(update: Update) -> int:
    return update.effective_chat.id if update.effective_chat else _sender(update)


def _fingerprint(raw: dict[str, Any], update: Update) -> int:
    """More than the update's id, since ids can start again lower."""
    body = next(raw[kind] for kind in UPDATE_KINDS if raw.get(kind))
    marks = (raw["update_id"], _sender(update), *map(body.get, ("id", "message_id", "date")))
    return int.from_bytes(blake2b(ascii(marks).encode(), digest_size=7).digest())
