"""Game nights: booking one, changing it, and saying that one will come."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from bot.services.asker import Asker
from bot.services.members import Members
from bot.services.notices import Notices
from bot.services.shares import BOOKINGS, Shares
from bot.tables import Reason, Refusal
from bot.tables.line import MOST_IN_LINE
from bot.tables.match import LONGEST_MATCH
from bot.tables.seating import all_but
from bot.tables.table import DAY_SECONDS
from engine import RULE_SETS
from engine.moves import SEATS
from storage import bookings
from storage.database import Database
from storage.documents.booking import Booking, BookingPosting, BookingStage, Plan
from storage.documents.group import Group
from storage.notices import Notice, NoticeKind
from storage.writer import Receipt

log = logging.getLogger(__name__)
MOST_COMING = len(SEATS) + MOST_IN_LINE
DAYS_AHEAD = 7


@dataclass
class Bookings:
    """Keeps each group's one booking. `listeners` get each new state of one, once it is stored."""

    _database: Database
    _members: Members
    _shares: Shares
    _notices: Notices
    now: Callable[[], float]
    listeners: list[Callable[[Booking], object]] = field(default_factory=list)
    locks: dict[int, asyncio.Lock] = field(default_factory=lambda: defaultdict(asyncio.Lock))
    """Whoever changes a group's booking holds its lock."""
    _of_groups: dict[int, Booking] = field(default_factory=dict)
    _postings: dict[int, BookingPosting] = field(default_factory=dict)

    async def load(self) -> None:
        """Reads what the last run left."""
        for booking, posting in await bookings.load_all(self._database.reader):
            self._of_groups[booking.group_id] = booking
            self._postings[booking.group_id] = posting

    def all(self) -> list[Booking]:
        """Returns every group's latest booking."""
        return [*self._of_groups.values()]

    def recent(self) -> list[Booking]:
        """Returns the bookings whose messages may yet be out of date: ahead, or a day old."""
        since = self.now() - DAY_SECONDS
        return [each for each in self.all() if each.stands or each.plan.starts_at > since]

    def of(self, group_id: int) -> Booking | None:
        """Returns the group's latest booking, which may be over."""
        return self._of_groups.get(group_id)

    def posting(self, group_id: int) -> BookingPosting:
        """Returns what the group's chat shows of its booking."""
        return self._postings.get(group_id, BookingPosting())

    def note_posting(self, group_id: int, posting: BookingPosting) -> None:
        """Notes what the group's chat now shows."""
        self._postings[group_id] = posting
        self._database.writer.note(bookings.save_posting(group_id, posting))

    async def book(self, asker: Asker, group: Group, plan: Plan, topic: int | None) -> Booking:
        """Books the group's next game, to which the asker is then coming."""
        async with self.locks[group.id]:
            last = self.of(group.id)
            if last and last.stands:
                raise Refusal(Reason.ALREADY_BOOKED)
            self._check(asker, plan)
            number = last.number + 1 if last else 1
            booking = Booking(group.id, number, plan, asker.id, topic, coming=(asker.id,))
            return await self.store(booking, receipts=asker.receipts)

    async def to_change(self, asker: Asker, group: Group, number: int) -> Booking:
        """Returns the booking, if it stands, to its maker or an admin."""
        if self._standing(group.id, number).maker != asker.id:
            try:
                await self._members.check_admin(asker, group)
            except Refusal as refusal:
                is_no_admin = refusal.reason is Reason.ADMINS_ONLY
                raise Refusal(Reason.MAKER_ONLY if is_no_admin else refusal.reason) from None
        return self._standing(group.id, number)

    async def change(self, asker: Asker, group: Group, number: int, plan: Plan) -> Booking:
        """Changes the plan for its maker or an admin, and tells the others who were coming."""
        await self.to_change(asker, group, number)
        async with self.locks[group.id]:
            old = self._standing(group.id, number)
            if plan == old.plan:
                return old
            self._check(asker, plan)
            same_hour = plan.starts_at == old.plan.starts_at
            new = replace(
                old,
                plan=plan,
                stage=old.stage if same_hour else BookingStage.PLANNED,
                coming=old.coming if old.is_ahead else (),
                announcements=old.announcements + 1,
            )
            return await self.store(new, _to_others(new, asker, NoticeKind.CHANGED), asker.receipts)

    async def cancel(self, asker: Asker, group: Group, number: int) -> Booking:
        """Cancels the game, and every later week's, for its maker or an admin."""
        await self.to_change(asker, group, number)
        async with self.locks[group.id]:
            old = self._standing(group.id, number)
            owed = _to_others(old, asker, NoticeKind.CANCELLED) if old.is_ahead else []
            new = replace(old, stage=BookingStage.CANCELLED, coming=())
            return await self.store(new, owed, asker.receipts)

    async def answer(self, asker: Asker, group_id: int, number: int, *, coming: bool) -> Booking:
        """Notes whether the asker will come. Only in the group itself can they say yes."""
        self._standing(group_id, number)
        if coming and not asker.is_in(group_id):
            raise Refusal(Reason.NOT_A_MEMBER)
        async with self.locks[group_id]:
            old = self._standing(group_id, number)
            if not old.is_ahead:
                raise Refusal(Reason.BOOKING_OVER)
            if coming == (asker.id in old.coming):
                return old
            if coming and len(old.coming) >= MOST_COMING:
                raise Refusal(Reason.BOOKING_FULL)
            people = (*old.coming, asker.id) if coming else all_but(old.coming, asker.id)
            return await self.store(replace(old, coming=people), receipts=asker.receipts)

    async def forget(self, person: int, only_in: Group | None = None) -> None:
        """Takes someone off the bookings of every group, or of one that they have left."""
        for group_id in [only_in.id] if only_in else [*self._of_groups]:
            if (seen := self.of(group_id)) and person in (seen.maker, *seen.coming):
                async with self.locks[group_id]:
                    old = self._of_groups[group_id]
                    maker = None if old.maker == person else old.maker
                    await self.store(replace(old, maker=maker, coming=all_but(old.coming, person)))

    async def follow_upgrade(self, group: Group, latecomer: Group | None) -> None:
        """Has a booking shown in the supergroup, and takes over any made there meanwhile."""
        async with self.locks[group.id]:
            own, stray = self.of(group.id), self.of(latecomer.id) if latecomer else None
            if stray and stray.stands:
                await self.store(replace(stray, stage=BookingStage.CANCELLED, coming=()))
                if not (own and own.stands):
                    number = max(own.number + 1 if own else 0, stray.number)
                    own = replace(stray, group_id=group.id, number=number)
            if own and own.stands:
                await self.store(own)

    async def store(
        self, booking: Booking, owed: Sequence[Notice] = (), receipts: Sequence[Receipt] = ()
    ) -> Booking:
        """Commits a booking with the notices that it causes. The caller holds its lock."""
        writes = bookings.save(booking), *self._notices.writes_for(owed)
        stored = self._database.writer.commit(*writes, *receipts)
        try:
            await asyncio.shield(stored)
        finally:  # a caller that is cancelled keeps the lock until memory equals the disk
            await asyncio.wait([stored])
            if stored.exception() is None:
                self.adopt(booking, owed)
        return booking

    def adopt(self, booking: Booking, owed: Sequence[Notice]) -> None:
        """Announces a booking and its notices, once they are stored."""
        old, self._of_groups[booking.group_id] = self.of(booking.group_id), booking
        if old is None or old.stage is not booking.stage:
            log.info("group %d: booking %d is %s", booking.group_id, booking.number, booking.stage)
        for listener in self.listeners:
            listener(booking)
        self._notices.hand_over(owed)

    def _standing(self, group_id: int, number: int) -> Booking:
        booking = self.of(group_id)
        if not (booking and booking.number == number and booking.stands):
            raise Refusal(Reason.BOOKING_OVER)
        return booking

    def _check(self, asker: Asker, plan: Plan) -> None:
        if plan.rules not in RULE_SETS:
            raise Refusal(Reason.OUT_OF_DATE)
        if plan.length is not None and not 1 <= plan.length <= LONGEST_MATCH:
            raise Refusal(Reason.MATCH_LENGTH)
        if not 0 < plan.starts_at - self.now() <= (DAYS_AHEAD + 1) * DAY_SECONDS + 3600:
            raise Refusal(Reason.BOOKING_TIME)
        self._shares.take(BOOKINGS, asker)


def _to_others(booking: Booking, asker: Asker, kind: NoticeKind) -> list[Notice]:
    return [Notice(each, booking.group_id, kind) for each in all_but(booking.coming, asker.id)]
