"""`/daily`: the standings in a group, and the deals in private."""

from collections.abc import Awaitable
from dataclasses import dataclass, replace

from bot.chat import buttons
from bot.chat.api.screen import Button, Screen
from bot.chat.delivery.table_messages import TableMessages
from bot.chat.handlers.request import Declined, Request
from bot.chat.screens.boards import board_screen, daily_row, own_standings_screen
from bot.daily import DailyDeals
from bot.tables import Reason, Refusal
from bot.tasks import Tasks
from bot.wording import names
from storage.days import DEALS_A_DAY
from storage.documents.group import Group
from storage.errors import CommitFailed


@dataclass(frozen=True)
class DailyHandlers:
    daily: DailyDeals
    messages: TableMessages
    tasks: Tasks

    async def in_group(self, request: Request) -> None:
        group, t = request.group, request.t
        if request.sender:
            await self.daily.asked_in(group, request.sender)
        if group.daily_topic != request.incoming.topic:
            groups = self.daily.groups
            await groups.save(replace(groups[group.id], daily_topic=request.incoming.topic))

        async def screen() -> Screen:
            return board_screen(await self.daily.board(t, group), [daily_row(t, group.id)])

        request.reply("daily", screen)

    async def in_private(self, request: Request) -> None:
        t, groups = request.t, await self.daily.groups_of(request.person)
        if not groups:
            raise Declined("daily-no-group")
        if len(groups) == 1:
            await self.play(request, buttons.PlayDaily(groups[0].id))
            return
        labels = {g.id: t("button-daily-at", title=names.title(t, g.title)) for g in groups}
        rows = [[Button(label, buttons.PlayDaily(each).data)] for each, label in labels.items()]
        request.reply("daily", Screen(t("daily-which"), rows))

    async def play(self, request: Request, button: buttons.PlayDaily) -> None:
        if not request.private:
            await self.daily.asked_in(request.group, request.person)
            request.pop_up(url=request.links.private_chat(buttons.PlayDaily(request.group.id)))
            return
        group = await self.daily.group_for(request.person, button.group)
        if dealing := self.daily.days.dealing(group):
            t = self.daily.directory.speaking_to(request.person, group)
            # Its button asks again, should a restart lose the request.
            request.reply("daily", Screen(t("daily-dealing"), [daily_row(t, group.id)]))
            # Apart from the request, so that the person's other taps need not wait.
            self.tasks.spawn(self._start_once_dealt(request, group, dealing), "the daily deals")
        else:
            await self._start(request, group)

    async def standings(self, request: Request, button: buttons.ShowDaily) -> None:
        if not request.private:
            raise Refusal(Reason.OUT_OF_DATE)
        group = await self.daily.group_for(request.person, button.group)
        self._show_standings(request, group, in_place=True)

    async def _start(self, request: Request, group: Group) -> None:
        person, tables = request.person, self.daily.tables
        playing = {view.id for view in tables.of_person(person.id) if view.playing}
        view = await self.daily.days.play(group, person)
        if view is None:
            self._show_standings(request, group, in_place=False)
        elif view.id in playing:
            self.messages.hand(view.id, person.id).schedule(resend=True)

    async def _start_once_dealt(
        self, request: Request, group: Group, dealing: Awaitable[Reason | None]
    ) -> None:
        try:
            if reason := await dealing:
                raise Refusal(reason)
            await self._start(request, group)
        except Refusal as refusal:
            request.reply("daily", Screen(request.t(f"refused-{refusal.reason}")))
        except CommitFailed:
            request.reply("daily", Screen(request.t("not-saved")))

    def _show_standings(self, request: Request, group: Group, *, in_place: bool) -> None:
        person = request.person
        t = self.daily.directory.speaking_to(person, group)

        async def screen() -> Screen:
            shown = own_standings_screen(t, await self.daily.board(t, group, person.id), group.id)
            if await self.daily.deals_played(group, person) < DEALS_A_DAY:
                return shown._replace(keyboard=[daily_row(t, group.id), *shown.keyboard])
            return shown

        request.reply("daily", screen, in_place=in_place)
