"""Changing a group's settings."""

from dataclasses import dataclass, replace

from telegram import Bot

from bot.chat import buttons
from bot.chat.api.screen import Screen
from bot.chat.group_settings import SETTINGS
from bot.chat.handlers.admins import is_admin
from bot.chat.handlers.request import Declined, Request
from bot.chat.screens import settings as pages
from bot.chat.typed.time_zones import find_time_zone
from bot.tables import Reason, Refusal, Tables
from storage.documents.group import Group
from storage.groups import Groups

_PAGES = (pages.MAIN_PAGE, pages.HOUSE_PAGE, pages.SEASON_PAGE, *pages.GAME_PAGES, *SETTINGS)


@dataclass(frozen=True)
class GroupSettingsHandlers:
    tables: Tables
    groups: Groups
    api: Bot

    async def show(self, request: Request) -> None:
        """A time zone that has no button can be typed after the command."""
        group = await self._as_admin(request)
        if request.typed:
            zone = find_time_zone(request.typed)
            if zone is None:
                raise Declined("unknown-time-zone")
            await self._save(request, replace(group, time_zone=zone))
        _show(request, pages.MAIN_PAGE)

    async def open_page(self, request: Request, button: buttons.OpenSettings) -> None:
        if button.page not in _PAGES:
            raise Refusal(Reason.OUT_OF_DATE)
        await self._as_admin(request)
        _show(request, button.page)

    async def choose(self, request: Request, button: buttons.ChooseSetting) -> None:
        try:
            setting = SETTINGS[button.name]
            value = setting.parse(button.value)
        except (KeyError, ValueError):
            raise Refusal(Reason.OUT_OF_DATE) from None
        await self._save(request, setting.write(await self._as_admin(request), value))
        if setting.name == "rules" and (view := self.tables.in_group(request.group.id)):
            await self.tables.plan_rules(view.id, value)
        request.pop_up(pages.setting_text(request.own_t, setting, value))
        _show(request, pages.page_of(setting))

    async def new_season(self, request: Request, button: buttons.StartSeason) -> None:
        group = await self._as_admin(request)
        if button.ending != group.season:
            raise Refusal(Reason.OUT_OF_DATE)
        await self._save(request, replace(group, season=group.season + 1))
        started = Screen(request.t("season-started", season=group.season + 1))
        request.reply("settings", started, in_place=True)

    async def _as_admin(self, request: Request) -> Group:
        group_id = request.group.id
        if not await is_admin(self.api, request):
            raise Declined("admins-only")
        return self.groups[group_id]

    async def _save(self, request: Request, group: Group) -> None:
        await self.groups.save(group, request.receipt)
        request.in_group = group
        if view := self.tables.in_group(group.id):
            self.tables.refresh(view.id)


def _show(request: Request, page: str) -> None:
    screen = pages.group_settings_screen(request.t, request.group, page)
    request.reply("settings", screen, in_place=True)
