"""Changing a group's settings or one's own, and erasing one's data."""

from dataclasses import replace

from bot.chat import buttons
from bot.chat.api.screen import Screen
from bot.chat.handlers.request import Declined, Request
from bot.chat.handlers.routes import button, command
from bot.chat.screens import settings as pages
from bot.chat.typed.time_zones import find_time_zone
from bot.services.group_settings import SETTINGS
from bot.services.values import (
    Group,
)
from bot.tables import Reason, Refusal
from bot.wording.translator import language_of

_PAGES = (pages.MAIN_PAGE, pages.HOUSE_PAGE, pages.SEASON_PAGE, *pages.GAME_PAGES, *SETTINGS)


@command("settings")
@button(buttons.OpenSettings)
async def group_settings(request: Request, pressed: buttons.OpenSettings | None = None) -> None:
    """Shows an admin a page of settings, after setting any time zone typed after the command."""
    groups, page = request.services.groups, pressed.page if pressed else pages.MAIN_PAGE
    if page not in _PAGES:
        raise Refusal(Reason.OUT_OF_DATE)
    if zone := find_time_zone(request.typed) if request.typed else None:
        group = await groups.change_setting(request.asker, request.group, "time_zone", zone)
    else:
        group = await groups.settings(request.asker, request.group)
        if request.typed:
            raise Declined("unknown-time-zone")
    _show(request, group, page)


@button(buttons.ChooseSetting)
async def choose(request: Request, pressed: buttons.ChooseSetting) -> None:
    """Changes one of the group's settings."""
    setting = SETTINGS.get(pressed.name)
    if setting is None or pressed.index >= len(setting.values):
        raise Refusal(Reason.OUT_OF_DATE)
    value, groups = setting.values[pressed.index], request.services.groups
    group = await groups.change_setting(request.asker, request.group, setting.name, value)
    _show(request, group, pages.page_of(setting))
    request.pop_up(pages.setting_text(request.own_t, setting, value))


@button(buttons.StartSeason)
async def start_season(request: Request, pressed: buttons.StartSeason) -> None:
    """Starts the group's next season."""
    group = await request.services.groups.start_season(request.asker, request.group, pressed.ending)
    view = request.services.tables.in_group(group.id)
    key = "season-next" if view and view.playing else "season-started"
    request.reply("settings", Screen(request.t(key, season=group.season)), in_place=True)


@command("settings", private=True)
@button(buttons.OwnSettings, buttons.ConfirmPlays)
async def own_settings(
    request: Request, pressed: buttons.OwnSettings | buttons.ConfirmPlays | None = None
) -> None:
    """Shows the sender's own settings, after any change that the button makes."""
    if not request.private:
        raise Refusal(Reason.OUT_OF_DATE)
    person = request.asker.person
    if isinstance(pressed, buttons.ConfirmPlays):
        person = replace(person, confirm_plays=pressed.on)
    elif pressed and pressed.language:
        person = replace(person, language=language_of(pressed.language))
    if person != request.asker.person:
        request.asker = request.asker._replace(sender=person)
        await request.services.people.save(request.asker)
    request.reply("settings", pages.personal_settings_screen(request.t, person), in_place=True)


@button(buttons.Erase)
async def erase(request: Request, pressed: buttons.Erase) -> None:
    """Asks whether the sender is sure, and then erases their data."""
    if not request.private:
        raise Refusal(Reason.OUT_OF_DATE)
    t, person = request.t, request.asker.id
    seats = {
        view.id: request.presenter.title(t, view.table)
        for view in request.services.tables.of_person(person)
        if view.table.IS_SHARED and person in (*view.table.players_present, *view.table.waiting)
    }
    if seats or not pressed.sure:
        request.reply("settings", pages.erase_screen(t, seats), in_place=True)
    if pressed.sure:
        await request.services.people.erase(request.asker)
        request.reply("settings", Screen(t("erased")), in_place=True)


def _show(request: Request, group: Group, page: str) -> None:
    request.asker = request.asker._replace(group=group)  # its language may be new
    request.reply("settings", pages.group_settings_screen(request.t, group, page), in_place=True)
