"""Scores, statistics and past deals. Each is read only when its reply's turn comes."""

import asyncio
from collections.abc import Iterable
from functools import partial
from itertools import accumulate

from bot.botapi.screen import Screen
from bot.handlers.request import Request, number
from bot.refusal import Refusal
from bot.screens import scores as tabs
from bot.screens.cast import Cast
from bot.screens.chart import COLOURS, draw_chart
from bot.screens.history import DEALS_A_PAGE, history_screen, past_deal_screen
from bot.screens.layout import lines, signed
from bot.screens.result import top_standings
from engine import public_view
from storage import deals, reports, tables
from storage.deals import Owners
from storage.documents import Standing, Table


async def scores_command(request: Request) -> None:
    request.reply("scores", partial(_scores, request, request.group.id, tabs.THIS_TABLE, 0))
    request.reply("chart", partial(_chart, request, tabs.THIS_TABLE))


async def scores_button(request: Request, tab: str | None = None, page: str = "0") -> None:
    if tab is None:
        await scores_command(request)
        return
    _period(request, tab)
    request.reply(
        "scores", partial(_scores, request, request.group.id, tab, number(page)), in_place=True
    )


async def chart(request: Request, tab: str) -> None:
    if not await _charted(request, tab):
        raise Refusal("no-deals")
    request.reply("chart", partial(_chart, request, tab))


async def stats(request: Request) -> None:
    person, reader = request.person.id, request.services.office.database.reader
    group_id = None if request.private else request.group.id

    async def screen() -> Screen:
        records = await reports.role_records(reader, person, group_id)
        partner = await reports.best_partner(reader, person, group_id)
        cast = await _cast(request, [person, partner.person if partner else None])
        return tabs.stats_screen(cast, person, records, partner, group_id is not None)

    request.reply(("stats", person), screen)


async def history(request: Request, before: str = "0") -> None:
    group, below = request.group, number(before)

    async def screen() -> Screen:
        reader = request.services.office.database.reader
        found = await deals.recent(reader, group.id, below or None, DEALS_A_PAGE + 1)
        cast = await _cast(request, [owner for deal in found for owner in deal.owners])
        return history_screen(cast, found, group.time_zone, first_page=not below)

    request.reply("history", screen, in_place=True)


async def past_deal(request: Request, deal_id: str, page: str) -> None:
    reader = request.services.office.database.reader
    found = await deals.finished_in(reader, request.group.id, number(deal_id))
    if found is None:
        raise Refusal("old-button")
    cast = await _cast(request, found.owners, found.owners)
    screen = past_deal_screen(
        cast, number(deal_id), found.number, public_view(found.deal), number(page)
    )
    request.reply("history", screen, in_place=True)


def _period(request: Request, tab: str) -> str:
    """What storage calls the period that a tab ranks."""
    group = request.group
    day = group.day_at(request.services.hall.dealer.now())
    named = {tabs.TODAY: day, tabs.THIS_MONTH: day[:7], tabs.THIS_TABLE: reports.ALL_TIME}
    if tab in named or tab == reports.ALL_TIME:
        return named.get(tab, tab)
    if not (tab.startswith("s") and 1 <= number(tab[1:]) <= group.season):
        raise Refusal("old-button")
    return tab


async def _table(request: Request) -> Table | None:
    return await tables.latest_in(request.services.office.database.reader, request.group.id)


async def _scores(request: Request, group_id: int, tab: str, page: int) -> Screen:
    reader, size = request.services.office.database.reader, tabs.PAGE_SIZE
    ranked = await reports.ranking(reader, group_id, _period(request, tab), page * size, size + 1)
    table = await _table(request) if tab == tabs.THIS_TABLE else None
    seated = [standing.person for standing in top_standings(table.standings)] if table else []
    cast = await _cast(request, [*seated, *(row.person for row in ranked)])
    return tabs.scores_screen(cast, tab, page, request.group.season, table, ranked)


async def _charted(request: Request, tab: str) -> tuple[str, dict[Standing, list[int]]] | None:
    """The leaders' running totals over the latest deals, and the tab they turned out to be of."""
    reader, group_id = request.services.office.database.reader, request.group.id
    period = _period(request, tab)
    table = await _table(request) if tab == tabs.THIS_TABLE else None
    if table and table.standings:
        leaders = top_standings(table.standings)[: len(COLOURS)]
        scored = await reports.latest_scores_at(reader, table.id)
    else:
        tab = reports.ALL_TIME if tab == tabs.THIS_TABLE else tab
        ranked = await reports.ranking(reader, group_id, period, 0, len(COLOURS))
        leaders = [Standing(row.person, None, row.points) for row in ranked]
        scored = await reports.latest_scores_in(reader, group_id, period)
    deal_ids = sorted({row.deal_id for row in scored})
    won = {
        (row.deal_id, row.person, None if row.person else row.seat): row.points for row in scored
    }
    series = {}
    for leader in leaders:
        gains = [won.get((deal_id, leader.person, leader.seat), 0) for deal_id in deal_ids]
        series[leader] = list(accumulate(gains, initial=leader.points - sum(gains)))
    return (tab, series) if series and deal_ids else None


async def _chart(request: Request, tab: str) -> Screen | None:
    found = await _charted(request, tab)
    if found is None:
        return None
    (tab, series), t = found, request.t
    cast = await _cast(request, [leader.person for leader in series])
    key = [
        f"{square} {cast.player(leader.person, leader.seat)} {signed(leader.points)}"
        for square, leader in zip(COLOURS, series, strict=False)
    ]
    totals = [*series.values()]
    title = t("chart-title", period=tabs.tab_title(t, tab), count=len(totals[0]) - 1)
    return Screen(lines(title, *key), photo=await asyncio.to_thread(draw_chart, totals))


async def _cast(request: Request, people: Iterable[int | None], owners: Owners = ()) -> Cast:
    return Cast.of(request.t, await request.services.office.people.names(people), owners)
