"""Putting the services together over a database, and stopping them."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from itertools import count
from random import Random
from typing import NamedTuple

from bot.background.tasks import Tasks
from bot.load import Load
from bot.services.booking_clock import BookingClock
from bot.services.bookings import Bookings
from bot.services.carry_over import CarryOver
from bot.services.daily.day import Days
from bot.services.daily.tries import DailyDeals
from bot.services.friends import Friends
from bot.services.groups import GroupChats
from bot.services.last_asked import LastAsked
from bot.services.members import LookUp, Members
from bot.services.notices import Notices
from bot.services.opener import Opener
from bot.services.people import Profiles
from bot.services.photos import FetchPhoto, Photos, no_photo
from bot.services.play import Play
from bot.services.records import Records
from bot.services.rematches import Rematches
from bot.services.replays import Replays
from bot.services.seats import Seats
from bot.services.shares import Shares
from bot.services.watching import Watching
from bot.tables.clock import Reachability
from bot.tables.computers import Computers, search_workers
from bot.tables.dealer import Dealer, Shuffle
from bot.tables.pass_times import PassTimes
from bot.tables.registry import Registry
from bot.tables.timers import TableTimers
from storage import days as stored_days
from storage.database import Database
from storage.days import OpenDays
from storage.groups import Groups
from storage.inbox import Inbox
from storage.people import People
from storage.postings import Postings


class Hosting(NamedTuple):
    """What the services need of the host's settings."""

    secret: str
    allowed_chats: frozenset[int]
    max_tables: int
    move_delay: float


@dataclass(frozen=True)
class Services:
    """Everything that a front end can ask for, and where the chat keeps its own state."""

    tables: Watching
    seats: Seats
    rematches: Rematches
    friends: Friends
    bookings: Bookings
    notices: Notices
    play: Play
    daily: DailyDeals
    replays: Replays
    records: Records
    people: Profiles
    photos: Photos
    last_asked: LastAsked
    groups: GroupChats
    inbox: Inbox
    postings: Postings
    _registry: Registry
    _booking_clock: BookingClock
    _tasks: Tasks

    def resume(self) -> None:
        """Wakes the stored tables and bookings. Call it once the front ends are listening."""
        self._tasks.spawn(self._registry.wake_all(), "resuming the tables")
        self._booking_clock.start()

    async def stop(self) -> None:
        """Stops every clock, computer and worker's job."""
        await self._tasks.stop()


@asynccontextmanager
async def open_services(
    database: Database,
    settings: Hosting,
    reachability: Reachability,
    look_up: LookUp,
    load: Load,
    now: Callable[[], float],
    shuffle: Shuffle,
    rng: Random,
    fetch_photo: FetchPhoto = no_photo,
) -> AsyncIterator[Services]:
    """Yields the services, with each stored table asleep until it is asked for or resumed."""
    people, groups, tasks = await People.open(database), await Groups.open(database), Tasks()
    dealer = Dealer(groups, await OpenDays.open(database), shuffle, now, rng)
    computers = Computers(search_workers(), load, tasks, rng, settings.move_delay)
    pass_times, postings = PassTimes(rng), Postings(database.writer)
    make_timers = partial(TableTimers, computers, pass_times, reachability, dealer)
    registry = Registry(database, dealer, make_timers, paced=settings.move_delay > 0)
    ids = count(await database.reader.last_id("tables") + 1)
    shares = Shares(registry, load)
    opener = Opener(registry, shares, settings.max_tables, ids)
    members = Members(groups, shares, settings.allowed_chats, look_up, now)
    watching, days = (
        Watching(registry, members, shares),
        Days(database, registry, dealer, shares, tasks),
    )
    photos = Photos(fetch_photo, people, shares, tasks)
    for person, group_id in await stored_days.known_members(database.reader):
        if members.allows(groups[group_id].chat_id):
            shares.note_member(person)
    await people.preload({person for table in await registry.restore() for person in table.named})
    await postings.load(database.reader)
    notices = Notices(database, now)
    bookings = Bookings(database, members, shares, notices, now)
    await bookings.load()
    carry_over = CarryOver(database.reader, members, people, now)
    try:
        yield Services(
            watching,
            Seats(registry, opener, dealer, members, shares, notices, bookings, carry_over),
            Rematches(registry, opener, members, carry_over),
            Friends(registry, opener, members, shares),
            bookings,
            notices,
            Play(registry, dealer, shares),
            DailyDeals(days, database, registry, opener, dealer, members, settings.secret),
            Replays(database.reader, dealer.days, members, shares, tasks),
            Records(database.reader, now),
            Profiles(people, registry, watching, bookings, photos),
            photos,
            LastAsked(now),
            GroupChats(groups, registry, watching, members, notices, bookings),
            Inbox(database),
            postings,
            registry,
            BookingClock(bookings, registry, opener, members, people, notices, tasks),
            tasks,
        )
    finally:
        await tasks.stop()
        computers.workers.close()
