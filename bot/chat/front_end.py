"""Puts the Telegram front end together, and runs it."""

from functools import partial

from telegram import Bot, BotCommandScopeAllGroupChats, BotCommandScopeAllPrivateChats

from bot.background.tasks import Tasks
from bot.chat.api.connection import Connection
from bot.chat.api.errors import REFUSED, retry_forever
from bot.chat.delivery import notices
from bot.chat.delivery.booking_message import show_booking
from bot.chat.delivery.context import Context
from bot.chat.delivery.scheduler import ChatScheduler
from bot.chat.delivery.table_messages import TableMessages
from bot.chat.handlers.membership import Membership
from bot.chat.handlers.router import Router
from bot.chat.intake.dispatcher import Dispatcher
from bot.chat.intake.polling import poll
from bot.chat.intake.webhook import Webhook
from bot.chat.leading import Leading
from bot.chat.links import Links
from bot.chat.screens.guide import command_menu
from bot.errors import HostError
from bot.load import Load
from bot.services.startup import Services
from bot.settings import Settings
from bot.wording.presenter import Presenter
from bot.wording.translator import LANGUAGES, translator

HANDLER_GRACE, WRITE_GRACE = 3, 1


class ChatFrontEnd:
    """The bot in Telegram's chats. `sites` holds its webhook, if it has one."""

    def __init__(
        self,
        settings: Settings,
        bot: Bot,
        connection: Connection,
        services: Services,
        presenter: Presenter,
        links: Links,
        load: Load,
    ) -> None:
        async def on_migrated(old_chat_id: int, new_chat_id: int) -> None:
            await membership.follow_upgrade(old_chat_id, new_chat_id)

        self._bot, self._writing = bot, Tasks()
        scheduler = ChatScheduler(bot, settings, self._writing, load, on_migrated)
        self._context = Context(services, presenter, links, scheduler, load, Tasks())
        self._messages = TableMessages(self._context)
        membership = Membership(self._context, self._messages)
        router = Router(self._context, self._messages, membership)
        handling = Leading(router, services, links.card_table) if links.card_table else router
        self._dispatcher = Dispatcher(services.inbox, connection, handling)
        self._take_updates, self.sites = partial(poll, bot, connection, self._dispatcher), []
        if settings.webhook_url:
            webhook = Webhook(settings, bot, connection, self._dispatcher)
            self._take_updates, self.sites = partial(webhook.run), [webhook.site]

    async def start(self) -> None:
        """Takes up the messages and the updates that the last run left."""
        context = self._context
        await context.services.notices.resume(partial(notices.post_notice, context))
        context.services.bookings.listeners.append(partial(show_booking, context))
        for booking in context.services.bookings.recent():
            show_booking(context, booking)
        await context.services.daily.days.resume(partial(notices.post_standings, context))
        context.tasks.spawn(self._register_commands(), "registering the commands")
        await self._dispatcher.resume()

    async def listen(self) -> None:
        """Takes updates until cancelled."""
        try:
            await self._take_updates()
        except REFUSED as error:
            raise HostError("updates-refused", why=error) from None

    async def stop(self) -> None:
        """Lets the updates and the writes in hand finish, for a moment."""
        await self._dispatcher.stop(HANDLER_GRACE)
        await self._context.tasks.stop()
        await self._writing.stop(WRITE_GRACE)

    async def _register_commands(self) -> None:
        scopes = {False: BotCommandScopeAllGroupChats(), True: BotCommandScopeAllPrivateChats()}
        for code in (None, *LANGUAGES):
            t = translator(code) if code else self._context.presenter.language_for(None, None)
            for private, scope in scopes.items():
                menu = command_menu(t, private)
                await retry_forever(partial(self._bot.set_my_commands, menu, scope, code))
