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
_SCRIPT = re.compile(r'<script type="module" src="([^"]+/main\.js)"')


class Unreachable(Exception):
    """The message says what to mend."""


async def probe(settings: Settings) -> None:
    """If no bot is listening yet, this listens in its place for the moment."""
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
            raise Unreachable(f"its certificate is not trusted ({error.__cause__})") from None
        except aiohttp.WSServerHandshakeError:
            raise Unreachable("the page loads, but the proxy passes no WebSocket") from None
        except (aiohttp.ClientError, TimeoutError) as error:
            why = str(error) or f"no answer in {SECONDS} s"
            raise Unreachable(f"{why}; check its DNS name, the firewall and the proxy") from None


async def _visit(http: aiohttp.ClientSession, url: URL, listen: str) -> None:
    async with http.get(url, allow_redirects=False) as page:
        if 300 <= page.status < 400:
            raise Unreachable(
                f"it redirects to {page.headers.get('Location')}; use the final address"
            )
        script = _SCRIPT.search(await page.text(errors="ignore"))
        if page.status != 200 or not script:
            raise Unreachable(
                f"something else answers (HTTP {page.status}); forward it to {listen}"
            )
        if "X-Frame-Options" in page.headers:
            raise Unreachable("the proxy adds X-Frame-Options, which shuts out Telegram's web apps")
    async with http.get(url.with_path(script[1])) as file:
        if file.status != 200:
            raise Unreachable(
                f"the page loads, but not its files; forward every path under it to {listen}"
            )
    async with http.ws_connect(url.with_path(f"{url.path.rstrip('/')}/socket")) as socket:
        await socket.send_json({"type": "hello", "launch": ""})
        if (await socket.receive()).data != SHUT:
            raise Unreachable("the page loads, but its socket is cut; let the proxy keep it open")


async def _refuse_everyone(request: web.Request) -> web.WebSocketResponse:
    socket = web.WebSocketResponse(timeout=1, max_msg_size=1024)
    await socket.prepare(request)
    await socket.receive(SECONDS)
    await socket.close(code=SHUT)
    return socket
