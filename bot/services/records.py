"""A group's scores and history, for whoever asks in its chat, and each person's own statistics."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from bot.services.asker import Asker
from bot.tables import DealView, Reason, Refusal, Scorer, Table
from bot.tables.kinds import table_from
from engine import RULE_SETS
from storage import deals, matches, reports, tables
from storage.database import Reader
from storage.deals import Summary
from storage.documents.group import Group
from storage.documents.table import Standing
from storage.matches import MatchRecord
from storage.reports import ALL_TIME, Ranked, RoleRecord

THIS_TABLE, TODAY, THIS_MONTH = "table", "today", "month"
"""With `ALL_TIME` and each `season_period`, these are the tabs of the scores."""


class Statistics(NamedTuple):
    """One person's record, in one group or in all."""

    roles: list[RoleRecord]
    partner: Ranked | None
    matches: MatchRecord
    games: set[str]


@dataclass(frozen=True)
class Records:
    """Reads finished play. Each list holds at most `most` rows."""

    _reader: Reader
    _now: Callable[[], float]

    def period_of(self, group: Group, tab: str) -> str:
        """Returns the stored name of the period that a tab ranks, or refuses an unknown tab."""
        day = group.day_at(self._now())
        named = {TODAY: day, THIS_MONTH: day[:7], THIS_TABLE: ALL_TIME}
        if tab not in (*named, ALL_TIME, *map(reports.season_period, range(1, group.season + 1))):
            raise Refusal(Reason.OUT_OF_DATE)
        return named.get(tab, tab)

    async def scores(
        self, group: Group, tab: str, skip: int, most: int
    ) -> tuple[Table | None, list[Ranked]]:
        """Returns the group's latest table if the tab is about it, and the tab's ranking."""
        period = self.period_of(group, tab)
        ranked = await reports.ranking(self._reader, group.id, period, skip, most)
        latest = await tables.latest_in(self._reader, group.id) if tab == THIS_TABLE else None
        return table_from(latest) if latest else None, ranked

    async def running_totals(
        self, group: Group, tab: str, most: int
    ) -> tuple[str, dict[Scorer, list[int]]]:
        """Returns the tab that there is to chart, and its leaders' totals over the latest deals."""
        table, ranked = await self.scores(group, tab, 0, most)
        if table and table.standings:
            leaders = table.leaders[:most]
            scored = await reports.latest_scores_at(self._reader, table.id)
        else:
            tab = ALL_TIME if tab == THIS_TABLE else tab
            leaders = [Standing(row.person, None, row.points) for row in ranked]
            period = self.period_of(group, tab)
            scored = await reports.latest_scores_in(self._reader, group.id, period)
        deal_ids = sorted({row.deal_id for row in scored})
        won = {(row.deal_id, Scorer.of(row.person, row.seat)): row.points for row in scored}
        series = {}
        for leader in leaders if deal_ids else ():
            scorer = Scorer(leader.person, leader.seat)
            gains = [won.get((deal_id, scorer), 0) for deal_id in deal_ids]
            series[scorer] = [*accumulate(gains, initial=leader.points - sum(gains))]
        return tab, series

    async def statistics(self, asker: Asker) -> Statistics:
        """Returns the asker's own record, in the group where they asked or else in all."""
        whose = self._reader, asker.id, asker.group.id if asker.group else None
        roles, partner = await reports.role_records(*whose), await reports.best_partner(*whose)
        games = {RULE_SETS[name].GAME for name in await reports.rule_sets_played(*whose)}
        return Statistics(roles, partner, await matches.record_of(*whose), games)

    async def past_deals(self, group: Group, before: int, most: int) -> list[Summary]:
        """Returns finished deals, newest first, from just below the id `before` unless it is 0."""
        found = await deals.recent(self._reader, group.id, before, most)
        return [deal._replace(table=deal.table and table_from(deal.table)) for deal in found]

    async def past_deal(self, group: Group, deal_id: int) -> tuple[Table, DealView]:
        """Returns one of the group's finished deals, with the table that it was played at."""
        if found := await deals.finished_in(self._reader, group.id, deal_id):
            table = table_from(found.table)
            return table, DealView.of(found.dealt, table)
        raise Refusal(Reason.OUT_OF_DATE)

    async def past_matches(self, group: Group, before: int, most: int) -> list[Table]:
        """Returns ended matches, newest first, from below the table `before` unless it is 0."""
        return [*map(table_from, await matches.recent(self._reader, group.id, before, most))]

    async def past_match(self, group: Group, table_id: int) -> Table:
        """Returns the table of one of the group's ended matches."""
        for table in await self.past_matches(group, table_id + 1, 1):
            if table.id == table_id:
                return table
        raise Refusal(Reason.OUT_OF_DATE)
