"""The one silent post with which a group's day ends."""

from dataclasses import dataclass
from functools import partial

from bot.chat.api.screen import Screen
from bot.chat.delivery.job import Urgency
from bot.chat.delivery.replies import Reply
from bot.chat.delivery.scheduler import ChatScheduler
from bot.chat.screens.boards import board_screen, daily_row
from bot.daily import DailyDeals
from storage.days import Day


@dataclass(frozen=True)
class DailyPosts:
    daily: DailyDeals
    scheduler: ChatScheduler

    def post(self, day: Day) -> None:
        """The day is marked as told only once the post is out, so a crash loses none."""
        group = self.daily.groups[day.group_id]
        reply = Reply(
            partial(self._screen, day),
            group.daily_topic,
            urgency=Urgency.TABLE,
            then=partial(self.daily.days.told, day),
            silent=True,
            name=f"day {day.id}: the standings",
        )
        self.scheduler.post(group.chat_id, ("day", day.id), reply)

    async def _screen(self, day: Day) -> Screen | None:
        daily, group = self.daily, self.daily.groups[day.group_id]
        if not (await daily.was_played(day) and daily.directory.allows(group.chat_id)):
            return None
        t = daily.directory.speaking_to(None, group)
        return board_screen(await daily.board(t, group, day_id=day.id), [daily_row(t, group.id)])
