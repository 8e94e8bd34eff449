"""How updates reach the bot: its queue, long polling, and a webhook on loopback."""

import asyncio
import math
import re
from collections import OrderedDict, deque
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

import aiohttp
import orjson

from bot.demo.standin.errors import ApiError, BadRequest, Json
from bot.demo.standin.faults import Faults
from bot.demo.standin.params import optional, required

MAX_PENDING = 100_000
MAX_BATCH = 100
MAX_POLL_SECONDS = 50
PRESS_KEPT_SECONDS = 150
UPDATE_KEPT_SECONDS = 24 * 3600
_OFFSET_SLACK = 10  # an offset further than this past the newest update is ignored
_REPEATABLE = 20
MAX_RETRY_SECONDS = 90
REPLY_SECONDS = 60
_LOOPBACK_URL = re.compile(r"https?://(127\.0\.0\.1|localhost|\[::1\])(:[0-9]+)?(/.*)?")
_SECRET = re.compile(r"[A-Za-z0-9_-]{1,256}")
_SECOND_POLLER = (
    "Conflict: terminated by other getUpdates request; "
    "make sure that only one bot instance is running"
)


class PendingUpdate(NamedTuple):
    """An update that waits for the bot to confirm it, until the time that it `expires`."""

    update: Json
    expires: float
    lane: int  # a webhook gets the updates of one lane in order


class UpdateQueue:
    """Holds updates until the bot confirms them; a webhook takes them through `on_push`."""

    def __init__(self, clock: Callable[[], float], faults: Faults, first_id: int) -> None:
        self.allowed: list[str] = []
        self.on_push: Callable[[PendingUpdate], None] | None = None
        self.confirmed_count = 0
        self.clock = clock
        self._faults = faults
        self._next_id = first_id
        self._pending: OrderedDict[int, PendingUpdate] = OrderedDict()
        self._confirmed: deque[PendingUpdate] = deque(maxlen=_REPEATABLE)
        self._repeats: list[PendingUpdate] = []
        self._poller: asyncio.Future[ApiError | None] | None = None
        self._last_offset = 0
        self._last_poll_time = -math.inf

    def __len__(self) -> int:
        return sum(1 for _ in self.pending())

    def pending(self) -> Iterator[PendingUpdate]:
        """Yield the updates that are neither confirmed nor expired, oldest first."""
        now = self.clock()
        while self._pending and next(iter(self._pending.values())).expires <= now:
            self._pending.popitem(last=False)
        return (pending for pending in self._pending.values() if pending.expires > now)

    def push(self, kind: str, content: Json, lane: int) -> None:
        """Queue an update of this kind, if the bot's `allowed_updates` ask for it."""
        if kind in self.allowed if self.allowed else kind != "chat_member":
            self.push_raw({kind: content}, lane)

    def push_raw(self, fields: Json, lane: int = 0) -> None:
        """Queue these fields as an update under the next id, unless the queue is full."""
        if len(self._pending) >= MAX_PENDING:
            return
        kept = PRESS_KEPT_SECONDS if "callback_query" in fields else UPDATE_KEPT_SECONDS
        pending = PendingUpdate({**fields, "update_id": self._next_id}, self.clock() + kept, lane)
        self._pending[self._next_id] = pending
        self._next_id += 1
        self._offer(pending)

    def repeat_last(self, count: int = 1) -> None:
        """Deliver the latest confirmed updates once more."""
        for pending in list(self._confirmed)[-count:]:
            if not self.on_push:
                self._repeats.append(pending)
            self._offer(pending)

    def restart_ids(self, first_id: int = 1) -> None:
        """Number updates from `first_id`, as Telegram may after a quiet week."""
        if len(self):
            raise ValueError("ids restart only when no update is pending")
        self._next_id = first_id
        self._confirmed.clear()

    def confirm(self, update_id: int) -> None:
        """Take an update off the queue, because the bot has received it."""
        if pending := self._pending.pop(update_id, None):
            self._confirmed.append(pending)
            self.confirmed_count += 1

    def drop_pending(self) -> None:
        """Throw away every unconfirmed update, so that the bot never gets it."""
        self._pending.clear()

    def random_repeat(self) -> list[PendingUpdate]:
        """Return the confirmed update, if any, that a random fault delivers again now."""
        return self._faults.pick_repeat(self._confirmed)

    def end_poll(self, error: ApiError | None = None) -> None:
        """Wake the waiting `getUpdates` call, if any, and have it fail if `error` is given."""
        if self._poller and not self._poller.done():
            self._poller.set_result(error)

    async def poll(self, offset: int, limit: int, seconds: float) -> list[Json]:
        """Carry out `getUpdates`: confirm all before `offset`, and wait `seconds` for more."""
        now = self.clock()
        if offset == self._last_offset and now < self._last_poll_time + 3:
            seconds = max(seconds, 3)
            if now < self._last_poll_time + 0.5:
                limit = 1
        self._last_offset, self._last_poll_time = offset, now
        self.end_poll(ApiError(409, _SECOND_POLLER))
        self._confirm_before(offset if offset >= 0 else self._next_id + offset)
        if seconds > 0 and not self._repeats and not any(self.pending()):
            await self._wait(min(seconds, MAX_POLL_SECONDS))
        limit = min(max(limit, 1), MAX_BATCH)
        batch = [*self._repeats, *islice(self.pending(), limit)]
        self._repeats = []
        if 0 < len(batch) < limit:
            batch = self.random_repeat() + batch
        return [pending.update for pending in batch[:limit]]

    def _offer(self, pending: PendingUpdate) -> None:
        if self.on_push:
            self.on_push(pending)
        else:
            self.end_poll()

    def _confirm_before(self, offset: int) -> None:
        if offset <= self._next_id + _OFFSET_SLACK:
            while self._pending and (oldest := next(iter(self._pending))) < offset:
                self.confirm(oldest)

    async def _wait(self, seconds: float) -> None:
        poller = self._poller = asyncio.get_running_loop().create_future()
        await asyncio.wait([poller], timeout=seconds)
        if poller.done() and (error := poller.result()):
            raise error


class Webhook:
    """Posts updates to `setWebhook`'s address, in order within a lane, until they expire."""

    def __init__(self, params: Json, updates: UpdateQueue, online: asyncio.Event) -> None:
        self._url = required(params, "url", str)
        if not _LOOPBACK_URL.fullmatch(self._url):
            raise BadRequest("bad webhook: the stand-in delivers to loopback addresses only")
        self._headers = {"Content-Type": "application/json"}
        if secret := optional(params, "secret_token", str):
            if not _SECRET.fullmatch(secret):
                raise BadRequest("secret token contains unallowed characters")
            self._headers["X-Telegram-Bot-Api-Secret-Token"] = secret
        self._max_connections = min(max(optional(params, "max_connections", int) or 40, 1), 100)
        self._updates = updates
        self._online = online
        self._lanes: dict[int, deque[PendingUpdate]] = {}
        self._tasks: dict[int, asyncio.Task[None]] = {}  # by lane
        self._last_error: Json = {}

    def start(self) -> None:
        """Begin to deliver the pending updates, and each new one as it comes."""
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=self._max_connections),
            timeout=aiohttp.ClientTimeout(total=REPLY_SECONDS),
        )
        self._updates.on_push = self._enqueue
        for pending in self._updates.pending():
            self._enqueue(pending)

    async def stop(self) -> None:
        """Give up the deliveries under way, whose updates stay pending."""
        self._updates.on_push = None
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)
        await self._session.close()

    def to_json(self) -> Json:
        """Return this webhook's fields of the Bot API's `WebhookInfo` object."""
        return {"url": self._url, "max_connections": self._max_connections, **self._last_error}

    def _enqueue(self, pending: PendingUpdate) -> None:
        if pending.lane not in self._lanes:
            self._lanes[pending.lane] = deque()
            self._tasks[pending.lane] = asyncio.create_task(self._drain(pending.lane))
        self._lanes[pending.lane].append(pending)

    async def _drain(self, lane: int) -> None:
        waiting = self._lanes[lane]
        while waiting:
            for pending in (*self._updates.random_repeat(), waiting.popleft()):
                await self._deliver(pending)
        del self._lanes[lane]

    async def _deliver(self, pending: PendingUpdate) -> None:
        delay = 0
        while await self._online.wait() and self._updates.clock() < pending.expires:
            problem = await self._post(pending.update)
            if problem is None:
                self._updates.confirm(pending.update["update_id"])
                return
            date = int(self._updates.clock())
            self._last_error = {"last_error_date": date, "last_error_message": problem}
            await asyncio.sleep(delay)
            delay = min(delay * 2 or 1, MAX_RETRY_SECONDS)

    async def _post(self, update: Json) -> str | None:
        """Post the update once, and return what went wrong, if anything."""
        try:
            async with self._session.post(
                self._url, data=orjson.dumps(update), headers=self._headers, allow_redirects=False
            ) as reply:
                if 200 <= reply.status < 300:
                    return None
                return f"Wrong response from the webhook: {reply.status} {reply.reason}"
        except TimeoutError:
            return "Read timeout expired"
        except aiohttp.ClientError:
            return "Connection refused"
