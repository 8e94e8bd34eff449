"""Changing a group's settings, and one's own."""

from dataclasses import replace
from functools import cache
from zoneinfo import available_timezones

from bot.botapi.screen import Screen
from bot.handlers.contacts import refresh_tables_of
from bot.handlers.practice import practice_table
from bot.handlers.request import Request, number
from bot.i18n import language_of
from bot.options import SETTINGS
from bot.refusal import Refusal
from bot.screens import settings as pages
from bot.tables import seating
from storage.documents import Closing, Group

_PAGES = (pages.MAIN_PAGE, pages.HOUSE_PAGE, pages.SEASON_PAGE, *SETTINGS)


async def command(request: Request, typed: str = "") -> None:
    """In a group, a time zone that has no button can be typed after the command."""
    if request.private:
        request.reply("settings", pages.personal_settings_screen(request.t, request.person))
        return
    group = await _as_admin(request)
    if typed:
        zone = _time_zones().get(typed.lower())
        if zone is None:
            raise Refusal("unknown-time-zone")
        await _save(request, replace(group, time_zone=zone))
    _show(request, pages.MAIN_PAGE)


async def open_page(request: Request, page: str) -> None:
    if page not in _PAGES:
        raise Refusal("old-button")
    await _as_admin(request)
    _show(request, page)


async def choose(request: Request, name: str, text: str) -> None:
    try:
        setting = SETTINGS[name]
        value = setting.parse(text)
    except (KeyError, ValueError):
        raise Refusal("old-button") from None
    await _save(request, setting.write(await _as_admin(request), value))
    request.pop_up(pages.setting_text(request.own_t, setting, value))
    _show(request, pages.page_of(setting))


async def new_season(request: Request, ending: str) -> None:
    group = await _as_admin(request)
    if number(ending) != group.season:
        raise Refusal("old-button")
    await _save(request, replace(group, season=group.season + 1))
    request.reply(
        "settings", Screen(request.t("season-started", season=group.season + 1)), in_place=True
    )


async def choose_own(request: Request, name: str, value: str) -> None:
    services, person = request.services, request.person
    match name, value, request.private:
        case "language", _, True:
            person = replace(person, language=language_of(value))
        case "confirm", _, True:
            person = replace(person, confirm_plays=value == "True")
        case "erase", "ask", True:
            request.reply("settings", pages.erase_screen(request.t), in_place=True)
            return
        case "erase", "yes", True:
            await _erase(request)
            return
        case "erase", "no", True:
            pass
        case _:
            raise Refusal("old-button")
    await services.office.people.save(person, request.receipt.use())
    request.sender = person
    refresh_tables_of(services, person)
    request.reply("settings", pages.personal_settings_screen(request.t, person), in_place=True)


async def _erase(request: Request) -> None:
    services, person, practice = request.services, request.person, practice_table(request)
    if any(host is not practice for host in services.hall.of_person(person.id)):
        raise Refusal("erase-while-seated")
    if practice:
        await practice.change(lambda state: seating.close(state, Closing.ENDED))
    await services.office.people.erase(person, request.receipt.use())
    request.reply("settings", Screen(request.t("erased")), in_place=True)


@cache
def _time_zones() -> dict[str, str]:
    return {zone.lower(): zone for zone in available_timezones()}


async def _as_admin(request: Request) -> Group:
    group_id = request.group.id
    if not await request.is_admin():
        raise Refusal("admins-only")
    return request.services.office.groups[group_id]


async def _save(request: Request, group: Group) -> None:
    services = request.services
    await services.office.groups.save(group, request.receipt.use())
    request.in_group = group
    if host := services.hall.in_group(group):
        host.announce()  # the lobby's time limit may have changed
        services.mail[host].refresh()


def _show(request: Request, page: str) -> None:
    request.reply(
        "settings", pages.group_settings_screen(request.t, request.group, page), in_place=True
    )
