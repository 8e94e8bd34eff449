"""Scores, statistics and past play. A list is read only when its reply's turn comes."""

import asyncio
from functools import partial
from itertools import accumulate

from bot.chat import buttons
from bot.chat.api.screen import Button, Screen
from bot.chat.handlers.request import Declined, Request
from bot.chat.handlers.routes import button, command
from bot.chat.screens.boards import board_screen, match_chart_row
from bot.chat.screens.chart import COLOURS, chart_screen
from bot.chat.screens.history import (
    ENTRIES_A_PAGE,
    history_screen,
    matches_screen,
    past_deal_screen,
)
from bot.chat.screens.replay import look_back_row
from bot.chat.screens.scores import PAGE_SIZE, ranked_under, scores_screen, stats_screen, tab_title
from bot.services.records import THIS_TABLE
from bot.tables import placings
from bot.wording.scorecards import scorecard
from bot.wording.terms import deal_name


@command("scores")
@button(buttons.ShowScores)
async def scores(request: Request, pressed: buttons.ShowScores | None = None) -> None:
    """Turns the scores to a tab, or sends them afresh with a chart."""
    records, group, asked = request.services.records, request.group, pressed or buttons.ShowScores()
    tab, page = asked.tab or THIS_TABLE, asked.page
    records.period_of(group, tab)  # to refuse now, and not when it is read

    async def screen() -> Screen:
        table, _ = await records.scores(group, tab, 0, 0)
        ranking = ranked_under(tab, group.season)
        _, ranked = await records.scores(group, ranking, page * PAGE_SIZE, PAGE_SIZE + 1)
        named = (row.person for row in (*(table.leaders if table else ()), *ranked))
        roster = await request.presenter.roster(request.t, group.id, named)
        return scores_screen(roster, tab, page, group.season, table, ranked)

    request.reply("scores", screen, in_place=bool(asked.tab))
    if not asked.tab:
        request.reply("chart", partial(_chart, request, tab))


@button(buttons.ShowChart)
async def chart(request: Request, pressed: buttons.ShowChart) -> None:
    """Draws the running totals of a tab."""
    _, series = await request.services.records.running_totals(request.group, pressed.tab, 1)
    if not series:
        raise Declined("no-deals")
    request.reply("chart", partial(_chart, request, pressed.tab))


@command("stats")
async def stats(request: Request) -> None:
    """Shows the sender's record in this group, or in private in all."""
    person, group = request.asker.id, request.asker.group

    async def screen() -> Screen:
        found = await request.services.records.statistics(request.asker)
        named = [person, found.partner.person if found.partner else None]
        roster = await request.presenter.roster(request.t, group.id if group else None, named)
        return stats_screen(roster, person, found, group is not None)

    request.reply(("stats", person), screen)


@command("history")
@button(buttons.ShowHistory, buttons.ShowMatches)
async def history(request: Request, pressed: buttons.ShowHistory | None = None) -> None:
    """Lists a page of the group's finished deals, or of its matches."""
    records, group, before = (
        request.services.records,
        request.group,
        pressed.before if pressed else 0,
    )
    roster_of = partial(request.presenter.roster, request.t, group.id)

    async def screen() -> Screen:
        if isinstance(pressed, buttons.ShowMatches):
            ended = await records.past_matches(group, before, ENTRIES_A_PAGE + 1)
            roster = await roster_of(person for table in ended for person in table.named)
            return matches_screen(roster, ended, group, first_page=not before)
        deals = await records.past_deals(group, before, ENTRIES_A_PAGE + 1)
        roster = await roster_of(owner for deal in deals for owner in deal.owners)
        return history_screen(roster, deals, group.time_zone, first_page=not before)

    request.reply("history", screen, in_place=True)


@button(buttons.ShowPastDeal)
async def past_deal(request: Request, pressed: buttons.ShowPastDeal) -> None:
    """Lays open a page of one of the group's finished deals."""
    table, deal = await request.services.records.past_deal(request.group, pressed.deal_id)
    roster = await request.presenter.roster(request.t, request.group.id, (), deal.owners)
    look_back = look_back_row(request.t, table.id, deal.number, request.links)
    name = deal_name(request.t, *table.numbering(deal.number))
    screen = past_deal_screen(roster, pressed.deal_id, name, deal.public, pressed.page, look_back)
    request.reply("history", screen, in_place=True)


@button(buttons.ShowScorecard, buttons.ShowMatchChart)
async def past_match(request: Request, pressed: buttons.ShowScorecard) -> None:
    """Shows an ended match's scorecard, or draws its running totals."""
    t, table = request.t, await request.services.records.past_match(request.group, pressed.table)
    roster = await request.presenter.roster(t, request.group.id, table.named)
    if isinstance(pressed, buttons.ShowMatchChart) and table.match:
        leaders = placings(table.match)[: len(COLOURS)]
        series = {p.scorer: [*accumulate((n or 0 for n in p.points), initial=0)] for p in leaders}
        request.reply(
            "chart", partial(asyncio.to_thread, chart_screen, roster, t("tab-match"), series)
        )
    elif card := scorecard(roster, request.group, table):
        back = Button(t("button-matches"), buttons.ShowMatches(0).data)
        screen = board_screen(card, [[*match_chart_row(t, table), back]])
        request.reply("history", screen, in_place=True)


async def _chart(request: Request, tab: str) -> Screen | None:
    tab, series = await request.services.records.running_totals(request.group, tab, len(COLOURS))
    if not series:
        return None
    named = (scorer.person for scorer in series)
    roster = await request.presenter.roster(request.t, request.group.id, named)
    return await asyncio.to_thread(chart_screen, roster, tab_title(request.t, tab), series)
