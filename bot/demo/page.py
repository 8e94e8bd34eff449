"""The demo's web server: static files, photos and one websocket, for this machine alone."""

import asyncio
from contextlib import suppress
from pathlib import Path
from typing import Self

import orjson
from aiohttp import WSMsgType, web
from aiohttp.typedefs import Handler

from bot.demo.room import Event, Room
from bot.demo.standin import StandIn
from bot.wording.translator import Language

HOST = "127.0.0.1"
MAX_ACTION_BYTES = 32 * 1024
MAX_ACTIONS_PER_SECOND = 25
MAX_UNSENT_EVENTS = 1000
_STATIC = Path(__file__).with_name("static")
_SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        f"connect-src 'self'; frame-src http://{HOST}:*; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class DemoPage:
    """Serves the page at `url` while entered. Entering raises `OSError` if the port is taken."""

    def __init__(self, telegram: StandIn, *, port: int = 0, language: Language = "zh") -> None:
        self.port = port
        self._telegram = telegram
        self._language = language
        self._sockets: set[web.WebSocketResponse] = set()

    @property
    def url(self) -> str:
        """The address to open in a browser, whose port is known once the page is entered."""
        return f"http://{HOST}:{self.port}/"

    async def __aenter__(self) -> Self:
        app = web.Application(middlewares=[_only_this_page], client_max_size=MAX_ACTION_BYTES)
        app.router.add_get("/socket", self._socket)
        app.router.add_get(r"/photos/{chat:-?\d{1,18}}/{message:\d{1,18}}", self._photo)
        app.router.add_get("/", self._index)
        app.router.add_static("/", _STATIC)
        app.on_response_prepare.append(_add_security_headers)
        app.on_shutdown.append(self._close_sockets)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        try:
            await web.TCPSite(self._runner, HOST, self.port).start()
        except OSError:
            await self._runner.cleanup()
            raise
        self.port = self._runner.addresses[0][1]
        self._room = Room(self._telegram, self._language)
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self._runner.cleanup()
        self._room.close()

    async def _close_sockets(self, app: web.Application) -> None:
        await asyncio.gather(*(socket.close(drain=False) for socket in self._sockets))

    async def _index(self, request: web.Request) -> web.FileResponse:
        return web.FileResponse(_STATIC / "index.html")

    async def _photo(self, request: web.Request) -> web.Response:
        chat = self._telegram.chats.get(int(request.match_info["chat"]))
        message = chat.find(int(request.match_info["message"])) if chat else None
        if message is None or message.photo is None:
            raise web.HTTPNotFound
        return web.Response(body=message.photo.data, content_type=message.photo.content_type)

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(max_msg_size=MAX_ACTION_BYTES, compress=False, timeout=1)
        await socket.prepare(request)
        unsent: asyncio.Queue[Event] = asyncio.Queue()

        def show(event: Event) -> None:
            if unsent.qsize() < MAX_UNSENT_EVENTS:
                unsent.put_nowait(event)
            elif request.transport:
                request.transport.abort()  # the page reconnects, and starts from a snapshot

        show(self._room.snapshot())
        self._room.viewers.add(show)
        self._sockets.add(socket)
        sender = asyncio.create_task(_send_events(socket, unsent))
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    self._room.perform(frame.data, show)
                await asyncio.sleep(1 / MAX_ACTIONS_PER_SECOND)
        finally:
            sender.cancel()
            self._sockets.discard(socket)
            self._room.viewers.discard(show)
        return socket


async def _send_events(socket: web.WebSocketResponse, unsent: asyncio.Queue[Event]) -> None:
    with suppress(ConnectionError):
        while True:
            await socket.send_frame(orjson.dumps(await unsent.get()), WSMsgType.TEXT)


@web.middleware
async def _only_this_page(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Keep out other sites open in the same browser, and names rebound to this machine."""
    host = request.headers.get("Host", "")
    own_origin = f"http://{host}"
    if host.partition(":")[0] not in (HOST, "localhost"):
        raise web.HTTPForbidden(text=f"Open this page at {HOST} or localhost.")
    if request.headers.get("Origin", own_origin) != own_origin:
        raise web.HTTPForbidden(text="Only the demo's own page may ask for this.")
    return await handler(request)


async def _add_security_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_SECURITY_HEADERS)
