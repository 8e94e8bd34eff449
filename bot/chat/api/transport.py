"""python-telegram-bot's HTTP, over aiohttp: its own pool spends more CPU the busier it gets."""

from typing import Any

import aiohttp
import orjson
from aiohttp_socks import ProxyConnector
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData
from yarl import URL

# Telegram sits out a short flood wait for up to 8 s before it answers.
CALL_SECONDS = 15.0
MOST_CONNECTIONS = 512
_FORM = {"Content-Type": "application/x-www-form-urlencoded"}


class Transport(BaseRequest):
    def __init__(self, proxy: str | None) -> None:
        self._proxy = proxy
        self._http_proxy = proxy if proxy and proxy.startswith("http") else None

    @property
    def read_timeout(self) -> float:
        return CALL_SECONDS

    async def initialize(self) -> None:
        connector: aiohttp.BaseConnector
        if self._proxy and not self._http_proxy:
            # The proxy resolves names, as local DNS is often what is blocked.
            url = self._proxy.replace("socks5h", "socks5", 1)
            connector = ProxyConnector.from_url(url, rdns=True, limit=MOST_CONNECTIONS)
        else:
            connector = aiohttp.TCPConnector(limit=MOST_CONNECTIONS)
        self._session = aiohttp.ClientSession(
            connector=connector,
            cookie_jar=aiohttp.DummyCookieJar(),
            proxy=self._http_proxy,
            skip_auto_headers=("Accept", "Accept-Encoding"),
        )

    async def shutdown(self) -> None:
        await self._session.close()

    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        try:
            parsed: dict[str, Any] = orjson.loads(payload)
        except orjson.JSONDecodeError:
            # The standard parser forgives a lone surrogate, which would else block every update.
            return BaseRequest.parse_json_payload(payload)
        return parsed

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        body = _body(request_data) if request_data else b""
        seconds = read_timeout if isinstance(read_timeout, float) else CALL_SECONDS
        try:
            async with self._session.request(
                method,
                url,
                data=body,
                headers=_FORM if isinstance(body, bytes) else None,
                timeout=aiohttp.ClientTimeout(total=seconds),
                allow_redirects=False,
            ) as response:
                return response.status, await response.read()
        except TimeoutError:
            raise TimedOut from None
        except aiohttp.ClientResponseError as error:
            # Its own text quotes the address, and so the token.
            raise NetworkError(f"HTTP {error.status} from the proxy or server") from None
        except Exception as error:
            raise NetworkError(f"{type(error).__name__}: {error}") from None


def _body(data: RequestData) -> bytes | aiohttp.FormData:
    if not data.contains_files:
        return URL().with_query(data.json_parameters).raw_query_string.encode()
    form = aiohttp.FormData(data.json_parameters)
    for field, (filename, content, mime_type) in data.multipart_data.items():
        form.add_field(field, content, filename=filename, content_type=mime_type)
    return form
