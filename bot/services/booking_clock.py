"""What a booking does by itself: it reminds, opens its table, and moves on to the next week."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field, replace

from bot.background.tasks import Tasks
from bot.services.asker import Asker
from bot.services.bookings import Bookings
from bot.services.members import Members
from bot.services.notices import Notices
from bot.services.opener import Opener
from bot.tables import Refusal, match
from bot.tables.kinds import GroupTable
from bot.tables.live_table import LiveTable
from bot.tables.registry import Registry
from bot.tables.table import DAY_SECONDS, IDLE_SECONDS, TableState
from engine.moves import SEATS
from storage import bookings, tables
from storage.documents.booking import Booking
from storage.documents.booking import BookingStage as Stage
from storage.documents.table import Closing
from storage.errors import CommitFailed
from storage.notices import Notice, NoticeKind
from storage.people import People

REMINDER_MINUTES = 15
LATEST_OPENING = 3600  # after the hour, if the bot was down or full until then
MOST_UNATTENDED = 3
RETRY_SECONDS, LONGEST_SLEEP = 15, 60  # the wall clock may be set meanwhile
# How long after the hour each stage ends.
_ENDS = {
    Stage.DISTANT: -DAY_SECONDS,
    Stage.PLANNED: -60 * REMINDER_MINUTES,
    Stage.REMINDED: 0,
    Stage.OPENED: LATEST_OPENING + 600,
    Stage.TABLE_TAKEN: LATEST_OPENING + 600,
}


@dataclass
class BookingClock:
    """Keeps one waiting task for each booking that has a step ahead. A late step is still taken."""

    _bookings: Bookings
    _registry: Registry
    _opener: Opener
    _members: Members
    _people: People
    _notices: Notices
    _tasks: Tasks
    _waits: dict[int, asyncio.Task[None]] = field(default_factory=dict)

    def start(self) -> None:
        """Follows the stored bookings, and every later change."""
        self._bookings.listeners.append(self._follow)
        for booking in self._bookings.all():
            self._follow(booking)

    def _follow(self, booking: Booking) -> None:
        # A wait is in the midst of a step only while it holds the lock, and so made this change.
        if wait := self._waits.pop(booking.group_id, None):
            wait.cancel()
        if booking.stage in _ENDS:
            name = f"group {booking.group_id}: its booking"
            self._waits[booking.group_id] = self._tasks.spawn(self._wait(booking), name)

    async def _wait(self, booking: Booking) -> None:
        due = booking.plan.starts_at + _ENDS[booking.stage]
        while (left := due - self._bookings.now()) > 0:  # noqa: ASYNC110
            await asyncio.sleep(min(left, max(LONGEST_SLEEP, left / 24)))
        while True:
            with suppress(Refusal, CommitFailed):
                async with self._bookings.locks[booking.group_id]:
                    return await self._step(booking)
            await asyncio.sleep(RETRY_SECONDS)

    async def _step(self, booking: Booking) -> None:
        store, late = self._bookings.store, self._bookings.now() - booking.plan.starts_at
        if not self._members.allows(self._registry.dealer.groups[booking.group_id].chat_id):
            await store(replace(booking, stage=Stage.CANCELLED, coming=()))
        elif booking.has_begun:
            await store(await self._wound_up(booking))
        elif late > LATEST_OPENING:
            await store(self._next_week(booking, unless_once=Stage.MISSED))
        elif late >= 0:
            await self._open(booking)
        elif booking.stage is Stage.DISTANT:
            announcements = booking.announcements + 1
            await store(replace(booking, stage=Stage.PLANNED, announcements=announcements))
        else:
            owed = [Notice(each, booking.group_id, NoticeKind.REMINDER) for each in booking.coming]
            await store(replace(booking, stage=Stage.REMINDED), owed)

    async def _open(self, booking: Booking) -> None:
        group, plan = self._registry.dealer.groups[booking.group_id], booking.plan
        if (live := self._registry.owned_by(group.id)) and await self._stays_open(live):
            absent = (each for each in booking.coming if not live.view.table.expects(each))
            owed = [Notice(each, group.id, NoticeKind.TABLE_TAKEN) for each in absent]
            await self._bookings.store(replace(booking, stage=Stage.TABLE_TAKEN), owed)
            return
        people = [await self._people.get(each) for each in booking.coming]
        waiting = tuple(person.id for person in people if person.reachable)
        invited = tuple(person.id for person in people if not person.reachable)

        def start(state: TableState) -> TableState:
            state = state.changed(waiting=waiting, booked=waiting[: len(SEATS)], invited=invited)
            return match.with_length(state, plan.length)

        maker = await self._people.get(booking.maker) if booking.maker else None
        opened = replace(booking, stage=Stage.OPENED)
        owed = await self._notices.for_subscribers(group.id, but=booking.coming)
        table = GroupTable.new(group, plan.rules, booking.topic)
        writes = bookings.save(opened), *self._notices.writes_for(owed)
        await self._opener.open(Asker(maker, group), table, start, *writes)
        self._bookings.adopt(opened, owed)

    async def _stays_open(self, live: LiveTable) -> bool:
        """Closes a table that was merely left open, with no deal or match to finish."""

        def closed_if_left(state: TableState) -> TableState:
            is_idle = self._bookings.now() - state.active_at >= IDLE_SECONDS
            is_left = is_idle and not (state.playing or state.table.in_match)
            return state.changed(closed=Closing.EXPIRED) if is_left else state

        return not (await live.change(closed_if_left)).table.closed

    async def _wound_up(self, booking: Booking) -> Booking:
        unattended = 0 if await self._was_attended(booking) else booking.unattended + 1
        if unattended >= MOST_UNATTENDED:
            return replace(booking, stage=Stage.STOPPED, coming=())
        return self._next_week(replace(booking, unattended=unattended), unless_once=Stage.OVER)

    async def _was_attended(self, booking: Booking) -> bool:
        """Whether anyone has sat or played at the group's table since the hour."""
        live = self._registry.owned_by(booking.group_id)
        table = await tables.latest_in(self._registry.database.reader, booking.group_id)
        if table is None or not (table.deals or any(table.seats)):
            return False
        return (live.state.active_at if live else table.touched_at) >= booking.plan.starts_at

    def _next_week(self, booking: Booking, unless_once: Stage) -> Booking:
        if not booking.plan.weekly:
            return replace(booking, stage=unless_once, coming=())
        plan = booking.plan.a_week_on()
        while plan.starts_at + LATEST_OPENING < self._bookings.now():
            plan = plan.a_week_on()
        return replace(booking, plan=plan, stage=Stage.DISTANT, coming=())
