"""The private message that `/notify` asked for."""

from functools import partial

from bot.chat.api.screen import Screen
from bot.chat.delivery.replies import Reply
from bot.chat.delivery.scheduler import ChatScheduler
from bot.directory import Directory
from bot.wording import names
from storage import subscriptions
from storage.database import Database
from storage.groups import Groups
from storage.writer import Receipt


class Notices:
    def __init__(
        self, database: Database, groups: Groups, directory: Directory, scheduler: ChatScheduler
    ) -> None:
        self._database = database
        self._groups = groups
        self._directory = directory
        self._scheduler = scheduler

    async def set_wanted(self, group_id: int, person: int, wanted: bool, *also: Receipt) -> None:
        write = subscriptions.subscribe if wanted else subscriptions.unsubscribe
        await self._database.writer.commit(write(group_id, person), *also)

    async def send_due(self, group_id: int | None = None, opener: int | None = None) -> None:
        """A subscription is deleted only once its message is out, so a crash loses none."""
        for each_group, person_id in await subscriptions.due(self._database.reader, group_id):
            person, group = await self._directory.person(person_id), self._groups[each_group]
            forget = subscriptions.unsubscribe(group.id, person.id)
            done = partial(self._database.writer.note, forget)
            if person.telegram_id is None or person.id == opener:
                done()
                continue
            t = self._directory.speaking_to(person, group)
            notice = Screen(t("notify-opened", title=names.title(t, group.title)))
            self._scheduler.post(person.telegram_id, ("notify", group.id), Reply(notice, then=done))
