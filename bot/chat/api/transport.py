"""One Bot API call over HTTP. Only an answer in the Bot API's own shape is believed."""

import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import aiohttp
import orjson
from aiohttp_socks import ProxyConnector
from yarl import URL

from bot.chat.api.failures import BadCertificate, Transient, classify
from bot.http import trusted_certificates

MOST_CONNECTIONS = 512
_FORM = {"Content-Type": "application/x-www-form-urlencoded"}


class Transport:
    def __init__(self, session: aiohttp.ClientSession, root: str) -> None:
        self._session = session
        self._root = root
        self._urls: dict[str, URL] = {}

    async def call(self, method: str, params: dict[str, Any], seconds: float) -> Any:
        """The call's result, or a `Failure`. A parameter that is None is left out."""
        url = self._urls.get(method) or self._urls.setdefault(method, URL(f"{self._root}/{method}"))
        body = _body(params)
        try:
            async with self._session.post(
                url,
                data=body,
                headers=_FORM if isinstance(body, bytes) else None,
                timeout=aiohttp.ClientTimeout(total=seconds),
                allow_redirects=False,
            ) as response:
                status, answer = response.status, _parsed(await response.read())
        except TimeoutError:
            raise Transient("timed out") from None
        except aiohttp.ClientResponseError as error:
            # Its own text quotes the address, and so the token.
            raise Transient(f"HTTP {error.status} from the proxy or server") from None
        except Exception as error:
            if "CERTIFICATE_VERIFY_FAILED" in str(error):
                raise BadCertificate(f"its TLS certificate is not trusted: {error}") from None
            raise Transient(f"{type(error).__name__}: {error}") from None
        match answer:
            case {"ok": True, "result": result} if result is not None:
                return result
            case {"ok": False, "error_code": int(code), "description": str(description)}:
                raise classify(code, description, answer.get("parameters"))
        raise Transient(f"the answer (HTTP {status}) is not the Bot API's")


@asynccontextmanager
async def open_transport(root: str, proxy: str | None) -> AsyncIterator[Transport]:
    http_proxy = proxy if proxy and proxy.startswith("http") else None
    trust = trusted_certificates() if root.startswith("https") else True
    connector: aiohttp.BaseConnector
    if proxy and not http_proxy:
        # The proxy resolves names, as local DNS is often what is blocked.
        url = proxy.replace("socks5h", "socks5", 1)
        connector = ProxyConnector.from_url(url, rdns=True, limit=MOST_CONNECTIONS, ssl=trust)
    else:
        connector = aiohttp.TCPConnector(limit=MOST_CONNECTIONS, ssl=trust)
    async with aiohttp.ClientSession(
        connector=connector,
        cookie_jar=aiohttp.DummyCookieJar(),
        proxy=http_proxy,
        skip_auto_headers=("Accept", "Accept-Encoding"),
    ) as session:
        yield Transport(session, root)


def _body(params: dict[str, Any]) -> bytes | aiohttp.FormData:
    fields = {
        name: value if isinstance(value, str) else orjson.dumps(value).decode()
        for name, value in params.items()
        if value is not None and name != "photo"
    }
    if "photo" not in params:
        return URL().with_query(fields).raw_query_string.encode()
    form = aiohttp.FormData(fields)
    form.add_field("photo", params["photo"], filename="picture.png", content_type="image/png")
    return form


def _parsed(payload: bytes) -> Any:
    try:
        return orjson.loads(payload)
    except orjson.JSONDecodeError:
        # The standard parser forgives a lone surrogate, which would else block every update.
        try:
            return json.loads(payload.decode(errors="replace"))
        except (ValueError, RecursionError):
            return None
