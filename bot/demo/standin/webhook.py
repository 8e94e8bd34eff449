"""Delivery to a webhook, on loopback only: in order within a lane, retried until it expires."""

import asyncio
import re
from collections import deque

import aiohttp
import orjson

from bot.demo.standin.errors import BadRequest, Json
from bot.demo.standin.params import optional, required
from bot.demo.standin.platform import Platform
from bot.demo.standin.updates import PendingUpdate

MAX_RETRY_SECONDS = 90
REPLY_SECONDS = 60
_LOOPBACK_URL = re.compile(r"https?://(127\.0\.0\.1|localhost|\[::1\])(:[0-9]+)?(/.*)?")
_SECRET = re.compile(r"[A-Za-z0-9_-]{1,256}")


class Webhook:
    """Posts updates to the address that `setWebhook` gave, and refuses one that is not valid."""

    def __init__(self, params: Json, platform: Platform, online: asyncio.Event) -> None:
        self._url = required(params, "url", str)
        if not _LOOPBACK_URL.fullmatch(self._url):
            raise BadRequest("bad webhook: the stand-in delivers to loopback addresses only")
        self._headers = {"Content-Type": "application/json"}
        if secret := optional(params, "secret_token", str):
            if not _SECRET.fullmatch(secret):
                raise BadRequest("secret token contains unallowed characters")
            self._headers["X-Telegram-Bot-Api-Secret-Token"] = secret
        self._max_connections = min(max(optional(params, "max_connections", int) or 40, 1), 100)
        self._updates = platform.updates
        self._clock = platform.clock
        self._online = online
        self._lanes: dict[int, deque[PendingUpdate]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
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
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self._session.close()

    def to_json(self) -> Json:
        """Return this webhook's fields of the Bot API's `WebhookInfo` object."""
        return {"url": self._url, "max_connections": self._max_connections, **self._last_error}

    def _enqueue(self, pending: PendingUpdate) -> None:
        if pending.lane not in self._lanes:
            self._lanes[pending.lane] = deque()
            task = asyncio.create_task(self._drain(pending.lane))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        self._lanes[pending.lane].append(pending)

    async def _drain(self, lane: int) -> None:
        waiting = self._lanes[lane]
        while waiting:
            for pending in (*self._updates.random_repeat(), waiting.popleft()):
                await self._deliver(pending)
        del self._lanes[lane]

    async def _deliver(self, pending: PendingUpdate) -> None:
        delay = 0
        while await self._online.wait() and self._clock() < pending.expires:
            problem = await self._post(pending.update)
            if problem is None:
                self._updates.confirm(pending.update["update_id"])
                return
            date = int(self._clock())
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
