import asyncio
import re
import sqlite3
from contextlib import closing

import pytest

from tests.e2e.test_daily import begin, play
from tests.support.club import everything, last
from tests.support.daily import daily_worker

__all__ = ["daily_worker"]


def on_disk(club):
    return b"".join(path.read_bytes() for path in club.database_path.parent.iterdir())


async def erase(club, person):
    """Returns the pop-up, and then the last message."""
    await club.configure(person, person.chat, "Erase")
    answer = await club.press(person, person.chat, "Yes")
    return answer.text + last(person.chat).text


async def test_someone_who_left_mid_deal_is_erased_once_it_ends_and_from_the_files(club):
    ann, zed = people = await club.people(2, ["Ann", "Zebedee"])
    group = club.group(people)
    await club.deal(group, people)
    assert "Leave the table" in await erase(club, zed)
    await club.say(zed, group, "/leave")
    assert "once it ends" in await erase(club, zed)
    await club.finish(group, [ann])
    assert "Erased" in await erase(club, zed)
    kept = on_disk(club)
    assert b"Ann" in kept
    assert b"Zebedee" not in kept
    assert str(zed.id).encode() not in kept


async def test_erasing_is_no_way_to_see_a_second_hand(club):
    ann, bo, cy = people = await club.people(3)
    group = club.group(people)
    await club.deal(group, [ann, bo])
    await club.say(bo, group, "/leave")
    await club.press(cy, group, "Take over")
    assert "Your cards (" in everything(cy.chat)
    assert "once it ends" in await erase(club, bo)


@pytest.mark.parametrize("restarts", [False, True])
async def test_a_name_that_a_backup_held_on_to_goes_once_the_backup_ends(club, restarts):
    ann, zed = await club.people(2, ["Ann", "Zebedee"])
    with closing(sqlite3.connect(f"file:{club.database_path}?mode=ro", uri=True)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM people").fetchall()
        assert "Erased" in await erase(club, zed)
        assert await club.say(ann, ann.chat, "/practice")
        if restarts:
            await club.restart()
    await asyncio.sleep(10)
    assert b"Zebedee" not in on_disk(club)


async def test_blocking_the_bot_or_leaving_a_group_afterwards_stores_nothing(club):
    ann, zed = people = await club.people(2, ["Ann", "Zebedee"])
    group = club.group(people)
    await club.say(ann, group, "/newgame")
    said = zed.say(group, "hello")
    await erase(club, zed)
    for act in (
        lambda: ann.say(group, "/help", reply_to=said),
        lambda: zed.leave(group),
        zed.block,
    ):
        act()
        await asyncio.sleep(10)
        assert b"Zebedee" not in on_disk(club)


async def test_a_match_that_ends_later_gives_the_erased_no_result(club):
    group, (ann, bo) = await club.table(2, "guizi 2")
    await club.finish(group, [ann, bo])
    await club.say(bo, group, "/leave")
    assert "Erased" in await erase(club, bo)
    await club.say(ann, group, "/endgame")
    assert await club.stored("SELECT person_id FROM match_results") == [(1,)]


@pytest.mark.usefixtures("daily_worker")
async def test_a_rivals_erasure_changes_nobodys_weekly_points(club):
    ann, bo = people = await club.people(2)
    group = club.group(people)
    for person in people:
        await begin(club, group, person)
        await play(club, person)

    async def anns_week():
        (standings,) = await club.say(ann, group, "/daily")
        return re.search(r"This week.*Ann  (\d+)", standings.text, re.DOTALL)[1]

    before = await anns_week()
    await erase(club, bo)
    assert (await anns_week(), "Bo" in last(group).text) == (before, False)
