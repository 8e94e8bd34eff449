"""The life of a group's day: choosing its deals, scoring `hard` on them, and midnight."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from bot.background.tasks import Tasks
from bot.background.workers import BEHIND_EVERYTHING, BEHIND_TAPS, Workers
from bot.services.asker import Asker
from bot.services.shares import DAILY_DAYS, DAILY_DEALING, Shares
from bot.tables import Reason, Refusal
from bot.tables.dealer import Dealer
from bot.tables.registry import Registry
from bot.tables.table import house_rules
from bot.tables.timers import RETRY_SECONDS
from engine import daily
from storage import days
from storage.database import Database
from storage.days import Day, Stage
from storage.documents.group import Group
from storage.documents.table import Closing
from storage.errors import CommitFailed

log = logging.getLogger(__name__)
DEALING_SECONDS, PAR_SECONDS = 120, 900
TRIES_AT_PAR = 3
_LONGEST_SLEEP = 3600  # the wall clock may be set meanwhile


@dataclass
class Days:
    """Keeps one task for each day in play. Only `resume` and `told` are for a front end."""

    _database: Database
    _registry: Registry
    _dealer: Dealer
    _shares: Shares
    _tasks: Tasks
    _choosing: Workers = field(
        default_factory=lambda: Workers("the daily deals", DEALING_SECONDS, BEHIND_TAPS)
    )
    _scoring: Workers = field(
        default_factory=lambda: Workers("hard's daily score", PAR_SECONDS, BEHIND_EVERYTHING)
    )
    _dealing: dict[int, asyncio.Task[Reason | None]] = field(default_factory=dict)
    _on_ended: list[Callable[[Day], object]] = field(default_factory=list)

    async def resume(self, on_ended: Callable[[Day], object]) -> None:
        """Gives `on_ended` each day that is over, and again after a restart until it is `told`."""
        self._on_ended.append(on_ended)
        for day in await days.untold(self._database.reader):
            self._tasks.spawn(self._follow(day), f"day {day.id}")

    def told(self, day: Day) -> None:
        """Notes that the group has had the day's final standings."""
        self._database.writer.note(days.set_stage(day.id, Stage.TOLD))

    def today_in(self, group: Group) -> Day | None:
        """Returns the day in play, which keeps its end whatever becomes of the time zone."""
        day = self._dealer.days.of_group(group.id)
        return day if day and self._dealer.now() < day.ends_at else None

    def deal(self, asker: Asker, group: Group) -> asyncio.Future[Reason | None]:
        """Starts choosing today's deals, or refuses. The result is None, or why that failed."""
        if group.id not in self._dealing:
            give_back = self._shares.take(DAILY_DEALING, asker)
            task = self._dealing[group.id] = self._tasks.spawn(
                self._deal(asker, group), "daily deals"
            )
            task.add_done_callback(lambda _: self._dealing.pop(group.id))
            task.add_done_callback(lambda _: give_back())
        return asyncio.shield(self._dealing[group.id])

    async def _deal(self, asker: Asker, group: Group) -> Reason | None:
        dealer, last = self._dealer, await days.latest_of(self._database.reader, group.id)
        if last and last.date >= group.day_at(dealer.now()):
            return Reason.DAY_OVER  # and the time zone has since gone back
        try:
            self._shares.take(DAILY_DAYS, asker)  # each day also costs seconds of `hard`'s play
        except Refusal as refusal:
            return Reason(refusal.reason)
        rules, seed = house_rules(group.rules, group), dealer.rng.getrandbits(256)
        records = await self._choosing.in_turn(partial(daily.choose_deals, rules, seed))
        if records and not dealer.days.of_group(group.id):
            with suppress(CommitFailed):
                now = dealer.now()
                date, ends_at = group.day_at(now), group.midnight_after(now)
                day = await dealer.days.add(group.id, date, ends_at, records)
                self._tasks.spawn(self._follow(day), f"day {day.id}")
                return None
        return Reason.DAILY_NOT_DEALT

    async def _follow(self, day: Day) -> None:
        if day.stage is Stage.OPEN:
            par = self._tasks.spawn(self._work_out_par(day), f"day {day.id}: hard's score")
            while (left := day.ends_at - self._dealer.now()) > 0:  # noqa: ASYNC110
                await asyncio.sleep(min(left, _LONGEST_SLEEP))
            par.cancel()  # the standings are final at midnight, with `hard` or without
            await _until_stored(partial(self._end, day))
        for listener in self._on_ended:
            listener(day)

    async def _work_out_par(self, day: Day) -> None:
        for _ in range(TRIES_AT_PAR if day.par is None and not day.spans_an_upgrade else 0):
            records = await days.records_of(self._database.reader, day.id)
            if scores := await self._scoring.in_turn(partial(daily.hard_scores, records)):
                write = days.set_par(day.id, sum(scores))
                await _until_stored(partial(self._database.writer.commit, write))
                return
            await asyncio.sleep(RETRY_SECONDS)

    async def _end(self, day: Day) -> None:
        for table in [table.id for table in self._registry if table.day_id == day.id]:
            with suppress(Refusal):
                await self._registry.change(table, lambda s: s.changed(closed=Closing.EXPIRED))
        await self._dealer.days.end(day)


async def _until_stored(commit: Callable[[], Awaitable[None]]) -> None:
    while True:
        with suppress(CommitFailed):
            return await commit()
        await asyncio.sleep(RETRY_SECONDS)
