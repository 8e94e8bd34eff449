"""Long polling that moves its offset only past updates that are safe."""

import logging
from typing import Any

from bot.chat.api.client import Api
from bot.chat.api.connection import Connection
from bot.chat.api.failures import Conflict
from bot.chat.api.retry import retry_forever
from bot.chat.intake.dispatcher import Dispatcher

log = logging.getLogger(__name__)

POLL_SECONDS = 25


async def poll(api: Api, connection: Connection, dispatcher: Dispatcher) -> None:
    offset: int | None = None

    async def fetch() -> list[Any]:
        # After an outage a short poll tells at once that it is over.
        try:
            return await api.updates(offset, 0 if connection.down else POLL_SECONDS)
        except Conflict as conflict:
            if "webhook" in str(conflict).lower():
                log.warning("someone has set a webhook, which stops polling; removing it")
                await api.call("deleteWebhook")
            raise

    await retry_forever(lambda: api.call("deleteWebhook"), connection.lost)
    connection.heard()
    while True:
        updates = await retry_forever(fetch, connection.lost)
        connection.heard()
        await dispatcher.take(updates)
        # An offset is used until it has been heard, and never kept: ids can start again lower.
        ids = [update.get("update_id") for update in updates if isinstance(update, dict)]
        offset = next((each + 1 for each in reversed(ids) if isinstance(each, int)), None)
