"""Changing one's own settings, and erasing one's data."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.chat import buttons
from bot.chat.api.screen import Screen
from bot.chat.handlers.request import Declined, Request
from bot.chat.screens.settings import erase_screen, personal_settings_screen
from bot.directory import Directory
from bot.tables import Reason, Refusal, Tables
from bot.wording.translator import language_of
from storage.people import People


@dataclass(frozen=True)
class OwnSettingsHandlers:
    tables: Tables
    people: People
    directory: Directory
    now: Callable[[], float]

    async def show(self, request: Request) -> None:
        screen = personal_settings_screen(request.t, request.person)
        request.reply("settings", screen, in_place=True)

    async def choose(self, request: Request, button: buttons.ChooseOwnSetting) -> None:
        person = request.person
        match button.name if request.private else None, button.value:
            case "language", code:
                person = replace(person, language=language_of(code))
            case "confirm", on:
                person = replace(person, confirm_plays=on == "True")
            case "erase", "ask":
                request.reply("settings", erase_screen(request.t), in_place=True)
                return
            case "erase", "yes":
                await self._erase(request)
                return
            case "erase", "no":
                pass
            case _:
                raise Refusal(Reason.OUT_OF_DATE)
        await self.people.save(person, request.receipt)
        request.sender = person
        self.directory.refresh_tables_of(person)
        await self.show(request)

    async def _erase(self, request: Request) -> None:
        person = request.person
        places = [view for view in self.tables.of_person(person.id) if view.table.group_id]
        if any(person.id in (*view.table.voters, *view.table.waiting) for view in places):
            raise Declined("erase-while-seated")
        if self.tables.has_held_cards(person.id):
            raise Declined("erase-after-deal")
        for view in places:
            await self.tables.leave(view.id, person.id)
        for own in self.tables.of_person(person.id):
            if own.table.group_id is None:
                await self.tables.close(own.id)
        await self.people.erase(person, self.now(), request.receipt)
        request.reply("settings", Screen(request.t("erased")), in_place=True)
