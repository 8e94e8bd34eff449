"""Booking a game in the chat, and being called to one."""

import asyncio

from tests.support.club import everything, last, newest_with, until
from tests.support.people import ASIDE, prompt_of
from tests.support.virtual_time import wall_clock

DAY = 86400
MADE_UP = [
    "bk:plan:0:0:guizi:0:0:0",
    "bb:plan:999999999:0:guizi:0:0:0",
    "bb:plan:739996:1440:guizi:0:0:0",
    "bk:hour:739996:0:poker:0:0:0",
    "br",
    "f:abc",
]


async def book(club, person, group, *more, asked="/book"):
    """Books tomorrow at eight, and returns the message and the moment."""
    await club.say(person, group, asked)
    for label in ("Tomorrow", "20:00", *more, "Book it"):
        await club.press(person, group, label, wait=4)
    message = newest_with(group, "I'm coming")
    return message, hour_of(message)


def hour_of(message):
    (entity,) = [each for each in message.entities if each["type"] == "date_time"]
    return entity["unix_time"]


async def sleep_until(club, moment):
    """The bot is stopped meanwhile, as a day of polling would take a while even in virtual time."""
    await club.stop()
    await asyncio.sleep(moment - wall_clock())
    await club.start()
    await asyncio.sleep(10)


async def test_one_message_one_reminder_and_one_tap_each_to_sit(club):
    ann, bo = people = await club.people(2)
    (cy,) = await club.people(1, ["Cy"], started=False)
    group = club.group([*people, cy])
    message, hour = await book(
        club, bo, group, "Minghuang ▾", "Weihai", "Casual ▾", "8 deals", asked="约局"
    )
    assert (hour % DAY, group.bot_messages[-1:]) == (12 * 3600, [message])
    assert "20:00 (Shanghai)\nWeihai · 8 deals" in message.text
    assert not any(
        "Book it" in button.text for each in group.bot_messages for button in each.buttons
    )
    await club.press(ann, group, "I'm coming")
    cy.open_link((await club.press(cy, group, "I'm coming")).url)
    await asyncio.sleep(5)
    assert "Coming (3): Bo, Ann, Cy" in message.text

    await sleep_until(club, hour - 600)
    await club.restart()
    await club.press(ann, ann.chat, "can't come")
    assert [everything(each.chat).count("starts soon") for each in (ann, bo, cy)] == [1, 1, 1]
    assert hour_of(last(cy.chat)) == hour
    await sleep_until(club, hour + 120)
    assert "offered to Bo, Cy, who must accept within 5 min" in last(group).text
    assert "The table is open" in message.text
    for person in (bo, cy):
        assert all(ASIDE.search(button.text) for button in last(person.chat).buttons)
        await club.press(person, person.chat, "Sit at the table")
    await club.press(bo, group, "Fill")
    assert ("Deal 1 of 8" in last(cy.chat).text, prompt_of(ann)) == (True, None)


async def test_it_is_changed_and_cancelled_by_its_maker_or_an_admin(club):
    admin, maker, other = people = await club.people(3)
    group = club.group(people)
    first, hour = await book(club, maker, group)
    await club.press(other, group, "I'm coming")
    assert "Only whoever planned" in (await club.press(other, group, "Change or cancel")).text
    for label in ("Change or cancel", "Another time", "Tomorrow", "Before noon", "9:30", "Save"):
        await club.press(maker, group, label, wait=4)
    assert (first.deleted, hour_of(last(group))) == (True, hour - 10.5 * 3600)
    assert "has changed" in last(other.chat).text
    (shown,) = await club.say(other, group, "/book")
    assert [each for each in group.bot_messages if "Game night" in each.text] == [shown]
    for label in ("Change or cancel", "Cancel the game"):
        await club.press(admin, group, label)
    assert ("Cancelled" in shown.text, shown.buttons) == (True, [])
    assert ["is cancelled" in last(each.chat).text for each in people] == [False, True, True]


async def test_a_weekly_game_is_shown_anew_a_day_ahead_and_says_when_it_stops(club):
    (ann,) = await club.people(1)
    group = club.group([ann])
    first, hour = await book(club, ann, group, "Make it weekly")
    for moment in (hour, hour + 2 * 3600):
        await sleep_until(club, moment)
    assert (hour_of(first), "Nobody has said" in first.text) == (hour + 7 * DAY, True)
    await sleep_until(club, hour + 6 * DAY)
    assert ("newer message" in first.text, hour_of(last(group))) == (True, hour + 7 * DAY)
    for moment in (7 * DAY, 7.1 * DAY, 14 * DAY, 14.1 * DAY):
        await sleep_until(club, hour + moment)
    assert "this weekly game has stopped" in everything(group)


async def test_when_a_game_is_running_those_coming_get_in_line_with_one_tap(club):
    *players, flo = people = await club.people(6)
    group = club.group(people)
    _, hour = await book(club, flo, group)
    await sleep_until(club, hour - 90)
    await club.deal(group, players)
    await until(lambda: "a table is open there" in last(flo.chat).text)
    await club.press(flo, flo.chat, "Get in line")
    assert "In line: Flo" in newest_with(group, "My hand").text


async def test_a_booking_follows_its_group_to_a_supergroup(club):
    (ann,) = await club.people(1)
    group = club.group([ann], kind="group")
    _, hour = await book(club, ann, group)
    upgraded = group.upgrade()
    await asyncio.sleep(10)
    assert hour_of(newest_with(upgraded, "I'm coming")) == hour


async def test_an_impossible_length_is_refused_and_a_made_up_draft_is_an_old_button(club):
    (ann,) = await club.people(1)
    group = club.group([ann])
    assert "1 to 24" in (await club.say(ann, group, "/book 99"))[0].text
    (draft,) = await club.say(ann, group, "/book")
    for data in MADE_UP:
        assert "old" in (await ann.press(draft, data)).text


async def test_notify_stands_seats_in_one_tap_and_is_stopped_from_its_message(club):
    ann, bo = people = await club.people(2)
    group = club.group(people)
    await club.say(bo, group, "/notify")
    for told in (1, 2, 2):
        await club.say(ann, group, "/newgame")
        assert everything(bo.chat).count("A table has opened") == told
        if told == 1:
            await club.press(bo, bo.chat, "Sit at the table")
            assert "2. Bo" in last(group).text
        else:
            await club.press(bo, bo.chat, "Stop these")
        await club.say(ann, group, "/endgame")
        await sleep_until(club, wall_clock() + 4 * 3600)
