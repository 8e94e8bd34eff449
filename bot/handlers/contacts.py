"""Keeping track of people and groups: their names, and whether the bot can write to them."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from telegram import Chat, User

from bot.botapi.screen import Screen
from bot.courier.replies import Reply
from bot.i18n import language_of, speaking_to
from bot.intake.receipt import Receipt
from bot.intake.updates import BotStatus, Departure
from bot.refusal import Refusal
from bot.screens.guide import welcome_screen
from bot.services import Services
from bot.tables import seating
from storage import subscriptions
from storage.documents import Closing, Group, Person

LONGEST_NAME = 128
# An upgrade to a supergroup first looks like being added to a new group.
GREETING_DELAY = 1


async def meet_person(services: Services, user: User) -> Person:
    people = services.office.people
    known = await people.find(user.id)
    name, language = _storable(user.full_name), language_of(user.language_code)
    if known and known.name == name and language in (None, known.app_language):
        return known
    person = known or people.new(user.id)
    person = replace(person, name=name, app_language=language or person.app_language)
    await people.save(person)
    refresh_tables_of(services, person)
    return person


async def meet_group(services: Services, chat: Chat) -> Group:
    groups = services.office.groups
    group = known = groups.find(chat.id)
    title = _storable(chat.title or "")
    if group is None or (title and group.title != title):
        group = replace(known or groups.new(chat.id), title=title)
        await groups.save(group)
    services.office.courier.wake(group.chat_id)
    return group


def refresh_tables_of(services: Services, person: Person) -> None:
    for host in services.hall.of_person(person.id):
        services.mail[host].refresh()


async def set_reachable(services: Services, person: Person, reachable: bool) -> Person:
    """Seats first: if a crash comes between the two, the next contact does both again."""
    for host in services.hall.of_person(person.id):
        before = host.state
        with suppress(Refusal):
            after = await host.change(
                lambda state: seating.set_blocked(state, person.id, not reachable)
            )
            if after is not before and not reachable:
                services.mail[host].repost()
    person = await services.office.people.get(person.id)
    if person.reachable != reachable and person.telegram_id:
        person = replace(person, reachable=reachable)
        await services.office.people.save(person)
    return person


async def bot_status(services: Services, status: BotStatus) -> None:
    chat, office = status.chat, services.office
    assert chat is not None
    if status.user:
        if person := await office.people.find(status.user.id):
            await set_reachable(services, person, status.is_in)
    elif status.is_in:
        office.courier.wake(chat.id)
        group = office.groups.find(chat.id)
        host = services.hall.in_group(group) if group else None
        if host and not status.was_in:
            services.mail[host].repost()
        elif not status.was_in:
            services.greeting.add(chat.id)
            office.tasks.spawn(_greet(services, chat.id, bool(group)), f"greeting chat {chat.id}")


async def _greet(services: Services, chat_id: int, known: bool) -> None:
    await asyncio.sleep(GREETING_DELAY)
    services.greeting.discard(chat_id)
    group = services.office.groups.find(chat_id)
    if group and (services.hall.in_group(group) or (group.former_chat_id and not known)):
        return
    t = speaking_to(None, group, services.settings.default_language)
    screen = (
        welcome_screen(t, services.office.username)
        if services.allows(chat_id)
        else Screen(t("not-allowed", chat=chat_id))
    )
    services.office.courier.post(chat_id, ("welcome", None), Reply(screen))


async def departure(services: Services, left: Departure, receipt: Receipt) -> None:
    assert left.chat is not None
    assert left.user is not None
    group, person = (
        services.office.groups.find(left.chat.id),
        await services.office.people.find(left.user.id),
    )
    if group and person:
        services.office.database.writer.note(subscriptions.unsubscribe(group.id, person.id))
        if host := services.hall.in_group(group):
            with suppress(Refusal):
                if (
                    await host.change(lambda state: seating.leave(state, person.id), receipt)
                ).playing:
                    services.mail[host].repost()


async def follow_migration(services: Services, old_chat_id: int, new_chat_id: int) -> None:
    groups, hall = services.office.groups, services.hall
    group, latecomer = groups.find(old_chat_id), groups.find(new_chat_id)
    if group is None and latecomer is None and services.allows(old_chat_id):
        await groups.save(replace(groups.new(new_chat_id), former_chat_id=old_chat_id))
    if group is None or group.chat_id == new_chat_id:
        return
    if latecomer and (stray := hall.in_group(latecomer)):
        await stray.change(lambda state: seating.close(state, Closing.ENDED))
    await groups.move(groups[group.id], new_chat_id)
    services.office.courier.wake(old_chat_id)
    if host := hall.in_group(group):
        services.mail[host].refresh()


def _storable(text: str) -> str:
    return text[:LONGEST_NAME].encode(errors="ignore").decode()
