"""Long polling that moves its offset only past updates that are safe."""

import logging
from typing import Any

from telegram import Bot
from telegram.error import Conflict

from bot.chat.api.calls import raw_updates
from bot.chat.api.connection import Connection
from bot.chat.api.errors import retry_forever, says
from bot.chat.intake.dispatcher import Dispatcher

log = logging.getLogger(__name__)

POLL_SECONDS = 25


async def poll(bot: Bot, connection: Connection, dispatcher: Dispatcher) -> None:
    """Hands Telegram's updates to the dispatcher until cancelled."""
    offset: int | None = None

    async def fetch() -> list[Any]:
        # After an outage a short poll tells at once that it is over.
        try:
            return await raw_updates(bot, offset, 0 if connection.down else POLL_SECONDS)
        except Conflict as conflict:
            if says(conflict, "webhook"):
                log.warning("someone has set a webhook, which stops polling; removing it")
                await bot.delete_webhook()
            raise

    await retry_forever(bot.delete_webhook, connection.lost)
    connection.heard()
    while True:
        updates = await retry_forever(fetch, connection.lost)
        connection.heard()
        await dispatcher.take(updates)
        # An offset is used until it has been heard, and never kept: ids can start again lower.
        ids = [update.get("update_id") for update in updates if isinstance(update, dict)]
        offset = next((each + 1 for each in reversed(ids) if isinstance(each, int)), None)
