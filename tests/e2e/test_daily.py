"""The daily deals in the chat."""

import asyncio
import re
import sqlite3

import pytest

from bot.background.workers import Workers
from bot.chat import buttons
from engine import daily
from tests.support.club import everything, last, points_in, results, until
from tests.support.daily import PAR, WORKING, daily_worker
from tests.support.people import prompt_of, steps

__all__ = ["daily_worker"]
pytestmark = pytest.mark.usefixtures("daily_worker")

TO_MIDNIGHT = 12 * 3600  # in Shanghai, from the start of a test
DAY = 86400


def first_step(rng, offered):
    return offered[0]


async def club_of(club, count=2):
    people = await club.people(count)
    return club.group(people), people


async def begin(club, group, person):
    """By the group's button, whose link leads to the private chat."""
    await club.say(person, group, "/daily")
    link = (await club.press(person, group, "today's daily", 0)).url
    await club.say(person, person.chat, f"/start {link.partition('start=')[2]}")
    await asyncio.sleep(WORKING)


async def down_for(club, seconds):
    await club.stop()
    await asyncio.sleep(seconds)
    await club.start()
    await asyncio.sleep(10)


async def play(club, person, deals=3):
    for _ in range(deals):
        before = len(results(person.chat))
        await club.say(person, person.chat, "/daily")
        club.autopilot([person], 0.1, first_step)
        await until(lambda before=before: len(results(person.chat)) > before, 3600)
        club.rest()
    await asyncio.sleep(5)


async def test_two_members_meet_the_same_deals_in_secret_until_one_silent_post(club, daily_worker):
    group, (ann, bo, cy) = await club_of(club, 3)
    for person in (ann, bo, cy):
        await begin(club, group, person)
    await play(club, ann)
    await play(club, bo, 1)
    await club.restart()
    await play(club, bo, 2)

    logs = await club.stored(
        "SELECT setup, (SELECT json_group_array(json_extract(value, '$[0]')) FROM json_each(log))"
        " FROM deals WHERE log IS NOT NULL ORDER BY id"
    )
    assert [logs.count(log) for log in logs] == [2] * 6
    total = sum(
        points for (points,) in await club.stored("SELECT points FROM results WHERE person_id = 1")
    )
    today = (await club.say(cy, group, "/daily"))[0].text.split("\n\n")[1]
    assert points_in(today) == {"Ann": total, "Bo": total}
    assert f"Hard computer  +{sum(PAR)}" in today
    assert (today.count("🥇"), "Still playing: Cy 0∕3" in today) == (2, True)
    assert today in last(bo.chat).text
    assert daily_worker == ["choose_deals", "hard_scores"]

    assert await club.export() == []
    for command in ("/history", "/scores"):
        assert "No finished deals" in (await club.say(ann, group, command))[0].text
    hands = [m for m in ann.chat.bot_messages if m.text.startswith("Daily · Friday")]
    assert (len(hands), all(message.protected for message in hands)) == (3, True)
    holders = re.findall(r"(.*)\n↳ still held", everything(ann.chat))
    assert [row for row in holders if "Ann" not in row] == []
    await club.press(ann, ann.chat, "Replay")
    assert (last(ann.chat).text.count("hidden until"), last(ann.chat).protected) == (4, True)

    before = len(group.messages)
    await asyncio.sleep(TO_MIDNIGHT)
    await down_for(club, DAY)
    (post,) = group.messages[before:]
    assert (post.silent, "final" in post.text, "not ranked: Cy" in post.text) == (True,) * 3
    assert (prompt_of(cy), "day has ended" in last(cy.chat).text) == (None, True)
    assert [record["chat"] for record in await club.export()] == [None] * 6
    await club.press(ann, ann.chat, "🎞 Replay")
    assert "hidden until" not in last(ann.chat).text


async def test_there_is_no_hint_no_autoplay_and_no_way_to_start_again(club):
    group, (ann,) = await club_of(club, 1)
    await begin(club, group, ann)
    prompt = await until(lambda: prompt_of(ann))
    offered, seen = steps(prompt), prompt.text
    asked = buttons.read_button(offered[0].data)
    assert ("🎓" in seen, any("Hint" in button.text for button in prompt.buttons)) == (False, False)
    assert (
        "turned off"
        in (await ann.press(prompt, buttons.AskHint(asked.table, asked.turn).data)).text
    )
    assert "turned off" in (await club.say(ann, ann.chat, "/auto"))[0].text
    await club.say(ann, ann.chat, "/leave")
    await club.say(ann, ann.chat, "/endgame")
    await club.say(ann, ann.chat, "/daily")
    assert prompt_of(ann) is not prompt
    assert steps(prompt_of(ann)) == offered


async def test_erasing_yourself_gives_no_second_try_and_the_mark_goes_with_the_day(club):
    group, (ann,) = await club_of(club, 1)
    await begin(club, group, ann)
    await ann.press(last(ann.chat), buttons.Erase(sure=True).data)
    await club.restart()
    await begin(club, group, ann)
    assert ("had your try" in last(ann.chat).text, prompt_of(ann)) == (True, None)
    before = len(group.messages)
    await down_for(club, TO_MIDNIGHT)
    assert (await club.stored("SELECT * FROM day_tries"), group.messages[before:]) == ([], [])
    await begin(club, group, ann)
    assert await until(lambda: prompt_of(ann))


async def test_only_members_play_and_each_group_has_its_own_cards(club):
    (friday, (ann,)), (stranger,) = await club_of(club, 1), await club.people(1, ["Xi"])
    assert "against a group" in (await club.say(stranger, stranger.chat, "/daily"))[0].text
    await begin(club, friday, ann)
    for group_id in (1, 99):
        (reply,) = await club.say(stranger, stranger.chat, f"/start dy_{group_id}")
        assert "group's members" in reply.text
    await begin(club, club.group([ann], "Sunday"), ann)
    assert len({*await club.stored("SELECT records FROM days")}) == 2
    (which,) = await club.say(ann, ann.chat, "/daily")
    assert [button.text for button in which.buttons] == ["📅 Daily: Friday", "📅 Daily: Sunday"]


async def test_a_day_keeps_its_rules_and_its_end_and_a_group_that_only_looks_costs_nothing(club):
    group, (ann, bo) = await club_of(club)
    await club.say(ann, group, "/daily")
    assert await club.stored("SELECT * FROM days") == []
    await begin(club, group, ann)
    await club.say(ann, group, "/settings UTC-8")
    await ann.press(last(group), "sv:rules:5")
    await begin(club, group, bo)
    assert len({*await club.stored("SELECT setup FROM deals")}) == 1
    await down_for(club, TO_MIDNIGHT)
    assert "final" in last(group).text
    await begin(club, group, ann)  # where it is still that date
    assert "deals are over" in last(ann.chat).text


async def test_a_midnight_missed_while_down_ends_the_day_without_waiting_for_hard(
    club, monkeypatch
):
    group, (ann,) = await club_of(club, 1)
    working = Workers.compute

    async def stuck(self, work):
        await asyncio.sleep(DAY * (work.func is daily.hard_scores))
        return await working(self, work)

    monkeypatch.setattr(Workers, "compute", stuck)
    await begin(club, group, ann)
    prompt = await until(lambda: prompt_of(ann))
    assert "on its way" in (await club.say(ann, group, "/daily"))[0].text
    await club.stop()
    await asyncio.sleep(TO_MIDNIGHT)
    made = await club.moves()
    ann.press(prompt, steps(prompt)[0])
    await club.start()
    await asyncio.sleep(30)
    assert await club.stored("SELECT json_array_length(log) FROM deals") == [(len(made),)]
    assert ("final" in last(group).text, "Hard computer" in last(group).text) == (True, False)


async def test_a_day_is_ranked_only_while_all_who_finished_met_the_same_computers(club):
    group, (ann, bo) = await club_of(club)
    await begin(club, group, ann)
    await begin(club, group, bo)
    await club.stop()
    with sqlite3.connect(club.database_path) as database:  # as an earlier release would leave it
        database.execute("UPDATE days SET records = json_remove(records, '$[0].computers')")
        database.execute("UPDATE day_entries SET deals = 3, points = 99 WHERE person_id = 1")
    database.close()
    await club.start()
    _, today, week = (await club.say(ann, group, "/daily"))[0].text.split("\n\n")
    assert ("🥇" in today, "Hard computer" in today, "Ann  3 " in week) == (True, True, True)

    await play(club, bo)
    _, today, week = (await club.say(ann, group, "/daily"))[0].text.split("\n\n")
    assert ("🥇" in today, "Hard computer" in today, "not ranked" in today) == (False, False, True)
    assert ("Ann  1 " in week, "Bo  1 " in week) == (True, True)


async def test_a_streak_counts_days_running(club):
    group, (ann,) = await club_of(club, 1)
    await begin(club, group, ann)
    with sqlite3.connect(club.database_path) as database:
        database.execute("UPDATE day_entries SET deals = 3, streak_before = 4")
    database.close()
    streaks = []
    for _ in range(2):
        await down_for(club, DAY)
        await begin(club, group, ann)
        streaks.append("Ann 5 days" in (await club.say(ann, group, "/daily"))[0].text)
    assert streaks == [True, False]
    assert await club.stored("SELECT streak_before FROM day_entries") == [(4,), (5,), (0,)]
