"""Puts the Telegram front end together, and runs it."""

from collections.abc import Callable
from functools import partial

from telegram import Bot, BotCommandScope

from bot.chat.api.connection import Connection
from bot.chat.api.errors import REFUSED, retry_forever
from bot.chat.delivery.daily_posts import DailyPosts
from bot.chat.delivery.notices import Notices
from bot.chat.delivery.scheduler import ChatScheduler
from bot.chat.delivery.table_messages import TableMessages
from bot.chat.handlers.asides import AsideHandlers
from bot.chat.handlers.daily import DailyHandlers
from bot.chat.handlers.guide import GuideHandlers
from bot.chat.handlers.hand import HandHandlers
from bot.chat.handlers.matches import MatchHandlers
from bot.chat.handlers.membership import Membership
from bot.chat.handlers.own_settings import OwnSettingsHandlers
from bot.chat.handlers.practice import PracticeHandlers
from bot.chat.handlers.records import RecordHandlers
from bot.chat.handlers.replays import ReplayHandlers
from bot.chat.handlers.router import Router
from bot.chat.handlers.routes import routes
from bot.chat.handlers.seats import SeatHandlers
from bot.chat.handlers.settings import GroupSettingsHandlers
from bot.chat.handlers.table import TableHandlers
from bot.chat.handlers.typed import TypedHandlers
from bot.chat.intake import polling
from bot.chat.intake.dispatcher import Dispatcher
from bot.chat.intake.webhook import Webhook
from bot.chat.links import Links
from bot.chat.screens.guide import command_menu
from bot.errors import HostError
from bot.load import Load
from bot.services import Services
from bot.settings import Settings
from bot.tasks import Tasks
from bot.wording.translator import LANGUAGES, translator
from storage import postings
from storage.database import Database
from storage.groups import Groups
from storage.people import People

HANDLER_GRACE, WRITE_GRACE = 3, 1


class ChatFrontEnd:
    def __init__(
        self,
        settings: Settings,
        api: Bot,
        connection: Connection,
        links: Links,
        database: Database,
        people: People,
        groups: Groups,
        services: Services,
        load: Load,
        now: Callable[[], float],
    ) -> None:
        self._settings = settings
        self._api = api
        self._connection = connection
        self._database = database
        self._writing, self._tasks = Tasks(), Tasks()
        self._days, tables, directory = services.daily.days, services.tables, services.directory

        async def on_migrated(old_chat_id: int, new_chat_id: int) -> None:
            await membership.migration(old_chat_id, new_chat_id)

        scheduler = ChatScheduler(api, settings, self._writing, load, on_migrated)
        self._messages = messages = TableMessages(
            services, scheduler, database.writer, self._tasks, links, load
        )
        self._daily_posts = DailyPosts(services.daily, scheduler)
        self._notices = notices = Notices(
            database, groups, tables, directory, messages, scheduler, self._tasks
        )
        membership = Membership(
            tables, directory, people, groups, messages, notices, scheduler, self._tasks, links
        )
        practice = PracticeHandlers(tables, messages)
        seats = SeatHandlers(tables, messages, notices, directory, practice)
        hand = HandHandlers(tables, messages, directory)
        daily = DailyHandlers(services.daily, messages, self._tasks)
        looking_back = ReplayHandlers(services.replays, self._tasks)
        handlers = routes(
            GuideHandlers(
                tables, directory, seats, hand, practice, looking_back, daily, membership.greeting
            ),
            seats,
            TableHandlers(tables, messages, api),
            hand,
            AsideHandlers(tables, messages),
            TypedHandlers(tables, messages, directory, hand),
            practice,
            MatchHandlers(tables, services.rematches, directory, database.reader),
            daily,
            RecordHandlers(database.reader, directory, now),
            looking_back,
            GroupSettingsHandlers(tables, groups, api),
            OwnSettingsHandlers(tables, people, directory, now),
        )
        router = Router(handlers, membership, tables, directory, scheduler, links)
        self._dispatcher = Dispatcher(
            database, connection, links.username, router.handle, router.refuse
        )
        self._webhook = (
            Webhook(settings, api, connection, self._dispatcher) if settings.webhook_url else None
        )
        self.sites = [self._webhook.site] if self._webhook else []

    async def start(self) -> None:
        """Takes up the messages and the updates that the last run left."""
        self._messages.restore(await postings.load_all(self._database.reader))
        await self._notices.send_due()
        await self._days.resume(self._daily_posts.post)
        self._tasks.spawn(self._register_commands(), "registering the commands")
        await self._dispatcher.resume()

    async def listen(self) -> None:
        """Takes updates until cancelled."""
        try:
            if self._webhook:
                await self._webhook.run()
            else:
                await polling.poll(self._api, self._connection, self._dispatcher)
        except REFUSED as failure:
            raise HostError("updates-refused", why=failure) from None

    async def stop(self) -> None:
        await self._dispatcher.stop(HANDLER_GRACE)
        await self._tasks.stop()
        await self._writing.stop(WRITE_GRACE)

    async def _register_commands(self) -> None:
        for code in (None, *LANGUAGES):
            t = translator(code or self._settings.default_language)
            for scope, private in (("all_group_chats", False), ("all_private_chats", True)):
                menu = command_menu(t, private)
                await retry_forever(
                    partial(self._api.set_my_commands, menu, BotCommandScope(scope), code)
                )
