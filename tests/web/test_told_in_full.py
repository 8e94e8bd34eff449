"""The lesson can be read again, a day's end is named, and a record follows the games played."""

import asyncio

import pytest

from tests.e2e.test_daily import TO_MIDNIGHT, begin, club_of, play
from tests.support.club import last, stack
from tests.support.daily import daily_worker

__all__ = ["daily_worker"]


async def test_the_rules_repeat_the_lesson_to_its_player_alone(club, visit):
    stack(club, {0: "H4", 1: "H3"}, "guizi")
    group, (ann, _) = await club.table(2, "guizi")
    for label in ("More", "Rules"):
        await club.press(ann, ann.chat, label)
    assert "you're secretly with" in last(ann.chat).text
    assert "Your part" not in (await club.say(ann, group, "/rules"))[0].text
    assert "Your part" not in (await club.say(ann, ann.chat, "/rules weihai"))[0].text
    page = await visit(ann)
    await page.request("show", panels=["rules"])
    assert "under 6 you win" in page.state["panels"]["rules"][0]


@pytest.mark.usefixtures("daily_worker")
async def test_midnight_between_daily_deals_is_said_silently_and_at_the_card_table(club, visit):
    group, (ann,) = await club_of(club, 1)
    await begin(club, group, ann)
    await play(club, ann, 1)
    await asyncio.sleep(TO_MIDNIGHT - 1200)
    page = await visit(ann)
    await asyncio.sleep(1200)
    assert "day has ended" in page.state["table"]["closed"]
    assert [m.silent for m in ann.chat.bot_messages if "day has ended" in m.text] == [True]


async def test_a_record_is_in_the_words_of_the_games_played_and_waits_to_name_a_partner(idle_club):
    club = idle_club
    await club.start(default_language="zh")
    stack(club, {0: "BJ*", 1: "LJ*"}, "baohuang")
    group, people = await club.table(5, "baohuang")

    async def records():
        asked = [(person, chat) for person in people for chat in (group, person.chat)]
        return "".join([(await club.say(*each, "/stats"))[0].text for each in asked])

    await club.finish(group, people)
    text = await records()
    assert [word for word in ("皇帝", "明皇", "暗保", "通车", "搭档") if word in text] == ["皇帝"]
    await club.say(people[0], group, "/endgame")
    await club.deal(group, people, "guizi")
    await club.finish(group, people)
    assert "明皇或皇帝" in await records()
