"""Puts the bot together, runs it, and stops it cleanly when cancelled."""

import logging
import time
from collections.abc import Callable
from contextlib import AsyncExitStack
from functools import partial
from random import Random, SystemRandom

from telegram import Bot, User
from telegram.error import InvalidToken

from bot.chat.api.connection import Connection
from bot.chat.api.errors import REFUSED, for_the_host, retry_forever
from bot.chat.api.members import look_up
from bot.chat.api.request import open_bot
from bot.chat.front_end import ChatFrontEnd
from bot.chat.links import Links
from bot.daily import DailyDeals
from bot.directory import Directory
from bot.health import Heartbeat
from bot.http import listening
from bot.load import Load
from bot.members import Members
from bot.rematches import Rematches
from bot.replays import Replays
from bot.services import Services
from bot.settings import Settings
from bot.table_links import TableLinks
from bot.tables import Archive, Days, Shuffle, open_tables, secure_shuffle
from bot.tasks import Tasks
from bot.web.front_end import WebFrontEnd
from storage.database import open_database
from storage.days import OpenDays
from storage.groups import Groups
from storage.people import People

log = logging.getLogger(__name__)


async def run_bot(
    settings: Settings,
    *,
    now: Callable[[], float] = time.time,
    shuffle: Shuffle = secure_shuffle,
    rng: Random | None = None,
    cpu_time: Callable[[], float] = time.process_time,
) -> None:
    """Runs until cancelled. Raises `HostError` or `UnusableDatabase` if it cannot go on.

    The clocks, the shuffle and the computers' dice can be replaced, for tests.
    """
    async with AsyncExitStack() as stack:
        api = await stack.enter_async_context(open_bot(settings))
        database = await stack.enter_async_context(open_database(settings.database_path))
        heartbeat = Heartbeat(settings.database_path)
        stack.callback(heartbeat.stop)
        heartbeat.set_behind(False)
        load = Load(cpu_time, heartbeat.set_behind)
        stack.callback(load.stop)
        connection = Connection(api, load.running_time, heartbeat.beat)
        me = await retry_forever(partial(_identify, api), connection.lost)
        people, groups = await People.open(database), await Groups.open(database)
        open_days, rng = await OpenDays.open(database), rng or SystemRandom()
        tables = await stack.enter_async_context(
            open_tables(
                database,
                groups,
                open_days,
                connection,
                load,
                most_tables=settings.max_tables,
                half_for_groups=bool(settings.allowed_chats),
                move_delay=settings.move_delay,
                now=now,
                shuffle=shuffle,
                rng=rng,
            )
        )
        directory = Directory(people, groups, tables, settings)
        members, tasks = Members(partial(look_up, api), now), Tasks()
        stack.push_async_callback(tasks.stop)
        days = Days(database, open_days, tables, load, tasks, settings.token, now, rng)
        services = Services(
            tables,
            directory,
            members,
            Replays(Archive(database.reader, open_days, load, tasks), groups, directory, members),
            Rematches(database.reader, tables, directory, members, now),
            DailyDeals(database, days, tables, groups, directory, members),
        )
        table_links = TableLinks(settings.web_url, settings.token) if settings.web_url else None
        links = Links(me.username or "", table_links, bool(me.has_main_web_app))
        chat = ChatFrontEnd(
            settings,
            api,
            connection,
            links,
            database,
            people,
            groups,
            services,
            load,
            now,
        )
        stack.push_async_callback(chat.stop)
        stack.push_async_callback(tables.stop)  # first, so that what is still to send stays put

        await people.preload({person for table in await tables.restore() for person in table.named})
        await chat.start()
        tables.resume()
        web = table_links and WebFrontEnd(settings, services, table_links, now)
        await stack.enter_async_context(listening([*chat.sites, *([web.site] if web else [])]))
        if web:
            stack.callback(web.stop)
        log.info("@%s is hosting, with %d tables resumed", me.username, len(tables))
        await chat.listen()


async def _identify(api: Bot) -> User:
    try:
        return await api.get_me()
    except (*REFUSED, InvalidToken) as error:
        raise for_the_host(error) from None
