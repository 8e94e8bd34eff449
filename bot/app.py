"""Puts the bot together, runs it, and stops it cleanly when cancelled."""

import logging
import time
from collections.abc import Callable
from contextlib import AsyncExitStack
from functools import partial
from random import Random, SystemRandom

from bot.chat.api.client import Api, connect
from bot.chat.api.connection import Connection
from bot.chat.api.failures import NotFound
from bot.chat.front_end import ChatFrontEnd
from bot.chat.intake.retry import retry_forever
from bot.directory import Directory
from bot.errors import HostError
from bot.health import Heartbeat
from bot.settings import Settings
from bot.tables import Shuffle, open_tables, secure_shuffle
from storage.database import open_database
from storage.groups import Groups
from storage.people import People

log = logging.getLogger(__name__)


async def run_bot(
    settings: Settings,
    *,
    now: Callable[[], float] = time.time,
    shuffle: Shuffle = secure_shuffle,
    rng: Random | None = None,
) -> None:
    """Runs until cancelled. Raises `HostError` or `UnusableDatabase` if it cannot go on.

    The clock, the shuffle and the computers' dice can be replaced, for tests.
    """
    async with AsyncExitStack() as stack:
        api = await stack.enter_async_context(connect(settings))
        database = await stack.enter_async_context(open_database(settings.database_path))
        heartbeat = Heartbeat(settings.database_path)
        stack.callback(heartbeat.stop)
        connection = Connection(api, heartbeat.beat)
        username = await retry_forever(partial(_username, api), connection.lost)
        people, groups = await People.open(database), await Groups.open(database)
        tables = await stack.enter_async_context(
            open_tables(
                database,
                groups,
                connection,
                most_tables=settings.max_tables,
                half_for_groups=bool(settings.allowed_chats),
                move_delay=settings.move_delay,
                now=now,
                shuffle=shuffle,
                rng=rng or SystemRandom(),
            )
        )
        directory = Directory(people, groups, tables, settings)
        chat = ChatFrontEnd(
            settings, api, username, database, people, groups, tables, directory, now
        )
        stack.push_async_callback(chat.stop)
        stack.push_async_callback(tables.stop)  # first, so that what is still to send stays put

        restored = await tables.restore()
        await people.preload({person for view in restored for person in view.table.named})
        await chat.start(restored)
        del restored
        tables.resume()
        log.info("@%s is hosting, with %d tables resumed", username, len(tables))
        await chat.listen(connection)


async def _username(api: Api) -> str:
    try:
        return (await api.me()).username or ""
    except NotFound as failure:
        raise HostError(failure) from None
