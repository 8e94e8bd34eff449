"""The private message that `/notify` asked for."""

import asyncio
from dataclasses import dataclass
from functools import partial

from bot.chat.api.screen import Button, Screen
from bot.chat.delivery.replies import Reply
from bot.chat.delivery.scheduler import ChatScheduler
from bot.chat.delivery.table_messages import TableMessages
from bot.chat.links import link_to_message
from bot.directory import Directory
from bot.tables import Tables
from bot.tasks import Tasks
from bot.wording import names
from storage import subscriptions
from storage.database import Database
from storage.documents.group import Group
from storage.groups import Groups
from storage.writer import Receipt

LOBBY_WAIT_SECONDS = 5


@dataclass(frozen=True)
class Notices:
    database: Database
    groups: Groups
    tables: Tables
    directory: Directory
    messages: TableMessages
    scheduler: ChatScheduler
    tasks: Tasks

    async def set_wanted(self, group_id: int, person: int, wanted: bool, *also: Receipt) -> None:
        write = subscriptions.subscribe if wanted else subscriptions.unsubscribe
        await self.database.writer.commit(write(group_id, person), *also)

    async def send_due(self, group_id: int | None = None) -> None:
        for each_group, person_id in await subscriptions.due(self.database.reader, group_id):
            self.tasks.spawn(self._send(self.groups[each_group], person_id), "a notice")

    async def _send(self, group: Group, person_id: int) -> None:
        """A subscription is deleted only once its message is out, so a crash loses none."""
        person, view = await self.directory.person(person_id), self.tables.in_group(group.id)
        done = partial(self.database.writer.note, subscriptions.unsubscribe(group.id, person.id))
        if person.telegram_id is None or view is None or view.table.opened_by == person.id:
            done()
            return
        t, link = self.directory.speaking_to(person, group), await self._link(group, view.id)
        notice = Screen(
            t("notify-opened", title=names.title(t, group.title)),
            [[Button(t("button-to-the-table"), url=link)]] if link else (),
        )
        self.scheduler.post(person.telegram_id, ("notify", group.id), Reply(notice, then=done))

    async def _link(self, group: Group, table: int) -> str | None:
        """To the table's message, which may still be on its way."""
        for _ in range(4 * LOBBY_WAIT_SECONDS):
            if (message := self.messages.in_group(table)) and message.message_id:
                return link_to_message(group.chat_id, message.message_id)
            await asyncio.sleep(0.25)
        return None
