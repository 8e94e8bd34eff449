"""A `telegram.Bot` that calls over aiohttp, which takes far less CPU than httpx under load."""

import json
import os
import warnings
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

import aiohttp
import orjson
from aiohttp_socks import ProxyConnector
from telegram import Bot
from telegram.error import InvalidToken, NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData
from typing_extensions import override
from yarl import URL

from bot.chat.api.errors import shuts_us_out
from bot.http import trusted_certificates
from bot.settings import Settings

MOST_CONNECTIONS = 512
CALL_SECONDS = 15.0  # Telegram sits out a short flood wait for up to 8 s before it answers
LARGEST_FILE = 256 * 1024  # the only files fetched are small profile photos
_FORM = {"Content-Type": "application/x-www-form-urlencoded"}
# For each result that the bot reads: its type, and a field that it must have.
_RESULTS: dict[str, tuple[type, str | None]] = {
    "getMe": (dict, "first_name"),
    "getUpdates": (list, None),
    "getWebhookInfo": (dict, "url"),
    "getChatMember": (dict, "status"),
    "sendMessage": (dict, "message_id"),
    "sendPhoto": (dict, "message_id"),
}


@asynccontextmanager
async def open_bot(settings: Settings) -> AsyncIterator[Bot]:
    """Yields a bot for the host's token, server and proxy, without calling Telegram yet."""
    os.environ.setdefault("PTB_TIMEDELTA", "true")
    warnings.filterwarnings("ignore", "Please use 'Bot")  # said at each `do_api_request`
    root = settings.bot_api_url.rstrip("/")
    # The poll has connections of its own, so that it never queues behind a burst of writes.
    async with _session(settings) as calls, _session(settings) as polls:
        yield Bot(
            settings.token,
            f"{root}/bot",
            f"{root}/file/bot",
            AiohttpRequest(calls),
            AiohttpRequest(polls),
        )


@dataclass
class AiohttpRequest(BaseRequest):
    """Posts each call or fetches a small file, and believes only the Bot API's own answers."""

    session: aiohttp.ClientSession
    read_timeout = CALL_SECONDS

    @override
    async def initialize(self) -> None:
        """Does nothing, as `open_bot` owns the session."""

    shutdown = initialize

    @override
    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        *args: Any,
        **kwargs: Any,
    ) -> tuple[int, bytes]:
        body = _body(request_data or RequestData())
        seconds = read_timeout if isinstance(read_timeout, int | float) else CALL_SECONDS
        try:
            async with self.session.request(
                method,
                url,
                data=body or None,
                headers=_FORM if isinstance(body, bytes) else None,
                timeout=aiohttp.ClientTimeout(total=seconds),
                allow_redirects=False,
            ) as response:
                if method == "GET":
                    return HTTPStatus.OK, await _file_in(response)
                payload = await response.read()
        except TimeoutError:
            raise TimedOut from None
        except aiohttp.ClientResponseError as error:
            # Its own text quotes the address, and so the token.
            raise NetworkError(f"HTTP {error.status} from the proxy or server") from None
        except Exception as error:
            raise NetworkError(f"{type(error).__name__}: {error}") from None
        kind, field = _RESULTS.get(url.rpartition("/")[2], (object, None))
        match self.parse_json_payload(payload):
            case {"ok": True, "result": result} if result is not None and isinstance(result, kind):
                if field is None or field in result:  # type: ignore[operator]
                    return HTTPStatus.OK, payload
            case {"ok": False, "error_code": int(code), "description": str(description)}:
                if "logged out" in description.lower():
                    raise InvalidToken(description)
                return HTTPStatus.FORBIDDEN if shuts_us_out(description) else code, payload
        raise NetworkError(f"the answer (HTTP {response.status}) is not the Bot API's")

    @staticmethod
    @override
    def parse_json_payload(payload: bytes) -> Any:
        try:
            return orjson.loads(payload)
        except orjson.JSONDecodeError:
            # The standard parser forgives a lone surrogate, which would else block every update.
            try:
                return json.loads(payload.decode(errors="replace"))
            except (ValueError, RecursionError):
                return None


async def _file_in(response: aiohttp.ClientResponse) -> bytes:
    content = b""
    async for chunk in response.content.iter_any():
        if len(content := content + chunk) > LARGEST_FILE:
            raise ValueError("the file is too large")
    if response.status != HTTPStatus.OK:
        raise ValueError(f"HTTP {response.status} for a file")
    return content


def _session(settings: Settings) -> aiohttp.ClientSession:
    proxy = settings.bot_proxy or ""
    trust = trusted_certificates() if settings.bot_api_url.startswith("https") else True
    connector: aiohttp.BaseConnector
    if proxy.startswith("socks"):
        # The proxy resolves names, as local DNS is often what is blocked.
        url, proxy = proxy.replace("socks5h", "socks5", 1), ""
        connector = ProxyConnector.from_url(url, rdns=True, limit=MOST_CONNECTIONS, ssl=trust)
    else:
        connector = aiohttp.TCPConnector(limit=MOST_CONNECTIONS, ssl=trust)
    return aiohttp.ClientSession(
        connector=connector,
        cookie_jar=aiohttp.DummyCookieJar(),
        proxy=proxy or None,
        skip_auto_headers=("Accept", "Accept-Encoding"),
    )


def _body(data: RequestData) -> bytes | aiohttp.FormData:
    if not data.contains_files:
        return URL().with_query(data.json_parameters).raw_query_string.encode()
    form = aiohttp.FormData(data.json_parameters)
    for name, (filename, content, kind) in data.multipart_data.items():
        form.add_field(name, content, filename=filename, content_type=kind)
    return form
