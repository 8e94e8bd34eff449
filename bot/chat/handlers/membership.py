"""Comings and goings in chats: the bot added or blocked, a member gone, a group upgraded."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field, replace

from telegram import Chat

from bot.chat.api.screen import Screen
from bot.chat.delivery.notices import Notices
from bot.chat.delivery.replies import Reply
from bot.chat.delivery.scheduler import ChatScheduler
from bot.chat.delivery.table_messages import TableMessages
from bot.chat.intake.updates import BotStatus, Departure
from bot.chat.links import Links
from bot.chat.screens.guide import welcome_screen
from bot.directory import Directory, storable
from bot.tables import Refusal, Tables
from bot.tasks import Tasks
from storage.documents.group import Group
from storage.groups import Groups
from storage.people import People
from storage.writer import Receipt

# An upgrade to a supergroup first looks like being added to a new group.
GREETING_DELAY = 1


@dataclass
class Membership:
    tables: Tables
    directory: Directory
    people: People
    groups: Groups
    messages: TableMessages
    notices: Notices
    scheduler: ChatScheduler
    tasks: Tasks
    links: Links
    greeting: set[int] = field(default_factory=set)
    """Chats whose greeting is on its way."""

    async def meet_group(self, chat: Chat, topic: int | None) -> Group:
        group = known = self.groups.find(chat.id)
        title = storable(chat.title or "")
        if group is None or (title and group.title != title):
            group = replace(known or self.groups.new(chat.id), title=title)
            await self.groups.save(group)
        self.scheduler.wake(group.chat_id)
        if (view := self.tables.in_group(group.id)) and (
            message := self.messages.in_group(view.id)
        ):
            message.heard_in(topic)
        return group

    async def bot_status(self, status: BotStatus) -> None:
        chat = status.chat
        assert chat is not None
        if status.user:
            person = await self.people.find(status.user.id)
            if person and status.is_in:
                await self.directory.set_reachable(person.id, True)
            elif person:
                await self.messages.note_blocked(person.id)
            else:
                self.people.forget_stranger()
        elif status.is_in:
            self.scheduler.wake(chat.id)
            group = self.groups.find(chat.id)
            view = self.tables.in_group(group.id) if group else None
            if view and not status.was_in:
                self.messages.repost(view.id)
            elif not status.was_in:
                self.greeting.add(chat.id)
                self.tasks.spawn(self._greet(chat.id, bool(group)), f"greeting chat {chat.id}")

    async def departure(self, left: Departure, receipt: Receipt) -> None:
        assert left.chat is not None
        assert left.user is not None
        group, person = self.groups.find(left.chat.id), await self.people.find(left.user.id)
        if not (group and person):
            self.people.forget_stranger()
            return
        await self.notices.set_wanted(group.id, person.id, False)
        if view := self.tables.in_group(group.id):
            with suppress(Refusal):
                after = await self.tables.leave(view.id, person.id, also=[receipt])
                if after.playing and after.table != view.table:  # we may be told twice
                    self.messages.repost(view.id)

    async def migration(self, old_chat_id: int, new_chat_id: int) -> None:
        groups, tables = self.groups, self.tables
        group, latecomer = groups.find(old_chat_id), groups.find(new_chat_id)
        if group is None and latecomer is None and self.directory.allows(old_chat_id):
            await groups.save(replace(groups.new(new_chat_id), former_chat_id=old_chat_id))
        if group is None or group.chat_id == new_chat_id:
            return
        if latecomer and (stray := tables.in_group(latecomer.id)):
            await tables.close(stray.id)
        await groups.move(groups[group.id], new_chat_id)
        self.scheduler.wake(old_chat_id)
        if view := tables.in_group(group.id):
            tables.refresh(view.id)

    async def _greet(self, chat_id: int, known: bool) -> None:
        await asyncio.sleep(GREETING_DELAY)
        self.greeting.discard(chat_id)
        group = self.groups.find(chat_id)
        if group and (self.tables.in_group(group.id) or (group.former_chat_id and not known)):
            return
        t = self.directory.speaking_to(None, group)
        screen = (
            welcome_screen(t, self.links)
            if self.directory.allows(chat_id)
            else Screen(t("not-allowed", chat=chat_id))
        )
        self.scheduler.post(chat_id, ("welcome", None), Reply(screen))
