"""Friends' tables, between people who share no group."""

import asyncio
import re

from tests.support.club import everything, last, newest_with, results, until
from tests.support.people import ASIDE, prompt_of, steps


def link_in(chat):
    return re.findall(r"https://t\.me/\w+\?start=\S+", everything(chat))[-1]


async def follow(person, link):
    person.open_link(link)
    await asyncio.sleep(5)
    return last(person.chat).text


async def friends(club, count, asked=""):
    host, *guests = people = await club.people(count, started=False)
    await club.say(host, host.chat, f"/newgame {asked}")
    for guest in guests:
        await follow(guest, link_in(host.chat))
    return people


async def test_two_strangers_play_a_match_and_a_rematch_that_count_only_for_themselves(club):
    ann, bo = await friends(club, 2, "guizi 2")
    assert "2. Bo" in last(ann.chat).text
    assert "t.me/share/url?url=https%3A%2F%2Ft.me" in last(bo.chat).button("Invite").url
    labels = []
    ann.chat.listen(lambda _, m: labels.extend(b.text for b in m.buttons if b not in steps(m)))
    await club.say(bo, bo.chat, "/fill")
    await club.finish(ann.chat, [ann, bo])
    await club.press(ann, ann.chat, "Ready to play again")
    assert "Waiting for Bo" in last(ann.chat).text
    await club.restart()
    await club.say(bo, bo.chat, "再来一局")
    await club.finish(ann.chat, [ann, bo])
    assert ["Waiting for" in each.text for each in results(ann.chat)] == [False, False]
    assert "Friends' table 1" in newest_with(bo.chat, "Rematch").text
    assert [label for label in labels if not ASIDE.search(label)] == []

    records = await club.export()
    assert [record["chat"] for record in records] == [None, None]
    (stats,) = await club.say(bo, bo.chat, "/stats")
    assert ("2 deals" in stats.text, "Matches: 1 played" in stats.text) == (True, True)
    group = club.group([ann, bo])
    assert "Bo" not in (await club.say(ann, group, "/scores"))[0].text
    assert "2 deals" not in (await club.say(bo, group, "/stats"))[0].text

    await club.press(bo, bo.chat, "Replay")
    assert "Deal 2" in last(bo.chat).text
    await club.press(bo, bo.chat, "Rematch")
    assert "Host: Ann" in last(ann.chat).text
    await club.press(ann, ann.chat, "Ready to play again")
    assert "Deal 1 of 2" in prompt_of(bo).text


async def test_a_rematch_long_afterwards_brings_both_to_one_table(club):
    ann, bo = await friends(club, 2, "guizi 1")
    await club.say(ann, ann.chat, "/fill")
    await club.finish(ann.chat, [ann, bo])
    club.clock_error += 3600
    for person in (bo, ann):
        await club.press(person, person.chat, "Rematch")
    assert "1. Bo\n2. Ann" in last(bo.chat).text


async def test_players_are_told_what_a_group_would_be_in_the_messages_that_they_have(club):
    ann, bo, cy = await friends(club, 3)
    link = link_in(ann.chat)
    await club.say(ann, ann.chat, "/fill")
    before = [message.id for message in ann.chat.bot_messages]
    await club.say(bo, bo.chat, "/leave")
    await club.say(cy, cy.chat, "/endgame")
    (di,) = await club.people(1, ["Di"])
    await follow(di, link)
    for told in ("Bo left", "1 of the 2 votes", "In line: Di"):
        assert told in last(ann.chat).text
    assert [message.id for message in ann.chat.bot_messages] == before
    await club.say(bo, bo.chat, "/join")
    club.autopilot([ann, bo, cy])
    await until(lambda: "1. " in last(di.chat).text, 600)
    assert not re.search(r"Your \d+ cards", everything(di.chat))
    await until(lambda: "A seat is free" in last(di.chat).text, 3600)
    assert len(results(di.chat)) == 1
    assert "offered to Di" in last(ann.chat).text


async def test_the_host_sets_the_rules_removes_someone_and_renews_the_link(club):
    ann, bo, cy = await friends(club, 3)
    old = link_in(ann.chat)
    await club.press(ann, ann.chat, "Table settings")
    settings = last(ann.chat)
    for data in ("k:1:weihai", "kl:1:4", settings.button("New link").data, "rm:1:3:1"):
        assert "Only this table's host" in (await bo.press(last(bo.chat), data)).text
    for label in ("rules ▾", "Weihai", "table ▾", "4 deals", "Take someone", ": Bo", "Yes, off"):
        await club.press(ann, ann.chat, label)
    assert ("Weihai" in last(cy.chat).text, "match of 4" in last(cy.chat).text) == (True, True)
    assert "has taken you off" in last(bo.chat).text
    assert "has taken you off" in await follow(bo, old)
    assert "follow its link" in (await bo.press(last(bo.chat), "j:1")).text
    assert "follow its link" in (await bo.press(last(bo.chat), "ts:1")).text
    await club.press(ann, ann.chat, "New link")
    assert "no longer works" in await follow(bo, old)
    assert "2. Bo" in await follow(bo, link_in(cy.chat))
    await club.say(ann, ann.chat, "/fill")
    assert "isn't over" in (await ann.press(settings, "rm:1:2:1")).text


async def test_the_next_player_inherits_the_table_and_one_who_erases_leaves_no_name(club):
    ann, bo, cy = await friends(club, 3)
    assert "host of a table already" in "".join(
        m.text for m in await club.say(ann, ann.chat, "/newgame")
    )
    await club.say(ann, ann.chat, "/leave")
    assert "Host: Bo" in last(cy.chat).text
    await club.configure(ann, ann.chat, "Erase", "Yes")
    assert await club.stored("SELECT count(*) FROM people WHERE document LIKE '%Ann%'") == [(0,)]
    await club.say(bo, bo.chat, "/endgame")
    assert "is closed" in last(cy.chat).text


async def test_links_are_long_and_random_and_guessing_is_limited(club):
    ann, bo = await club.people(2)
    for person in (ann, bo):
        await club.say(person, person.chat, "/newgame")
    keys = [link_in(person.chat).rpartition("_")[2] for person in (ann, bo)]
    assert ([len(key) for key in keys], keys[0] != keys[1]) == ([24, 24], True)
    for guess in range(21):
        bo.say(bo.chat, f"/start f_{guess:024}")
    await asyncio.sleep(10)
    assert "too often" in last(bo.chat).text


async def test_with_allowed_chats_only_members_open_one_but_anyone_invited_sits(idle_club):
    club = idle_club
    ann, bo = (club.telegram.add_person(name, "en") for name in ("Ann", "Bo"))
    await club.start(allowed_chats=str(club.group([ann]).id))
    assert "Only members" in (await club.say(bo, bo.chat, "/newgame"))[0].text
    await club.say(ann, ann.chat, "/newgame")
    assert "2. Bo" in await follow(bo, link_in(ann.chat))
