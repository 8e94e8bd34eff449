"""A webhook that says 200 only for an update that is safe."""

import asyncio
import json
import secrets
from functools import partial

from aiohttp import web

from bot.chat.api.client import UPDATE_KINDS, Api
from bot.chat.api.connection import Connection
from bot.chat.api.failures import Failure
from bot.chat.intake.dispatcher import Dispatcher
from bot.chat.intake.retry import retry_forever
from bot.errors import HostError
from bot.settings import Settings

LARGEST_BODY = 256 * 1024
CHECK_SECONDS = 20
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"


async def serve(
    settings: Settings, api: Api, connection: Connection, dispatcher: Dispatcher
) -> None:
    chosen = settings.webhook_secret
    secret = chosen.get_secret_value() if chosen else secrets.token_urlsafe(32)
    application = web.Application(client_max_size=LARGEST_BODY)
    # Any path, as a reverse proxy may have rewritten it; the secret is what counts.
    application.router.add_post("/{path:.*}", partial(_receive, secret, connection, dispatcher))
    runner = web.AppRunner(application, access_log=None, shutdown_timeout=2)
    await runner.setup()
    host, port = settings.webhook_listen
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise HostError(f"cannot listen on WEBHOOK_LISTEN={host}:{port}: {error}") from None
        await _register(settings, secret, api, connection)
        await _watch(api, connection)
    finally:
        await runner.cleanup()


async def _register(settings: Settings, secret: str, api: Api, connection: Connection) -> None:
    params = {"url": settings.webhook_url, "secret_token": secret, "allowed_updates": UPDATE_KINDS}
    try:
        await retry_forever(lambda: api.call("setWebhook", wait=30.0, **params), connection.lost)
    except Failure as failure:
        raise HostError(f"Telegram refuses WEBHOOK_URL: {failure}") from None


async def _watch(api: Api, connection: Connection) -> None:
    """Silence may mean that Telegram cannot get through, so ask it."""
    last_error = None
    while True:
        info = await retry_forever(lambda: api.call("getWebhookInfo"), connection.lost)
        failing = connection.down or info.get("last_error_date") != last_error
        if failing and info.get("pending_update_count") and info.get("last_error_date"):
            connection.lost(f"its deliveries fail ({info.get('last_error_message')})")
        else:
            connection.heard()
        last_error = info.get("last_error_date")
        await asyncio.sleep(CHECK_SECONDS)


async def _receive(
    secret: str, connection: Connection, dispatcher: Dispatcher, request: web.Request
) -> web.Response:
    offered = request.headers.get(SECRET_HEADER, "")
    if not (offered.isascii() and secrets.compare_digest(offered, secret)):
        raise web.HTTPForbidden
    if (request.content_length or 0) > LARGEST_BODY:
        raise web.HTTPRequestEntityTooLarge(LARGEST_BODY, request.content_length or 0)
    try:
        update = json.loads(await request.read())
    except (ValueError, RecursionError):
        raise web.HTTPBadRequest(text="not JSON") from None
    connection.heard()
    await dispatcher.take([update])
    return web.Response()
