"""Booked games, through the game server alone."""

import asyncio
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.services.bookings import MOST_COMING
from bot.services.members import Membership
from bot.services.values import BookingStage, NoticeKind, Plan
from bot.tables import Reason
from tests.support.disk import full_disk
from tests.support.server import ANN, BO, CY, FLO, GUS, PEOPLE, asker
from tests.support.virtual_time import wall_clock
from tests.tables.test_invariants import refused

HOUR, WEEK = 3600, 7 * 86400


def tomorrow(group, **more):
    day = date.fromisoformat(group.day_at(wall_clock())) + timedelta(1)
    return Plan(day, time(20), group.time_zone, "guizi", **more)


async def booked(server, coming=(), **more):
    group = await server.group()
    booking = await server.bookings.book(
        asker(ANN, group=group), group, tomorrow(group, **more), None
    )
    for person in coming:
        await server.bookings.answer(asker(person, group=group), group.id, 1, coming=True)
    return group, booking.plan.starts_at


async def until(moment):
    await asyncio.sleep(moment - wall_clock())


def told(server, kind):
    return [notice.person for notice in server.notices if notice.kind is kind]


async def test_one_reminder_then_seats_kept_for_five_minutes_and_a_line(server):
    group, hour = await booked(server, PEOPLE[1:7], length=4)
    await until(hour - 16 * 60)
    assert server.notices == []
    await until(hour - 60)
    await server.restart()
    assert (told(server, NoticeKind.REMINDER), len(server.tables)) == ([*PEOPLE[:7]], 0)
    await until(hour + 290)
    view = server.tables.in_group(group.id)
    assert (view.table.people, [*view.offers], view.table.match.length) == ({}, [*PEOPLE[:5]], 4)
    with refused(Reason.ALREADY_WAITING):
        await server.seats.sit(asker(FLO), view.id)
    for person in PEOPLE[:4]:
        await server.seats.sit(asker(person), view.id)
    await until(hour + 310)
    view = await server.seats.sit(asker(FLO), view.id)
    assert (view.playing.owners, view.table.waiting) == ((*PEOPLE[:4], FLO), (GUS,))


async def test_fill_waits_a_minute_for_a_booked_seat_and_deals_nobody_who_did_not_sit(server):
    group, hour = await booked(server, [BO])
    await until(hour + 1)
    table = server.tables.in_group(group.id).id
    assert not (await server.seats.deal(asker(ANN), table)).playing
    await asyncio.sleep(61)
    assert server.tables.view(table).playing.owners == (ANN, None, None, None, None)


@pytest.mark.parametrize(("late", "stage"), [(HOUR - 60, "opened"), (HOUR + 60, "missed")])
async def test_downtime_across_the_hour_opens_late_or_says_that_it_was_missed(server, late, stage):
    group, hour = await booked(server)
    await server.stop()
    await until(hour + late)
    await server.start()
    await server.restart()
    assert (server.bookings.of(group.id).stage, len(server.tables)) == (stage, stage == "opened")
    assert server.notices == []


async def test_a_full_disk_at_the_hour_only_delays_it(server):
    group, hour = await booked(server)
    await until(hour - 1)
    with full_disk():
        await asyncio.sleep(60)
    assert (server.bookings.of(group.id).stage, len(server.tables)) == (BookingStage.REMINDED, 0)
    await asyncio.sleep(20)
    assert len(server.tables) == 1


async def test_with_a_game_running_they_are_offered_the_line(server):
    group, hour = await booked(server, [BO])
    table = (await server.seats.open(asker(BO), group, "guizi", None)).id
    await server.seats.deal(asker(BO), table)
    await until(hour + 1)
    assert (told(server, NoticeKind.TABLE_TAKEN), server.tables.in_group(group.id).id) == (
        [ANN],
        table,
    )
    assert server.tables.view(table).table.waiting == ()


async def test_a_lobby_that_was_merely_left_open_makes_way(server):
    group, hour = await booked(server)
    await server.groups.save(replace(group, settings=replace(group.settings, lobby_seconds=None)))
    await server.seats.open(asker(BO), server.groups[group.id], "baohuang", None)
    await until(hour + 1)
    assert server.tables.in_group(group.id).table.rules == "guizi"


async def test_a_weekly_game_stops_after_three_weeks_running_with_nobody(server):
    group, hour = await booked(server, weekly=True)
    for week in range(6):
        await until(hour + week * WEEK + 10)
        view = server.tables.in_group(group.id)
        assert [*view.offers] == [ANN] * (week == 0)
        if week == 2:
            await server.seats.sit(asker(CY), view.id)
    await asyncio.sleep(2 * HOUR)
    assert server.bookings.of(group.id).stage is BookingStage.STOPPED
    await until(hour + 6 * WEEK + 10)
    assert len(server.tables) == 0


async def test_weeks_of_downtime_are_skipped_and_not_held_against_it(server):
    group, hour = await booked(server, weekly=True)
    await server.stop()
    await until(hour + 4 * WEEK + 2 * HOUR)
    await server.start()
    booking = server.bookings.of(group.id)
    assert (booking.plan.starts_at, booking.unattended) == (hour + 5 * WEEK, 0)


@pytest.mark.parametrize(
    ("day", "hour", "then", "gained"),
    [
        (date(2027, 3, 21), time(20), "20:00", -HOUR),
        (date(2027, 10, 24), time(20), "20:00", HOUR),
        (date(2027, 3, 21), time(2, 30), "03:30", 0),  # an hour that the night does not have
    ],
)
def test_a_weekly_game_keeps_its_hour_across_daylight_saving(day, hour, then, gained):
    plan = Plan(day, hour, "Europe/Berlin", "guizi", weekly=True)
    following = plan.a_week_on()
    shown = datetime.fromtimestamp(following.starts_at, ZoneInfo("Europe/Berlin"))
    assert (f"{shown:%H:%M}", following.starts_at - plan.starts_at) == (then, WEEK + gained)
    assert following.a_week_on().hour == hour


async def test_only_its_maker_or_an_admin_changes_or_cancels_it(server):
    group, hour = await booked(server, [BO, CY])
    later = replace(tomorrow(group), hour=time(21))
    with refused(Reason.MAKER_ONLY):
        await server.bookings.change(asker(BO), group, 1, later)
    with refused(Reason.MAKER_ONLY):
        await server.bookings.cancel(asker(BO), group, 1)
    await server.bookings.change(asker(ANN), group, 1, later)
    await until(hour + 60)
    assert (told(server, NoticeKind.CHANGED), len(server.tables)) == ([BO, CY], 0)
    server.memberships[CY] = Membership.ADMIN
    await server.bookings.cancel(asker(CY), group, 1)
    await until(hour + HOUR + 60)
    assert (told(server, NoticeKind.CANCELLED), len(server.tables)) == ([ANN, BO], 0)


async def test_its_limits(server):
    group, _ = await booked(server, range(100, 99 + MOST_COMING))
    with refused(Reason.BOOKING_FULL):
        await server.bookings.answer(asker(BO, group=group), group.id, 1, coming=True)
    with refused(Reason.NOT_A_MEMBER):
        await server.bookings.answer(asker(BO), group.id, 1, coming=True)
    with refused(Reason.ALREADY_BOOKED):
        await server.bookings.book(asker(BO), group, tomorrow(group), None)
    for days in (-2, 9):
        plan = replace(tomorrow(group), day=tomorrow(group).day + timedelta(days))
        with refused(Reason.BOOKING_TIME):
            await server.bookings.change(asker(ANN), group, 1, plan)
    for minute in range(1, 10):
        await server.bookings.change(
            asker(ANN), group, 1, replace(tomorrow(group), hour=time(20, minute))
        )
    with refused(Reason.TOO_OFTEN):
        await server.bookings.change(asker(ANN), group, 1, tomorrow(group))


async def test_erasing_takes_the_maker_off_and_the_game_goes_ahead_for_the_rest(server):
    group, hour = await booked(server, [BO])
    await server.services.people.erase(asker(ANN))
    await server.restart()
    booking = server.bookings.of(group.id)
    assert (booking.maker, booking.coming) == (None, (BO,))
    await until(hour + 1)
    assert [*server.tables.in_group(group.id).offers] == [BO]


async def test_notify_stands_but_tells_at_most_once_in_three_hours(server):
    group = await server.group()
    await server.services.notices.subscribe(asker(BO), group.id, wanted=True)
    for pause, in_all in ((0, 1), (2 * HOUR, 1), (HOUR + 60, 2)):
        await asyncio.sleep(pause)
        await server.restart()
        view = await server.seats.open(asker(ANN), group, "guizi", None)
        await server.seats.leave(asker(ANN), view.id)
        assert told(server, NoticeKind.OPENED) == [BO] * in_all
