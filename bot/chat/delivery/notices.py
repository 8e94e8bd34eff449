"""Messages that are owed until they are out: private notices, and a day's last standings."""

from functools import partial

from bot.chat.api.screen import Screen
from bot.chat.delivery.context import Context
from bot.chat.delivery.job import Urgency
from bot.chat.delivery.replies import Reply
from bot.chat.screens.boards import board_screen, daily_row
from bot.chat.screens.booking import notice_screen
from bot.services.values import Day, Notice
from bot.wording import names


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


def post_notice(context: Context, notice: Notice) -> None:
    """Sends a private notice, unless by its turn it no longer holds."""
    context.tasks.spawn(_post_notice(context, notice), "a notice")


async def _post_notice(context: Context, notice: Notice) -> None:
    services, person = context.services, await context.services.people.get(notice.person)
    sent = partial(services.notices.sent, notice)

    async def screen() -> Screen | None:
        group, view = services.groups[notice.group_id], services.tables.in_group(notice.group_id)
        t, booking = context.presenter.language_for(person, group), services.bookings.of(group.id)
        title = names.title(t, group.title)
        return notice_screen(t, notice, title, booking, view.table if view else None)

    if person.telegram_id and person.reachable:
        reply = Reply(screen, urgency=Urgency.TABLE, then=sent)
        context.scheduler.post(
            person.telegram_id, notice, context.noting_buttons(person.telegram_id, reply)
        )
    else:
        sent()
