"""A match in the chat."""

import re

from tests.support.club import everything, last, newest_with, points_in, results, totals_of, until
from tests.support.people import prompt_of

READY = "Ready to play again"


async def match_of(club, length, count=2):
    people = await club.people(count)
    group = club.group(people)
    await club.deal(group, people, f"guizi {length}")
    return group, people


async def test_a_match_goes_from_the_lobby_to_a_scorecard_and_a_rematch(club):
    group, people = await match_of(club, 2)
    ann, bo = people
    assert all("Deal 1 of 2" in last(chat).text for chat in (group, ann.chat))
    result = await club.finish(group, people)
    assert "Waiting for Ann, Bo" in result.text
    assert "Waiting for Bo" in (await club.press(ann, ann.chat, READY)).text
    await club.restart()
    assert ("Waiting for Bo." in result.text, prompt_of(ann)) == (True, None)
    await club.press(bo, group, READY)
    assert "Deal 2 of 2" in prompt_of(ann).text
    await club.finish(group, people)

    records = await club.export()
    totals = totals_of(records)
    for card in (last(group), last(ann.chat), last(bo.chat)):
        assert "a match of 2 deals" in card.text
        assert points_in(card.text) == totals
        by_deal = re.search(r"Bo  \S+\n　(.*)", card.text)[1].replace("−", "-").split()
        assert [*map(int, by_deal)] == [record["scores"][1] for record in records]
    await club.restart()
    assert everything(ann.chat).count("a match of 2 deals") == 1

    won = int(totals["Ann"] == max(totals.values()))
    assert f"Matches: 1 played, {won} won" in (await club.say(ann, group, "/stats"))[0].text
    (history,) = await club.say(ann, group, "/history")
    assert "Deal 2 of 2" in history.text
    for label in ("Matches", "1"):
        await club.press(ann, group, label)
    assert points_in(history.text) == totals

    await club.press(bo, bo.chat, "Rematch")
    assert "Waiting for Ann" in last(group).text
    await club.press(ann, ann.chat, READY)
    assert all("Deal 1 of 2" in prompt_of(person).text for person in people)


async def test_the_lobby_chooses_a_length_and_a_wrong_one_opens_nothing(club):
    ann, bo = people = await club.people(2)
    group = club.group(people)
    assert "1 to 24" in (await club.say(ann, group, "/newgame baohuang 25"))[0].text
    (lobby,) = await club.say(ann, group, "/newgame")
    await club.press(ann, group, "More")
    assert "not at this table" in (await club.press(bo, group, "8 deals")).text
    await club.press(ann, group, "8 deals")
    assert "A match of 8 deals" in lobby.text
    await club.press(ann, group, "Casual")
    assert "A match" not in lobby.text


async def test_next_deals_at_once_and_an_admin_ends_it_on_the_scores_so_far(club):
    group, people = await match_of(club, 8, count=3)
    ann, bo, _ = people
    await club.finish(group, people)
    await club.say(ann, group, "再来一局")
    assert "Waiting for Bo, Cy" in last(group).text
    await club.say(bo, group, "/next")
    assert "Deal 2 of 8" in prompt_of(ann).text
    await club.say(bo, group, "/endgame")
    assert "1 of the 2 votes" in last(group).text
    await club.say(ann, group, "/endgame")
    await until(lambda: "ended after 1 of 8 deals" in last(group).text)
    assert points_in(last(bo.chat).text) == totals_of(await club.export())
    assert (len(results(group)), prompt_of(bo)) == (1, None)


async def test_a_late_rematch_seats_only_whoever_asks_and_a_stranger_cannot(club):
    group, people = await match_of(club, 1)
    await club.finish(group, people)
    (watcher,) = await club.people(1, ["Wu"])
    watcher.join(group)
    assert "Only those who played" in (await club.press(watcher, group, "Rematch", 3600)).text
    await club.press(people[1], group, "Rematch")
    lobby = newest_with(group, "Fill").text
    assert ("Ann" in lobby, "Bo" in lobby, "A match of 1 deal" in lobby) == (False, True, True)
