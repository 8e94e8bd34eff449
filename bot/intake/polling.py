"""Long polling that moves its offset only past updates that are safe."""

from typing import Any

from bot.botapi.client import Api
from bot.botapi.link import Link
from bot.intake.dispatcher import Dispatcher
from bot.intake.retry import persist

POLL_SECONDS = 25


async def poll(api: Api, link: Link, dispatcher: Dispatcher) -> None:
    offset: int | None = None

    async def fetch() -> list[Any]:
        # After an outage a short poll tells at once that it is over.
        return await api.updates(offset, 0 if link.down else POLL_SECONDS)

    await persist(lambda: api.call("deleteWebhook"), link.lost)
    link.heard()
    while True:
        updates = await persist(fetch, link.lost)
        link.heard()
        await dispatcher.take(updates)
        # An offset is used until it has been heard, and never kept: ids can start again lower.
        ids = [update.get("update_id") for update in updates if isinstance(update, dict)]
        offset = next((each + 1 for each in reversed(ids) if isinstance(each, int)), None)
