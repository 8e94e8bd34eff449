"""The pages' sockets: signing in, limits, and carrying messages both ways."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web
from pydantic import ValidationError

from bot.services.asker import Asker
from bot.services.startup import Services
from bot.services.table_links import Selection, TableLinks
from bot.services.values import CommitFailed
from bot.tables import Refusal
from bot.web import limits
from bot.web.launch_data import Forged, Stale, check_launch_data
from bot.web.models import Welcome
from bot.web.requests import Hello
from bot.web.visit import Arrival, Erased, Visit
from bot.wording.translator import language_of

log = logging.getLogger(__name__)

STALE_LOGGED_SECONDS = 60
SHUT = 4000
"""The close code after which a page stays disconnected. The reason names a `page-shut-` message."""


class _Shut(Exception):
    """The page is shut out, for the reason that the message names."""


@dataclass
class Sockets:
    """Signs each page in, and runs its `Visit` for as long as its socket lasts."""

    _token: str
    _version: str
    _services: Services
    _links: TableLinks
    _new_visit: Callable[[int], Visit]
    _now: Callable[[], float]
    _signing_in: dict[asyncio.Transport, None] = field(default_factory=dict)  # oldest first
    _open: set[asyncio.Transport] = field(default_factory=set)
    _of_person: dict[int, list[asyncio.Future[str]]] = field(default_factory=dict)
    _stale_logged_at: float = 0

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        """Handles one socket, from its handshake to its end."""
        socket = web.WebSocketResponse(
            max_msg_size=limits.LARGEST_MESSAGE, compress=False, timeout=1
        )
        await socket.prepare(request)
        if (transport := request.transport) is None:
            return socket
        try:
            self._open.add(transport)
            await self._converse(socket, *await self._sign_in(socket, transport))
        except _Shut as shut:
            with suppress(TimeoutError):
                async with asyncio.timeout(2):
                    await socket.close(code=SHUT, message=str(shut).encode())
        except (TimeoutError, ConnectionError, CommitFailed):
            pass  # the page connects again
        finally:
            self._open.discard(transport)
            transport.abort()
        return socket

    def stop(self) -> None:
        """Drops every socket, on which each page tries again."""
        for transport in self._open:
            transport.abort()

    async def _sign_in(
        self, socket: web.WebSocketResponse, transport: asyncio.Transport
    ) -> tuple[Asker, Arrival]:
        self._signing_in[transport] = None
        if len(self._signing_in) > limits.MOST_SIGNING_IN:
            self._services.tables.log_once("sockets signing in, so the oldest are dropped")
            del self._signing_in[oldest := next(iter(self._signing_in))]
            oldest.abort()
        try:
            async with asyncio.timeout(limits.SIGN_IN_SECONDS):
                hello = Hello.model_validate_json(await _next_text(socket))
            user, start_param = check_launch_data(hello.launch, self._token, self._now())
        except (ValidationError, Forged):
            raise _Shut("forged") from None
        except Stale as stale:
            self._log_stale(stale.age)
            raise _Shut("stale") from None
        finally:
            self._signing_in.pop(transport, None)
        if await self._services.people.was_erased_since(user.id, user.signed_in_at):
            raise _Shut("erased")
        person = await self._services.people.meet(
            user.id, user.full_name, language_of(user.language_code)
        )
        if user.allows_write_to_pm and not person.reachable:
            await self._services.people.set_reachable(person.id, True)
        linked = self._links.read(hello.selector or start_param or "")
        if hello.table is not None and not (linked and linked.table == hello.table):
            linked = Selection(hello.table)
        returning = hello.home or hello.table is not None
        return Asker(person), Arrival(None if hello.home else linked, hello.home, returning)

    def _log_stale(self, age: float) -> None:
        """Leaves a trace for a host whose clock is wrong, or whose players' client reuses data."""
        if self._now() - self._stale_logged_at >= STALE_LOGGED_SECONDS:
            self._stale_logged_at = self._now()
            log.warning("a card table's launch data was refused as %.1f hours old", age / 3600)

    async def _converse(
        self, socket: web.WebSocketResponse, asker: Asker, arrival: Arrival
    ) -> None:
        selection = arrival.selection
        keyed = selection.table if selection and selection.has_key else None
        try:
            person, give_back = asker.id, self._services.tables.connect(asker, keyed)
        except Refusal:
            raise _Shut("full") from None
        displaced = asyncio.get_running_loop().create_future()
        own = self._of_person.setdefault(person, [])
        own.append(displaced)
        if len(own) > limits.SOCKETS_A_PERSON:
            own.pop(0).set_result("elsewhere")
        visit, tasks = self._new_visit(person), []
        try:
            await socket.send_frame(Welcome(version=self._version).packed(), WSMsgType.TEXT)
            await visit.arrive(arrival)
            tasks = [asyncio.create_task(work(socket, visit)) for work in (_read, _write)]
            done, _ = await asyncio.wait([displaced, *tasks], return_when=asyncio.FIRST_COMPLETED)
            raise _Shut(done.pop().result())
        except Erased:
            raise _Shut("erased") from None
        finally:
            give_back()
            if displaced in own:
                own.remove(displaced)
                if not own:
                    del self._of_person[person]
            for task in tasks:
                task.cancel()
            visit.end()
            await asyncio.gather(*tasks, return_exceptions=True)


async def _read(socket: web.WebSocketResponse, visit: Visit) -> str:
    """Hands the page's messages to the visit, and returns why if the page is to be shut out."""
    clock = asyncio.get_running_loop().time
    allowance, last = float(limits.MESSAGES_AT_ONCE), clock()
    while True:
        async with asyncio.timeout(limits.SILENT_SECONDS):
            text = await _next_text(socket)
        earned, last = (clock() - last) * limits.MESSAGES_A_SECOND, clock()
        allowance = min(limits.MESSAGES_AT_ONCE, allowance + earned) - 1
        if allowance < 0:
            return "too-fast"
        await visit.receive(text)


async def _write(socket: web.WebSocketResponse, visit: Visit) -> str:
    """Sends the visit's updates. A slow reader holds up only this task, and skips old states."""
    while True:
        await visit.changed.wait()
        for message in await visit.updates():
            await socket.send_frame(message, WSMsgType.TEXT)


async def _next_text(socket: web.WebSocketResponse) -> str:
    message = await socket.receive()
    if message.type is not WSMsgType.TEXT:
        raise ConnectionResetError
    text: str = message.data
    return text
