"""Puts the bot together, runs it, and stops it cleanly when cancelled."""

import logging
import time
from collections.abc import Callable
from contextlib import AsyncExitStack
from functools import partial
from random import Random, SystemRandom

from telegram import Bot, User
from telegram.error import InvalidToken

from bot.chat.api.calls import membership, profile_photo
from bot.chat.api.connection import Connection
from bot.chat.api.errors import REFUSED, for_the_host, retry_forever
from bot.chat.api.request import open_bot
from bot.chat.front_end import ChatFrontEnd
from bot.chat.links import Links
from bot.health import Heartbeat
from bot.http import listening
from bot.load import Load
from bot.services.startup import Hosting, open_services
from bot.services.table_links import TableLinks
from bot.settings import Settings
from bot.tables.dealer import Shuffle, secure_shuffle
from bot.web.front_end import card_table
from bot.wording.presenter import Presenter
from storage.database import open_database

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
        bot = await stack.enter_async_context(open_bot(settings))
        database = await stack.enter_async_context(open_database(settings.database_path))
        heartbeat = Heartbeat(settings.database_path)
        stack.callback(heartbeat.stop)
        heartbeat.set_behind(False)
        load = Load(cpu_time, heartbeat.set_behind)
        stack.callback(load.stop)
        connection = Connection(bot, load.running_time, heartbeat.beat)
        me = await retry_forever(partial(_identify, bot), connection.lost)
        hosting = Hosting(
            settings.token, settings.allowed_chats, settings.max_tables, settings.move_delay
        )
        look_up, rng = partial(membership, bot), rng or SystemRandom()
        photo = partial(profile_photo, bot)
        services = await stack.enter_async_context(
            open_services(database, hosting, connection, look_up, load, now, shuffle, rng, photo)
        )
        presenter = Presenter(services, settings.default_language)
        table_links = TableLinks(settings.web_url, settings.token) if settings.web_url else None
        links = Links(me.username or "", table_links, bool(me.has_main_web_app))
        chat = ChatFrontEnd(settings, bot, connection, services, presenter, links, load)
        stack.push_async_callback(chat.stop)
        stack.push_async_callback(services.stop)  # first, so that what is still to send stays put
        await chat.start()
        services.resume()

        web = table_links and card_table(settings, services, presenter, table_links, links, now)
        await stack.enter_async_context(listening([*chat.sites, *([web.site] if web else [])]))
        if web:
            stack.callback(web.sockets.stop)
        log.info("@%s is hosting, with %d tables resumed", me.username, len(services.tables))
        load.start()
        await chat.listen()


async def _identify(bot: Bot) -> User:
    try:
        return await bot.get_me()
    except (*REFUSED, InvalidToken) as error:
        raise for_the_host(error) from None
