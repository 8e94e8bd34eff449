"""A webhook that says 200 only for an update that is safe."""

import asyncio
import json
import logging
import secrets
from functools import partial

from aiohttp import web
from telegram import Bot

from bot.chat.api.calls import UPDATE_KINDS
from bot.chat.api.connection import Connection
from bot.chat.api.errors import REFUSED, retry_forever
from bot.chat.intake.dispatcher import Dispatcher
from bot.errors import HostError
from bot.http import LARGEST_BODY, Site
from bot.settings import Settings

log = logging.getLogger(__name__)

CHECK_SECONDS = 20
BODY_SECONDS = 10
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"


class Webhook:
    """The site at which Telegram delivers updates, and its registration."""

    def __init__(
        self, settings: Settings, bot: Bot, connection: Connection, dispatcher: Dispatcher
    ) -> None:
        chosen = settings.webhook_secret
        self._secret = chosen.get_secret_value() if chosen else secrets.token_urlsafe(32)
        self._url = settings.webhook_url
        self._bot = bot
        self._connection = connection
        self._dispatcher = dispatcher
        # Any path, as a reverse proxy may have rewritten it; the secret is what counts.
        routes = [web.post("/{path:.*}", self._receive)]
        self.site = Site("WEBHOOK_LISTEN", settings.webhook_listen, routes)

    async def run(self) -> None:
        """Registers the webhook, and checks it now and then, since silence may mean an outage."""
        await self._register()
        connection, last_error = self._connection, None
        while True:
            info = await retry_forever(self._bot.get_webhook_info, connection.lost)
            if info.url != self._url:
                log.warning("the webhook was changed, perhaps by another copy; setting it again")
                await self._register()
            failing = connection.down or info.last_error_date != last_error
            if failing and info.pending_update_count and info.last_error_date:
                connection.lost(f"its deliveries fail ({info.last_error_message})")
            else:
                connection.heard()
            last_error = info.last_error_date
            await asyncio.sleep(CHECK_SECONDS)

    async def _register(self) -> None:
        setting = partial(
            self._bot.set_webhook,
            self._url or "",
            secret_token=self._secret,
            allowed_updates=UPDATE_KINDS,
            read_timeout=30,
        )
        try:
            await retry_forever(setting, self._connection.lost)
        except REFUSED as error:
            raise HostError("webhook-refused", why=error) from None

    async def _receive(self, request: web.Request) -> web.Response:
        offered = request.headers.get(SECRET_HEADER, "")
        if not (offered.isascii() and secrets.compare_digest(offered, self._secret)):
            raise web.HTTPForbidden
        if (request.content_length or 0) > LARGEST_BODY:
            raise web.HTTPRequestEntityTooLarge(LARGEST_BODY, request.content_length or 0)
        try:
            async with asyncio.timeout(BODY_SECONDS):
                update = json.loads(await request.read())
        except TimeoutError:
            raise web.HTTPRequestTimeout from None
        except (ValueError, RecursionError):
            raise web.HTTPBadRequest(text="not JSON") from None
        self._connection.heard()
        await self._dispatcher.take([update])
        return web.Response()
