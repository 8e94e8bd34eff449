"""Takes each update to its handler, and words what the sender hears if it fails."""

import asyncio
import logging
from typing import Any

from cachetools import TTLCache
from telegram import Chat, Message, Update
from telegram.ext import BaseHandler, CallbackQueryHandler, MessageHandler, filters

from bot.chat import buttons
from bot.chat.api.screen import Keyboard, Screen
from bot.chat.delivery.context import Context
from bot.chat.delivery.table_messages import TableMessages
from bot.chat.handlers import (
    bookings,
    daily,
    friends,
    guide,
    hand,
    records,
    replays,
    routes,
    seats,
    settings,
    typed,
)
from bot.chat.handlers.membership import Membership
from bot.chat.handlers.request import Declined, Request
from bot.chat.intake.updates import command_in, replied_to, topic_of
from bot.chat.screens.guide import new_game_row, private_chat_row, start_screen
from bot.chat.typed.moves import is_a_move, is_for_a_hand
from bot.services.asker import Asker
from bot.services.values import CommitFailed, Receipt
from bot.tables import Reason, Refusal
from bot.wording.translator import language_of, translator

log = logging.getLogger(__name__)
DOUBLE_TAP_SECONDS = 2
# Importing them registers their handlers.
HANDLER_MODULES = bookings, daily, friends, guide, hand, records, replays, seats, settings
_ON_A_LIVE_MESSAGE = buttons.Peek, buttons.PassOn, buttons.Ready


class Router(filters.MessageFilter):
    """Matches updates with PTB's handlers and filters, and is itself the filter for our texts.

    A callback gets the update and its receipt, where an `Application` would pass a context.
    """

    def __init__(self, context: Context, messages: TableMessages, membership: Membership) -> None:
        super().__init__()
        self._context = context
        self._messages = messages
        clock = asyncio.get_running_loop().time
        self._just_done = TTLCache[tuple[int, str], bool](10_000, DOUBLE_TAP_SECONDS, clock)
        ours = filters.UpdateType.MESSAGES & filters.TEXT & ~filters.FORWARDED & self
        self._handlers: list[BaseHandler[Update, Any, None]] = [
            CallbackQueryHandler[Any, None](self._serve),
            MessageHandler[Any, None](ours, self._serve),
            *membership.handlers(),
        ]

    def filter(self, message: Message) -> bool:
        """Whether a text is for us. In a group there are other bots, and talk must stay talk."""
        groups, username = self._context.services.groups, self._context.links.username
        command, replied = command_in(message.text or ""), message.reply_to_message
        if command and command.addressee not in ("", username.lower()):
            return False
        if message.edit_date and (command or not is_for_a_hand(message.text or "")):
            return False
        if message.chat.type == Chat.PRIVATE:
            return True
        if command and not command.spoken:
            return command.name in routes.IN_GROUP
        group = groups.find(message.chat_id)
        if command:
            heard = group is None or group.word_commands
        elif not replied_to(message):
            table = self._messages.in_chat(message.chat_id)
            heard = bool(table and table.has_just_moved and is_a_move(message.text or ""))
        else:
            to_us = replied and replied.from_user and replied.from_user.username == username
            view = group and self._context.services.tables.in_group(group.id)
            heard = bool(to_us and view and (view.playing or is_for_a_hand(message.text or "")))
        return heard and groups.allows(message.chat_id)

    def overhear(self, update: Update) -> None:
        """Tells a group's table of a message in its chat, which may be burying it."""
        message = update.message or (update.callback_query and update.callback_query.message)
        if message and (table := self._messages.in_chat(message.chat.id)):
            table.saw_message(message.chat, topic_of(message), message.message_id)

    def wants(self, update: Update) -> bool:
        """Whether any handler takes the update."""
        return any(handler.check_update(update) for handler in self._handlers)

    async def handle(self, update: Update, receipt: Receipt) -> None:
        """Runs the first handler that takes the update, and logs whatever it raises."""
        try:
            for handler in self._handlers:
                if handler.check_update(update):
                    return await handler.callback(update, receipt)
        except Exception:
            log.exception("chat %s: an update failed", getattr(update.effective_chat, "id", None))

    def refuse(self, update: Update) -> None:
        """Tells someone who presses far faster than the bot can follow to wait."""
        if press := update.callback_query:
            language = language_of(press.from_user.language_code)
            t = (
                translator(language)
                if language
                else self._context.presenter.language_for(None, None)
            )
            self._context.scheduler.answer(press.id, t("too-fast"))

    async def _serve(self, update: Update, receipt: Receipt) -> None:
        command = command_in(update.message.text or "") if update.message else None
        request = Request(update, command, self._context, self._messages)
        tap = (request.press.from_user.id, request.press.data or "") if request.press else None
        try:
            is_a_reply = not (request.press or request.private or command)
            if is_a_reply and not await typed.by_a_player(request):
                return
            await self._introduce(request, receipt)
            await _route(request)
            if tap:
                self._just_done[tap] = True
        except Refusal as refusal:
            if tap and tap in self._just_done:
                _forgive_double_tap(request, tap[1])
            # A button offers only legal moves, so one that the engine refuses is an old one.
            reason = refusal.reason if isinstance(refusal.reason, Reason) else Reason.OUT_OF_DATE
            key, alert = f"refused-{reason}", reason is not Reason.OUT_OF_DATE
            request.tell(key, alert=alert, keyboard=_way_out(request, key), chat=request.chat_id)
        except Declined as declined:
            key = declined.key
            request.tell(key, alert=True, keyboard=_way_out(request, key), **declined.details)
        except CommitFailed:
            request.tell("not-saved", alert=True)
        except Exception:
            table_id = request.about and request.about.id
            log.exception("table %s, chat %s: a request failed", table_id, request.chat_id)
            request.tell("went-wrong", alert=True)
        request.pop_up()

    async def _introduce(self, request: Request, receipt: Receipt) -> None:
        """Finds the request's group, its sender and the group's table."""
        services, update, group, person = request.services, request.update, None, None
        if update.effective_chat and not request.private:
            group = await services.groups.meet(request.chat_id, update.effective_chat.title or "")
            self._context.scheduler.wake(group.chat_id)
        behalf = request.message.sender_chat if request.message else None
        request.asker = Asker(
            None, group, (receipt,), bool(behalf and behalf.id == request.chat_id)
        )
        if (user := update.effective_user) and not behalf:
            language = language_of(user.language_code)
            person = await services.people.meet(user.id, user.full_name, language)
            if request.private and not request.press:
                person = await services.people.set_reachable(person.id, True)
            request.asker = request.asker._replace(sender=person)
        services.groups.note_seen(request.asker)
        request.about = view = services.tables.in_group(group.id) if group else None
        if view and (message := self._messages.in_group(view.id)):
            message.heard_in(request.topic)
        if request.private and request.command and person:
            theirs = services.tables.of_person(person.id)
            if here := [each for each in theirs if each.table.is_told_in_private]:
                request.about = self._messages.shown_last(here, person.id)


async def _route(request: Request) -> None:
    if request.press:
        await _press(request, request.press.data or "")
    elif named := typed.button_named(request):
        request.pressed_in, button = named
        request.command, request.typed = None, ""
        if button.data:
            await _press(request, button.data)
        else:  # only a tap can open a link
            request.reply_privately(Screen(request.t("typed-tap-to-open"), [[button]]))
    elif request.command:
        commands = routes.IN_PRIVATE if request.private else routes.IN_GROUP
        if request.command.name not in commands:
            raise Declined("unknown-command")
        await commands[request.command.name](request)
    else:
        await typed.read(request)


async def _press(request: Request, data: str) -> None:
    pressed, messages = buttons.read_button(data), request.messages
    if pressed is None or type(pressed) not in routes.BUTTONS:  # from before an upgrade, or made up
        hand.send_afresh(request)
        raise Refusal(Reason.OUT_OF_DATE)
    if isinstance(pressed, buttons.AboutTable):
        request.about = view = request.services.tables.view(pressed.table)
        if not (request.private or request.asker.is_in(view.table.group_id)):
            raise Refusal(Reason.OUT_OF_DATE)
    if isinstance(pressed, _ON_A_LIVE_MESSAGE) and (table := messages.in_chat(request.chat_id)):
        table.pressed_as_live(request.pressed_in or 0)
    await routes.BUTTONS[type(pressed)](request, pressed)


def _forgive_double_tap(request: Request, data: str) -> None:
    """Saying yes twice is no mistake, so the second tap gets no complaint."""
    match buttons.read_button(data):
        case buttons.MakeMove():
            request.tell("you-have-answered")
        case buttons.DealNow() | buttons.PlayAgain() | buttons.Ready() | buttons.Leave():
            request.pop_up()


def _way_out(request: Request, refusal: str) -> Keyboard:
    """Returns the button that gets past a refusal, where there is one."""
    t, links = request.t, request.links
    if refusal == "no-table":
        return [new_game_row(t)]
    if refusal in ("private-only", f"refused-{Reason.BLOCKED}"):
        return [private_chat_row(t, links)]
    if refusal in ("group-only", "no-seat-anywhere", "no-friends-table"):
        return start_screen(t, links).keyboard[:3]
    return ()
