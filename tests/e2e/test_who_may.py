"""Each service's rule on who may, met from outside."""

import asyncio

import pytest

from bot.chat import buttons
from tests.e2e.test_daily import TO_MIDNIGHT, begin, play
from tests.e2e.test_looking_back import thrown_away, worker
from tests.e2e.test_overload import lagging
from tests.support.club import everything, last, until
from tests.support.daily import daily_worker
from tests.support.people import prompt_of, steps

__all__ = ["daily_worker", "worker"]


async def test_a_player_who_has_left_the_group_cannot_open_its_rematch(club):
    group, (ann, bo) = await club.table(2, "guizi 1")
    await club.finish(group, [ann, bo])
    bo.leave(group)
    assert "group's members" in (await club.press(bo, bo.chat, "Rematch")).text
    assert await club.stored("SELECT count(*) FROM tables") == [(1,)]


@pytest.mark.usefixtures("daily_worker")
@pytest.mark.parametrize("hides_members", [False, True])
async def test_a_stranger_cannot_play_a_groups_daily_deals(club, hides_members):
    ann, stranger = await club.people(2)
    group = club.group([ann])
    group.hides_members = hides_members
    await begin(club, group, ann)
    (reply,) = await club.say(stranger, stranger.chat, "/start dy_1")
    assert "group's members" in reply.text
    assert await club.stored("SELECT person_id FROM day_entries") == [(1,)]


@pytest.mark.real_computers
@pytest.mark.usefixtures("daily_worker")
async def test_members_meet_the_same_daily_replies_however_busy_the_bot_is(club):
    ann, bo = people = await club.people(2)
    group = club.group(people)
    for person in people:
        await begin(club, group, person)
    await play(club, ann, 1)
    async with lagging():
        await asyncio.sleep(10)
        await play(club, bo, 1)
    logs = "SELECT group_concat(json_extract(value, '$[0]')) FROM deals, json_each(log)"
    calm, busy = await club.stored(logs + " GROUP BY deals.id")
    assert calm == busy


async def test_no_review_is_taken_while_the_bot_is_behind(club, worker):
    _, (ann, *_) = await thrown_away(club)
    async with lagging():
        await asyncio.sleep(10)
        answer = await club.press(ann, ann.chat, "Review")
    assert ("ask again" in answer.text, worker) == (True, [])


async def test_only_its_owner_takes_a_seat_back_or_leaves_a_practice_table(club):
    group, (ann, _) = await club.table(2)
    (stranger,) = await club.people(1, ["Wu"])
    await club.say(ann, ann.chat, "/practice")
    for asked in (buttons.TakeBack(1), buttons.Leave(2, mid_deal=True)):
        assert (await stranger.press(last(stranger.chat), asked.data)).text
    await asyncio.sleep(10)
    assert ("Wu" in everything(group), bool(prompt_of(ann, "Practice"))) == (False, True)


async def test_an_admin_who_is_demoted_is_refused_at_the_very_next_tap(club):
    (ann,) = people = await club.people(1)
    group = club.group(people)
    await club.say(ann, group, "/settings")
    group.demote(ann)
    assert "Only the group's admins" in (await club.press(ann, group, "Hints")).text


@pytest.mark.usefixtures("daily_worker")
async def test_a_daily_move_that_comes_after_midnight_is_not_played(club, monkeypatch):
    (ann,) = people = await club.people(1)
    await begin(club, club.group(people), ann)
    prompt, made = await until(lambda: prompt_of(ann)), await club.moves()
    # The wall clock is set forward, which wakes no timer.
    monkeypatch.setattr(club, "clock_error", TO_MIDNIGHT)
    await ann.press(prompt, steps(prompt)[0])
    await asyncio.sleep(5)
    assert await club.stored("SELECT json_array_length(log) FROM deals") == [(len(made),)]


@pytest.mark.real_computers
@pytest.mark.parametrize("rules", ["minghuang", "baohuang"])
async def test_a_whole_deal_against_the_real_normal(club, rules):
    group, people = await club.table(2, rules)
    await club.finish(group, people)
    (record,) = await club.export()
    assert (record["rules"], sum(record["scores"])) == (rules, 0)


async def test_practice_closes_half_an_hour_after_its_result_or_a_day_into_a_deal(club):
    ann, bo = await club.people(2)
    for person in (ann, bo):
        await club.say(person, person.chat, "/practice")
    await club.say(ann, ann.chat, "/auto")
    open_tables = []
    for seconds in (1000, 1500, 86400):
        await asyncio.sleep(seconds)
        open_tables += await club.stored("SELECT count(*) FROM tables WHERE live")
    assert open_tables == [(2,), (1,), (0,)]
