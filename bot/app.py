"""Puts the bot together, runs it, and stops it cleanly when cancelled."""

import logging
import time
from collections.abc import Callable
from contextlib import AsyncExitStack
from functools import partial
from random import Random, SystemRandom

from bot.botapi.client import Api, connect
from bot.botapi.failures import Failure, NotFound
from bot.botapi.link import Link
from bot.courier import notices
from bot.courier.courier import Courier
from bot.courier.mailroom import Mailroom
from bot.courier.office import Office, people_at
from bot.errors import HostError
from bot.handlers import contacts
from bot.handlers.router import Router
from bot.health import Pulse
from bot.i18n import LANGUAGES, translator
from bot.intake import polling, webhook
from bot.intake.dispatcher import Dispatcher
from bot.intake.retry import persist
from bot.screens.guide import command_menu
from bot.services import Services
from bot.settings import Settings
from bot.tables.dealer import Dealer, Shuffle, secure_shuffle
from bot.tables.hall import Hall
from bot.tables.thinkers import Thinkers
from bot.tables.timers import Clockwork
from bot.tasks import Tasks
from storage import tables
from storage.database import Database, open_database
from storage.documents import Person
from storage.groups import Groups
from storage.people import People

log = logging.getLogger(__name__)

HANDLER_GRACE, COURIER_GRACE = 3, 1


class App:
    """The clock, the shuffle and the computers' dice can be replaced, for tests."""

    services: Services

    def __init__(
        self,
        settings: Settings,
        *,
        now: Callable[[], float] = time.time,
        shuffle: Shuffle = secure_shuffle,
        rng: Random | None = None,
    ) -> None:
        self._settings = settings
        self._now = now
        self._shuffle = shuffle
        self._rng = rng or SystemRandom()

    async def run(self) -> None:
        """Runs until cancelled. Raises `HostError` or `UnusableDatabase` if it cannot go on."""
        settings = self._settings
        async with AsyncExitStack() as stack:
            api = await stack.enter_async_context(connect(settings))
            database = await stack.enter_async_context(open_database(settings.database_path))
            pulse = Pulse(settings.database_path)
            stack.callback(pulse.stop)
            link = Link(api, pulse.beat)
            username = await persist(partial(_username, api), link.lost)
            self.services = services = await self._assemble(stack, api, link, database, username)

            stored = await tables.load_live(database)
            await services.office.people.preload(
                {p for state, _ in stored for p in people_at(state.table)}
            )
            services.hall.resume(stored)
            del stored
            await notices.send_due(services.office)
            services.office.tasks.spawn(self._register_commands(api), "registering the commands")

            router = Router(services)
            dispatcher = Dispatcher(database, username, router.handle, router.refuse)
            stack.push_async_callback(dispatcher.stop, HANDLER_GRACE)
            await dispatcher.resume()
            log.info("@%s is hosting, with %d tables resumed", username, len(services.hall))
            try:
                if settings.webhook_url:
                    await webhook.serve(settings, api, link, dispatcher)
                else:
                    await polling.poll(api, link, dispatcher)
            except Failure as failure:
                raise HostError(f"Telegram refuses to hand over updates: {failure}") from None

    async def _assemble(
        self, stack: AsyncExitStack, api: Api, link: Link, database: Database, username: str
    ) -> Services:
        settings = self._settings
        writing, waiting, thinkers = Tasks(), Tasks(), Thinkers()
        stack.callback(thinkers.close)
        stack.push_async_callback(writing.stop, COURIER_GRACE)
        stack.push_async_callback(waiting.stop)

        async def on_blocked(person: Person) -> None:
            await contacts.set_reachable(self.services, person, reachable=False)

        async def on_migrated(old_chat_id: int, new_chat_id: int) -> None:
            await contacts.follow_migration(self.services, old_chat_id, new_chat_id)

        people, groups = await People.open(database), await Groups.open(database)
        courier = Courier(api, settings, writing, on_migrated)
        office = Office(
            courier,
            waiting,
            database,
            people,
            groups,
            username,
            settings.default_language,
            on_blocked,
        )
        mail = Mailroom(office)
        dealer = Dealer(groups, self._shuffle, self._now)
        clockwork = Clockwork(dealer, link, thinkers, waiting, self._rng, settings.move_delay)
        last_table_id = await tables.last_id(database.reader)
        hall = Hall(settings, database.writer, clockwork, last_table_id, mail.attach)
        return Services(settings, api, office, mail, hall)

    async def _register_commands(self, api: Api) -> None:
        for code in (None, *LANGUAGES):
            t = translator(code or self._settings.default_language)
            for scope, private in (("all_group_chats", False), ("all_private_chats", True)):
                await persist(partial(api.set_commands, command_menu(t, private), scope, code))


async def _username(api: Api) -> str:
    try:
        return (await api.me()).username or ""
    except NotFound as failure:
        raise HostError(failure) from None
