"""Messages that are owed until they are out: the one for `/notify`, and a day's last standings."""

import asyncio
from functools import partial

from bot.chat.api.screen import Button, Screen
from bot.chat.delivery.context import Context
from bot.chat.delivery.job import Urgency
from bot.chat.delivery.replies import Reply
from bot.chat.delivery.table_messages import TableMessages
from bot.chat.links import link_to_message
from bot.chat.screens.boards import board_screen, daily_row
from bot.services.values import Day
from bot.wording import names

LOBBY_WAIT_SECONDS = 5


def post_standings(context: Context, day: Day) -> None:
    """Ends a day that anyone played with one silent post in its group."""
    services, group = context.services, context.services.groups[day.group_id]

    async def screen() -> Screen | None:
        report = await services.daily.standings_of(group.id, day.id)
        if not ((report.finishers or report.unfinished) and services.groups.allows(group.chat_id)):
            return None
        t = context.presenter.language_for(None, report.group)
        return board_screen(await context.presenter.standings(t, report), [daily_row(t, group.id)])

    told = partial(services.daily.days.told, day)
    reply = Reply(screen, group.daily_topic, urgency=Urgency.TABLE, then=told, silent=True)
    context.scheduler.post(group.chat_id, ("day", day.id), reply)


async def notify(context: Context, messages: TableMessages, group_id: int | None = None) -> None:
    """Tells those who asked to be notified of a table that has opened, in one group or in all."""
    for due in await context.services.groups.notices_due(group_id):
        context.tasks.spawn(_notify_one(context, messages, *due), "a notice")


async def _notify_one(
    context: Context, messages: TableMessages, group_id: int, person_id: int
) -> None:
    services, group, link = context.services, context.services.groups[group_id], None
    person, view = await services.people.get(person_id), services.tables.in_group(group_id)
    done = partial(services.groups.notice_sent, group_id, person_id)
    if person.telegram_id is None or view is None or view.table.opened_by == person_id:
        done()
        return
    for _ in range(4 * LOBBY_WAIT_SECONDS):  # the table's message may still be on its way
        if (message := messages.in_group(view.id)) and message.message_id:
            link = link_to_message(group.chat_id, message.message_id)
            break
        await asyncio.sleep(0.25)
    t = context.presenter.language_for(person, group)
    notice = Screen(
        t("notify-opened", title=names.title(t, group.title)),
        [[Button(t("button-to-the-table"), url=link)]] if link else (),
    )
    context.scheduler.post(person.telegram_id, ("notify", group_id), Reply(notice, then=done))
