"""Trying the card table's public address, as a player's phone would."""

import asyncio
import re
from contextlib import AsyncExitStack, suppress

import aiohttp
from aiohttp import web
from yarl import URL

from bot.errors import HostError
from bot.http import Site, listening, trusted_certificates
from bot.settings import Settings
from bot.web.assets import Assets
from bot.web.front_end import routes
from bot.web.sockets import SHUT

SECONDS = 10
_FILES = re.compile(r'(?:src|href)="((?:/[^"]*)?/v/[^"]+\.(js|css))"')
_TYPES = {"js": "javascript", "css": "text/css"}  # a browser refuses any other


async def probe(settings: Settings) -> None:
    """Raises `HostError` unless the card table answers, serving it here if no bot does."""
    assert settings.web_url is not None
    url, (host, port) = URL(settings.web_url), settings.web_listen
    stand_in = routes(settings.web_url, Assets(settings.web_url, "en"), _refuse_everyone)
    async with AsyncExitStack() as stack:
        with suppress(HostError):
            await stack.enter_async_context(listening([Site("", settings.web_listen, stand_in)]))
        http = await stack.enter_async_context(
            aiohttp.ClientSession(connector=aiohttp.TCPConnector(ssl=trusted_certificates()))
        )
        try:
            async with asyncio.timeout(SECONDS):
                await _visit(http, url, f"{host}:{port}")
        except aiohttp.ClientSSLError as error:
            raise HostError("web-certificate", why=error.__cause__) from None
        except aiohttp.WSServerHandshakeError:
            raise HostError("web-no-socket") from None
        except (aiohttp.ClientError, TimeoutError) as error:
            why = str(error) or type(error).__name__
            raise HostError("web-silent", why=why) from None


async def _visit(http: aiohttp.ClientSession, url: URL, listen: str) -> None:
    async with http.get(url, allow_redirects=False) as page:
        if 300 <= page.status < 400:
            raise HostError("web-redirects", to=page.headers.get("Location"))
        files = dict(_FILES.findall(await page.text(errors="ignore")))
        if page.status != 200 or not files:
            raise HostError("web-other", status=page.status, listen=listen)
        policies = page.headers.getall("Content-Security-Policy", [])
        if "X-Frame-Options" in page.headers or any(map(_forbids_framing, policies)):
            raise HostError("web-framing")
    for path, kind in files.items():
        async with http.get(url.with_path(path)) as file:
            if file.status != 200 or _TYPES[kind] not in file.content_type:
                raise HostError("web-no-files", listen=listen)
    async with http.ws_connect(url.with_path(f"{url.path.rstrip('/')}/socket")) as socket:
        await socket.send_json({"type": "hello", "launch": ""})
        if (await socket.receive()).data != SHUT:
            raise HostError("web-cut")


def _forbids_framing(policy: str) -> bool:
    framers = re.search(r"frame-ancestors([^;]*)", policy)
    return bool(framers and not re.search(r"telegram\.org|\s(\*|https:)(\s|$)", framers[1]))


async def _refuse_everyone(request: web.Request) -> web.WebSocketResponse:
    socket = web.WebSocketResponse(timeout=1, max_msg_size=1024)
    await socket.prepare(request)
    await socket.receive(SECONDS)
    await socket.close(code=SHUT)
    return socket
