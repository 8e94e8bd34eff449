"""The stand-in's HTTP side: tokens, latency, faults and outages."""

import asyncio
import os
import socket
from collections import Counter
from dataclasses import dataclass, field
from typing import Any, Self

import orjson
from aiohttp import web

from bot.demo.standin.api import BotApi
from bot.demo.standin.errors import ApiError, Json, TooManyRequests
from bot.demo.standin.faults import Fault
from bot.demo.standin.params import read_params
from bot.demo.standin.world import World

HOST = "127.0.0.1"
_PROXY_PAGES = (web.HTTPBadRequest, web.HTTPUnauthorized, web.HTTPForbidden)
_JSON_HEADERS = {"Content-Type": "application/json"}
_KEEP_ALIVE_SECONDS = 10**8  # closing an idle connection would race with the client's next call


@dataclass(slots=True)
class Call:
    """A call is logged as it arrives, and gets its `result` or `error` once it is handled."""

    time: float
    method: str
    params: Json
    result: Any = None
    error: ApiError | None = None
    fault: Fault | None = None


@dataclass
class Counts:
    """Running totals of the bot's calls, and of the ways in which they failed."""

    calls: Counter[str] = field(default_factory=Counter)  # by method
    injected: Counter[Fault] = field(default_factory=Counter)
    earned_429s: int = 0
    errors: Counter[str] = field(default_factory=Counter)  # all other refusals, by description


@dataclass(kw_only=True, eq=False)
class StandIn(World):
    """Serves the Bot API at `url` while entered. Calls go to `<url>/bot<token>/<method>`.

    `clock` gives dates and flood windows; waits use the event loop's timers. `flood`, `latency`
    and `privacy_mode` may be changed at any time. `keep_messages` caps each chat's history.
    """

    latency: float = 0.0
    port: int = 0
    log_calls: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        self.counts = Counts()
        self.log: list[Call] = []
        self._revoked = False
        self._online = asyncio.Event()
        self._api = BotApi(self, self._online)
        self._listener: asyncio.Server | None = None
        self._crash: Exception | None = None

    @property
    def url(self) -> str:
        """The address to give the bot in place of Telegram's, known once this is entered."""
        return f"http://{HOST}:{self.port}"

    async def __aenter__(self) -> Self:
        self._http = web.Server(
            self._serve,
            access_log=None,
            handler_cancellation=True,
            keepalive_timeout=_KEEP_ALIVE_SECONDS,
        )
        self._reserve_port()
        await self.go_online()
        return self

    async def __aexit__(self, *exception: object) -> None:
        """Stop serving, and raise what a listener raised, if one did."""
        await self._api.stop_webhook()
        await self._stop_listening()
        self._socket.close()
        if self._crash:
            raise self._crash

    def revoke_token(self) -> None:
        """Answer the waiting poll and every later call with a 401."""
        self._revoked = True
        self.updates.end_poll(ApiError(401, "Unauthorized"))

    async def go_offline(self, *, hang: bool = False) -> None:
        """Refuse connections, or with `hang`, take calls and never answer. People carry on."""
        self._online.clear()
        if not hang and self._listener:
            await self._stop_listening()
            self._reserve_port()

    async def go_online(self) -> None:
        """End an outage: accept connections again, and cut the calls that were left hanging."""
        self._online.set()
        if self._listener is None:
            loop = asyncio.get_running_loop()
            self._listener = await loop.create_server(self._http, sock=self._socket, backlog=1024)

    def _reserve_port(self) -> None:
        """Bound but not listening, the port refuses connections and nobody else can take it."""
        self._socket = socket.socket()
        if os.name == "posix":
            self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            self._socket.bind((HOST, self.port))
        except OSError:
            self._socket.close()
            raise
        self.port = self._socket.getsockname()[1]

    async def _stop_listening(self) -> None:
        if self._listener:
            self._listener.close()
            self._listener = None
        for connection in self._http.connections:
            if connection.transport:
                connection.transport.abort()
        await asyncio.sleep(0)  # lets the aborted connections cancel their handlers

    async def _serve(self, request: web.BaseRequest) -> web.Response:
        if request.path.startswith("/file/"):
            return self._download(request.path)
        try:
            try:
                status, body = 200, {"ok": True, "result": await self._answer(request)}
            except ApiError as error:
                status, body = error.status, error.to_json()
            await self._cross_network()
        except web.HTTPClientError:
            raise
        except ConnectionError:
            if request.transport:
                request.transport.abort()
            return web.Response()
        except Exception as crash:
            self._crash = self._crash or crash
            raise
        return web.Response(status=status, body=orjson.dumps(body), headers=_JSON_HEADERS)

    def _download(self, path: str) -> web.Response:
        file = self._api.files.get(path.removeprefix(f"/file/bot{self.token}/"))
        if file is None or self._revoked:
            raise web.HTTPNotFound
        return web.Response(body=file, content_type="application/octet-stream")

    async def _cross_network(self) -> None:
        """Wait out half the latency. A call that meets an outage hangs, and is then cut."""
        if self.latency:
            await asyncio.sleep(self.latency / 2)
        if not self._online.is_set():
            await self._online.wait()
            raise ConnectionAbortedError

    async def _answer(self, request: web.BaseRequest) -> Any:
        prefix, _, method = request.path.rpartition("/")
        if not prefix.startswith("/bot"):
            raise ApiError(404, "Not Found")
        params = await read_params(request)
        await self._cross_network()
        call = Call(self.clock(), method, params)
        self.counts.calls[method] += 1
        if self.log_calls:
            self.log.append(call)
        try:
            if self._revoked or prefix.removeprefix("/bot") != self.token:
                raise ApiError(401, "Unauthorized")
            await self._carry_out(call)
        except ApiError as error:
            call.error = error
            if isinstance(error, TooManyRequests):
                self.counts.earned_429s += 1
            else:
                self.counts.errors[error.description] += 1
        if call.fault in (Fault.HANG, Fault.DROP):
            raise ConnectionAbortedError
        if call.fault is Fault.PROXY_PAGE:
            page = _PROXY_PAGES[self.counts.injected[call.fault] % len(_PROXY_PAGES)]
            raise page(text="<html><h1>Access denied</h1></html>", content_type="text/html")
        if call.error:
            raise call.error
        return call.result

    async def _carry_out(self, call: Call) -> None:
        call.fault = self.faults.pick(call.method, call.params.get("chat_id"))
        if call.fault:
            self.counts.injected[call.fault] += 1
        match call.fault:
            case Fault.FLOOD:
                call.error = TooManyRequests(self.faults.retry_after)
            case Fault.SERVER_ERROR:
                call.error = ApiError(502, "Bad Gateway")
            case Fault.HANG:
                await asyncio.sleep(self.faults.hang_seconds)
            case Fault.DROP | None:
                call.result = await self._call_through_short_floods(call)

    async def _call_through_short_floods(self, call: Call) -> Any:
        patience = self.flood.silent_wait
        while True:
            try:
                return await self._api.call(call.method, call.params)
            except TooManyRequests as flood:
                patience -= flood.retry_after
                if patience < 0:
                    raise
                await asyncio.sleep(flood.retry_after)
