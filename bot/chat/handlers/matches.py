"""A match: its length, getting ready between deals, the rematch, and those that have ended."""

import asyncio
from dataclasses import dataclass
from itertools import accumulate

from bot.chat import buttons
from bot.chat.api.screen import Button, Screen
from bot.chat.handlers.request import Request
from bot.chat.screens.boards import board_screen, match_chart_row
from bot.chat.screens.chart import COLOURS, chart_screen
from bot.chat.screens.history import ENTRIES_A_PAGE, matches_screen
from bot.directory import Directory
from bot.rematches import Rematches
from bot.scorecards import scorecard
from bot.tables import Reason, Refusal, Tables, TableView
from bot.wording.roster import Roster
from storage import matches
from storage.database import Reader
from storage.documents.table import Table


@dataclass(frozen=True)
class MatchHandlers:
    tables: Tables
    rematches: Rematches
    directory: Directory
    reader: Reader

    async def pick_length(self, request: Request, button: buttons.PickLength) -> None:
        person, length = request.person.id, button.length or None
        await self.tables.choose_length(button.table, person, length, [request.receipt])

    async def ready(self, request: Request, button: buttons.PlayAgain) -> None:
        person = request.person.id
        view = await self.tables.ready(button.table, person, button.deals, [request.receipt])
        await self._say_who_is_awaited(request, view)

    async def rematch(self, request: Request, button: buttons.Rematch) -> None:
        view = await self.rematches.ask(request.person, button.table, [request.receipt])
        await self._say_who_is_awaited(request, view)

    async def history(self, request: Request, button: buttons.ShowMatches) -> None:
        group = request.group

        async def screen() -> Screen:
            found = await matches.recent(self.reader, group.id, button.before, ENTRIES_A_PAGE + 1)
            named = [person for table in found for person in table.named]
            roster = await self.directory.roster(request.t, group.id, named)
            return matches_screen(roster, found, group, first_page=not button.before)

        request.reply("history", screen, in_place=True)

    async def scorecard(self, request: Request, button: buttons.ShowScorecard) -> None:
        t, (table, roster) = request.t, await self._ended(request, button.table)
        back = Button(t("button-matches"), buttons.ShowMatches(0).data)
        if card := scorecard(roster, request.group, table):
            screen = board_screen(card, [[*match_chart_row(t, table), back]])
            request.reply("history", screen, in_place=True)

    async def chart(self, request: Request, button: buttons.ShowMatchChart) -> None:
        table, roster = await self._ended(request, button.table)
        placings = table.match.placings[: len(COLOURS)] if table.match else []
        series = {p.scorer: [*accumulate((n or 0 for n in p.points), initial=0)] for p in placings}
        title = request.t("tab-match")
        request.reply("chart", lambda: asyncio.to_thread(chart_screen, roster, title, series))

    async def _ended(self, request: Request, table_id: int) -> tuple[Table, Roster]:
        table = await matches.ended_in(self.reader, request.group.id, table_id)
        if table is None:
            raise Refusal(Reason.OUT_OF_DATE)
        return table, await self.directory.roster(request.t, request.group.id, table.named)

    async def _say_who_is_awaited(self, request: Request, view: TableView) -> None:
        if not view.playing and (awaited := view.table.not_ready):
            roster = await self.directory.roster(request.own_t, view.table.group_id, awaited)
            request.tell("match-awaiting", names=roster.named(awaited))
