"""Comings and goings in chats: the bot added or blocked, a member gone, a group upgraded."""

import asyncio
from dataclasses import dataclass
from typing import Any

from telegram import Chat, Update
from telegram.ext import BaseHandler, ChatMemberHandler, MessageHandler
from telegram.ext.filters import StatusUpdate

from bot.chat.api.calls import is_in_chat
from bot.chat.api.screen import Screen
from bot.chat.delivery.context import Context
from bot.chat.delivery.replies import Reply
from bot.chat.delivery.table_messages import TableMessages
from bot.chat.screens.guide import welcome_screen
from bot.services.asker import Asker
from bot.services.values import Receipt
from bot.tables import Reason

# An upgrade to a supergroup first looks like being added to a new group.
GREETING_DELAY = 1


@dataclass(frozen=True)
class Membership:
    """Handles the updates that nobody waits for an answer to."""

    _context: Context
    _messages: TableMessages

    def handlers(self) -> list[BaseHandler[Update, Any, None]]:
        """Returns a handler for each of them."""
        return [
            ChatMemberHandler[Any, None](self._bot_moved, ChatMemberHandler.MY_CHAT_MEMBER),
            ChatMemberHandler[Any, None](self._member_moved, ChatMemberHandler.CHAT_MEMBER),
            MessageHandler[Any, None](StatusUpdate.LEFT_CHAT_MEMBER, self._member_moved),
            MessageHandler[Any, None](StatusUpdate.WRITE_ACCESS_ALLOWED, self._bot_moved),
            MessageHandler[Any, None](StatusUpdate.MIGRATE, self._upgraded),
        ]

    async def follow_upgrade(self, old_chat_id: int, new_chat_id: int) -> None:
        """Moves a group, and what waits to be written there, to its supergroup."""
        await self._context.services.groups.follow_upgrade(old_chat_id, new_chat_id)
        self._context.scheduler.wake(old_chat_id)

    async def _upgraded(self, update: Update, _: Receipt) -> None:
        if message := update.message:
            old, new = message.migrate_from_chat_id, message.migrate_to_chat_id
            await self.follow_upgrade(old or message.chat_id, new or message.chat_id)

    async def _bot_moved(self, update: Update, _: Receipt) -> None:
        services, chat, change = (
            self._context.services,
            update.effective_chat,
            update.my_chat_member,
        )
        is_in = change is None or is_in_chat(change.new_chat_member)
        if chat and chat.type == Chat.PRIVATE:
            if (person := await services.people.find(chat.id)) and is_in:
                await services.people.set_reachable(person.id, True)
            elif person:
                await self._messages.note_blocked(person.id)
        elif chat and change and is_in and chat.type != Chat.CHANNEL:
            self._context.scheduler.wake(chat.id)
            if is_in_chat(change.old_chat_member):
                return
            group = services.groups.find(chat.id)
            if group and (view := services.tables.in_group(group.id)):
                self._messages.repost(view.id)
            else:
                self._context.being_greeted.add(chat.id)
                self._context.tasks.spawn(self._greet(chat.id, bool(group)), "a greeting")

    async def _member_moved(self, update: Update, receipt: Receipt) -> None:
        services, chat, change = self._context.services, update.effective_chat, update.chat_member
        left = update.message.left_chat_member if update.message else None
        user = change.new_chat_member.user if change else left
        assert user is not None
        person, group = await services.people.find(user.id), chat and services.groups.find(chat.id)
        if person and group and not (change and is_in_chat(change.new_chat_member)):
            view = await services.groups.note_departure(Asker(person, group, (receipt,)), group)
            if view and view.playing:
                self._messages.repost(view.id)

    async def _greet(self, chat_id: int, known: bool) -> None:
        context, services = self._context, self._context.services
        await asyncio.sleep(GREETING_DELAY)
        context.being_greeted.discard(chat_id)
        group = services.groups.find(chat_id)
        if group and (services.tables.in_group(group.id) or (group.former_chat_id and not known)):
            return
        t = context.presenter.language_for(None, group)
        screen = welcome_screen(t, context.links)
        if not services.groups.allows(chat_id):
            screen = Screen(t(f"refused-{Reason.GROUP_NOT_ALLOWED}", chat=chat_id))
        context.scheduler.post(chat_id, ("welcome", None), Reply(screen))
