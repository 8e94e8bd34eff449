"""A group's daily deals: dealing them, each person's one try, and the end of the day."""

import asyncio
import hmac
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from random import Random

from bot.load import Load
from bot.tables.dealer import house_rules
from bot.tables.refusals import Reason, Refusal
from bot.tables.search_pool import BEHIND_EVERYTHING, BEHIND_TAPS, WorkQueue
from bot.tables.service import Tables
from bot.tables.timers import RETRY_SECONDS
from bot.tables.views import TableView
from bot.tasks import Tasks
from engine import daily
from storage import days
from storage.database import Database
from storage.days import Day, OpenDays, Stage
from storage.documents.group import Group
from storage.documents.person import Person
from storage.errors import CommitFailed

log = logging.getLogger(__name__)

MOST_BEING_DEALT = 8
DEALING_SECONDS = 120
TRIES_AT_PAR = 3
_LONGEST_SLEEP = 3600  # the wall clock may be set meanwhile


class Days:
    def __init__(
        self,
        database: Database,
        open_days: OpenDays,
        tables: Tables,
        load: Load,
        tasks: Tasks,
        secret: str,
        now: Callable[[], float],
        rng: Random,
    ) -> None:
        """`secret` keys the marks of who has had a try, and is not in the database."""
        self._database = database
        self._open = open_days
        self._tables = tables
        self._load = load
        self._tasks = tasks
        self._key = hmac.digest(b"daily tries", secret.encode(), "sha256")
        self._now = now
        self._rng = rng
        self._dealing: dict[int, asyncio.Task[Reason | None]] = {}
        self._dealer, self._par = WorkQueue(BEHIND_TAPS), WorkQueue(BEHIND_EVERYTHING)
        self._on_ended: Callable[[Day], object] = lambda day: None

    async def resume(self, on_ended: Callable[[Day], object]) -> None:
        """`on_ended` gets each day that is over, and again after a restart until it is `told`."""
        self._on_ended = on_ended
        for day in await days.untold(self._database.reader):
            self._tasks.spawn(self._follow(day), f"day {day.id}")

    def told(self, day: Day) -> None:
        self._database.writer.note(days.set_stage(day.id, Stage.TOLD))

    def date_in(self, group: Group) -> str:
        """A day that has begun keeps its date and its end, whatever becomes of the time zone."""
        day = self._current(group)
        return day.date if day else group.day_at(self._now())

    def dealing(self, group: Group) -> asyncio.Future[Reason | None] | None:
        """None if today's deals are there. Otherwise they are chosen now, or it is said why not."""
        if self._current(group):
            return None
        if group.id not in self._dealing:
            if len(self._dealing) >= MOST_BEING_DEALT or self._load.behind:
                raise Refusal(Reason.SERVER_BUSY)
            task = self._dealing[group.id] = self._tasks.spawn(self._deal(group), "daily deals")
            task.add_done_callback(lambda _: self._dealing.pop(group.id))
        return asyncio.shield(self._dealing[group.id])

    async def play(self, group: Group, person: Person) -> TableView | None:
        """The person's table, with a deal in play. None if they have played all the deals."""
        if (day := self._current(group)) is None:
            raise Refusal(Reason.DAY_OVER)
        mark = hmac.digest(self._key, f"{day.id} {person.telegram_id}".encode(), "sha256")
        reader, tables = self._database.reader, self._tables
        entries = await days.entries(reader, day.id, person.id)
        try:
            if not (entries or await days.has_tried(reader, day.id, mark)):
                return await tables.start_daily(day, person.id, days.enter(day, person.id, mark))
            if view := tables.daily_of(person.id, day.id):
                if view.playing and view.table.paused:
                    return await tables.set_paused(view.id, person.id, False)
                return view if view.playing else await tables.deal(view.id, person.id)
        except Refusal as refusal:
            if refusal.reason in (Reason.TABLE_OPEN, Reason.DEAL_IN_PROGRESS):  # asked twice
                return tables.daily_of(person.id, day.id)
            raise
        if any(entry.finished for entry in entries):
            return None
        raise Refusal(Reason.DAILY_TRIED)

    def _current(self, group: Group) -> Day | None:
        day = self._open.of_group(group.id)
        return day if day and self._now() < day.ends_at else None

    async def _deal(self, group: Group) -> Reason | None:
        if await days.between(self._database.reader, group.id, group.day_at(self._now())):
            return Reason.DAY_OVER  # and the time zone has since gone back
        rules, seed = house_rules(group.rules, group), self._rng.getrandbits(256)
        records = await self._dealer.run(partial(daily.choose_deals, rules, seed), DEALING_SECONDS)
        if records and not self._open.of_group(group.id):
            with suppress(CommitFailed):
                now = self._now()
                date, ends_at = group.day_at(now), group.midnight_after(now)
                day = await self._open.add(group.id, date, ends_at, records)
                self._tasks.spawn(self._follow(day), f"day {day.id}")
                return None
        return Reason.DAILY_NOT_DEALT

    async def _follow(self, day: Day) -> None:
        await asyncio.gather(self._work_out_par(day), self._end(day))
        self._on_ended(day)

    async def _work_out_par(self, day: Day) -> None:
        """It has no time limit, so a busy server only makes it later."""
        for _ in range(TRIES_AT_PAR if day.par is None else 0):
            records = await days.records_of(self._database.reader, day.id)
            if scores := await self._par.run(partial(daily.hard_scores, records)):
                write = days.set_par(day.id, sum(scores))
                await _until_stored(partial(self._database.writer.commit, write))
                return
            log.warning("day %d: the hard player's score could not be worked out", day.id)
            await asyncio.sleep(RETRY_SECONDS)

    async def _end(self, day: Day) -> None:
        if day.stage is Stage.OPEN:
            while (left := day.ends_at - self._now()) > 0:  # noqa: ASYNC110
                await asyncio.sleep(min(left, _LONGEST_SLEEP))
            await _until_stored(partial(self._tables.close_daily, day.id))
            await _until_stored(partial(self._open.end, day))


async def _until_stored(commit: Callable[[], Awaitable[None]]) -> None:
    while True:
        with suppress(CommitFailed):
            return await commit()
        await asyncio.sleep(RETRY_SECONDS)
