"""Scores, statistics and past deals. Each is read only when its reply's turn comes."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import accumulate

from bot.chat import buttons
from bot.chat.api.screen import Screen
from bot.chat.handlers.request import Declined, Request
from bot.chat.screens import scores as tabs
from bot.chat.screens.chart import COLOURS, chart_screen
from bot.chat.screens.history import ENTRIES_A_PAGE, history_screen, past_deal_screen
from bot.chat.screens.replay import look_back_row
from bot.directory import Directory
from bot.tables import Reason, Refusal
from bot.wording.terms import deal_name
from engine import RULE_SETS, public_view
from storage import deals, matches, reports, tables
from storage.database import Reader
from storage.documents.group import DEFAULT_RULES
from storage.documents.match import Scorer
from storage.documents.table import Standing, Table

_Series = dict[Scorer, list[int]]


@dataclass(frozen=True)
class RecordHandlers:
    reader: Reader
    directory: Directory
    now: Callable[[], float]

    async def scores(self, request: Request, button: buttons.ShowScores | None = None) -> None:
        tab, page = (button.tab, button.page or 0) if button else (None, 0)
        shown = tabs.THIS_TABLE if tab is None else tab
        self._period(request, shown)  # to refuse now, and not when it is read
        request.reply("scores", partial(self._scores, request, shown, page), in_place=bool(tab))
        if tab is None:
            request.reply("chart", partial(self._chart, request, shown))

    async def chart(self, request: Request, button: buttons.ShowChart) -> None:
        if not await self._charted(request, button.tab):
            raise Declined("no-deals")
        request.reply("chart", partial(self._chart, request, button.tab))

    async def stats(self, request: Request) -> None:
        person, group_id = request.person.id, None if request.private else request.group.id

        game = RULE_SETS[DEFAULT_RULES if request.private else request.group.rules].GAME

        async def screen() -> Screen:
            records = await reports.role_records(self.reader, person, group_id)
            partner = await reports.best_partner(self.reader, person, group_id)
            won = await matches.record_of(self.reader, person, group_id)
            named = [person, partner.person if partner else None]
            roster = await self.directory.roster(request.t, group_id, named)
            return tabs.stats_screen(
                roster, person, records, partner, won, group_id is not None, game
            )

        request.reply(("stats", person), screen)

    async def history(self, request: Request, button: buttons.ShowHistory | None = None) -> None:
        group, before = request.group, button.before if button else 0

        async def screen() -> Screen:
            found = await deals.recent(self.reader, group.id, before or None, ENTRIES_A_PAGE + 1)
            owners = [owner for deal in found for owner in deal.owners]
            roster = await self.directory.roster(request.t, group.id, owners)
            return history_screen(roster, found, group.time_zone, first_page=not before)

        request.reply("history", screen, in_place=True)

    async def past_deal(self, request: Request, button: buttons.ShowPastDeal) -> None:
        found = await deals.finished_in(self.reader, request.group.id, button.deal_id)
        if found is None:
            raise Refusal(Reason.OUT_OF_DATE)
        dealt, t = found.dealt, request.t
        roster = await self.directory.roster(t, request.group.id, (), dealt.owners)
        look_back = look_back_row(t, found.table.id, dealt.number, request.links)
        view = public_view(dealt.deal)
        name = deal_name(t, *found.table.numbering(dealt.number))
        screen = past_deal_screen(roster, button.deal_id, name, view, button.page, look_back)
        request.reply("history", screen, in_place=True)

    def _period(self, request: Request, tab: str) -> str:
        """What storage calls the period that a tab ranks."""
        group = request.group
        day = group.day_at(self.now())
        named = {tabs.TODAY: day, tabs.THIS_MONTH: day[:7], tabs.THIS_TABLE: reports.ALL_TIME}
        seasons = map(reports.season_period, range(1, group.season + 1))
        if tab not in (*named, reports.ALL_TIME, *seasons):
            raise Refusal(Reason.OUT_OF_DATE)
        return named.get(tab, tab)

    async def _table(self, request: Request, tab: str) -> Table | None:
        if tab != tabs.THIS_TABLE:
            return None
        return await tables.latest_in(self.reader, request.group.id)

    async def _scores(self, request: Request, tab: str, page: int) -> Screen:
        group, period, size = request.group, self._period(request, tab), tabs.PAGE_SIZE
        ranked = await reports.ranking(self.reader, group.id, period, page * size, size + 1)
        table = await self._table(request, tab)
        seated = [standing.person for standing in table.leaders] if table else []
        roster = await self.directory.roster(
            request.t, group.id, [*seated, *(row.person for row in ranked)]
        )
        return tabs.scores_screen(roster, tab, page, group.season, table, ranked)

    async def _charted(self, request: Request, tab: str) -> tuple[str, _Series] | None:
        """The leaders' running totals over the latest deals, and the tab that they are of."""
        reader, group_id, period = self.reader, request.group.id, self._period(request, tab)
        table = await self._table(request, tab)
        if table and table.standings:
            leaders = table.leaders[: len(COLOURS)]
            scored = await reports.latest_scores_at(reader, table.id)
        else:
            tab = reports.ALL_TIME if tab == tabs.THIS_TABLE else tab
            ranked = await reports.ranking(reader, group_id, period, 0, len(COLOURS))
            leaders = [Standing(row.person, None, row.points) for row in ranked]
            scored = await reports.latest_scores_in(reader, group_id, period)
        deal_ids = sorted({row.deal_id for row in scored})
        won = {(r.deal_id, r.person, None if r.person else r.seat): r.points for r in scored}
        series = {}
        for leader in leaders:
            gains = [won.get((deal_id, leader.person, leader.seat), 0) for deal_id in deal_ids]
            series[Scorer(leader.person, leader.seat)] = list(
                accumulate(gains, initial=leader.points - sum(gains))
            )
        return (tab, series) if series and deal_ids else None

    async def _chart(self, request: Request, tab: str) -> Screen | None:
        found = await self._charted(request, tab)
        if found is None:
            return None
        (tab, series), t = found, request.t
        roster = await self.directory.roster(
            t, request.group.id, [leader.person for leader in series]
        )
        return await asyncio.to_thread(chart_screen, roster, tabs.tab_title(t, tab), series)
