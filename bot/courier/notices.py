"""The private message that `/notify` asked for."""

from functools import partial

from bot.botapi.screen import Screen
from bot.courier.office import Office
from bot.courier.replies import Reply
from bot.i18n import speaking_to
from bot.screens import names
from storage import subscriptions


async def send_due(office: Office, group_id: int | None = None, opener: int | None = None) -> None:
    """A subscription is deleted only once its message is out, so a crash loses none."""
    for each_group, person_id in await subscriptions.due(office.database.reader, group_id):
        person, group = await office.people.get(person_id), office.groups[each_group]
        done = partial(office.database.writer.note, subscriptions.unsubscribe(group.id, person.id))
        if person.telegram_id is None or person.id == opener:
            done()
            continue
        t = speaking_to(person, group, office.default_language)
        notice = Screen(t("notify-opened", title=names.title(t, group)))
        office.courier.post(person.telegram_id, ("notify", group.id), Reply(notice, then=done))
