"""Every database that a release has written opens whole."""

import asyncio
import json
import shutil
import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest

from bot.demo.standin import Button, Message
from storage.schema import MIGRATIONS
from tests.support.club import everything, newest_with, points_in, totals_of
from tests.support.people import prompt_of

FIXTURES = Path(__file__).parents[1] / "fixtures"


def meet_again(club, fixture, described):
    """Puts the database in place, and returns the people whom it knows."""
    shutil.copy(fixture, club.database_path)
    with closing(sqlite3.connect(club.database_path)) as database:
        database.execute("PRAGMA journal_mode = WAL")  # as a host's own file is, unlike a backup
    people = [
        club.telegram.add_person(name, "en", person_id=number)
        for name, number in described["people"].items()
    ]
    for person in people:
        person.chat.started = True
    return people


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))
async def test_its_scores_settings_and_deals_in_play_carry_on(idle_club, version):
    club, fixture = idle_club, FIXTURES / f"schema-{version}.db"
    expected = json.loads(fixture.with_suffix(".json").read_text())
    people = meet_again(club, fixture, expected)
    *players, watcher = people
    group = club.group(people, chat_id=expected["group"])
    if version >= 6:
        ed = club.telegram.add_person("Ed", "en", person_id=expected["queuer"])
        ed.chat.started = True
    await club.start()

    assert [list(move) for move in await club.moves()] == expected["moves"]
    for record, old in zip(await club.export(), expected["export"], strict=True):
        assert {key: record[key] for key in old} == old
    drawn = await club.stored("SELECT count(*) FROM results WHERE drawn AND person_id")
    assert await club.stored("SELECT sum(draws) FROM role_totals") == drawn
    for person in people:
        await club.say(person, person.chat, "/hand")
    assert prompt_of(watcher, "Practice")
    if version >= 4:
        assert prompt_of(watcher, "Daily")
        assert "Matches: 1 played" in (await club.say(players[0], group, "/stats"))[0].text
    if version >= 6:
        ed.join(group)
        assert "Coming (1): Ed" in (await club.say(ed, group, "/book"))[0].text
        assert "In line: Ed" in (await club.say(ed, group, "/table"))[0].text
        await club.say(ed, ed.chat, "/table")
        assert "Host: Ed" in everything(ed.chat)
    await club.finish(group, players)

    scores, _ = await club.say(watcher, group, "/scores")
    totals = totals_of(await club.export())
    await club.press(watcher, group, "All time")
    assert points_in(scores.text) == {p.name: totals[p.name] for p in players}
    assert scores.button("Season 2")
    assert (await club.say(people[0], group, "/settings"))[0].button("Turn timer: 5 min")
    await club.say(people[0], group, "/endgame")
    (lobby,) = await club.say(people[0], group, "/newgame minghuang")
    assert "eggs paid on the side" in lobby.text
    assert "A table has opened" in everything(watcher.chat)


async def test_after_an_upgrade_tables_are_redrawn_and_an_old_button_gets_a_fresh_hand(idle_club):
    club, fixture = idle_club, FIXTURES / "release-bdd7bff.db"
    left = json.loads(fixture.with_suffix(".json").read_text(encoding="utf-8"))
    ann, bo, cy, di = people = meet_again(club, fixture, left)
    group = club.group(people, chat_id=left["group"])
    for sent in left["messages"]:
        chat, keyboard = club.telegram.chats[sent["chat"]], sent["keyboard"]
        message = Message(chat, sent["id"], club.telegram.date(), None, {}, sent["text"], "", [])
        message.keyboard = [[Button(**button) for button in row] for row in keyboard]
        chat.append(message)
        chat.message_ids = count(sent["id"] + 100)
    prompt, table = ann.chat.messages[-1], newest_with(group, "My hand")
    old_counter, old_peek = prompt.button("Counter"), table.button("My hand")

    await club.start()
    await asyncio.sleep(10)
    assert [list(move) for move in await club.moves()] == left["moves"]
    assert "Not yet seen" in (await ann.press(prompt, prompt.button("Counter"))).text
    assert "You: " in (await club.press(bo, group, "My hand")).text
    assert "old" in (await bo.press(table, old_peek.data)).text
    assert "old" in (await ann.press(prompt, old_counter.data)).text
    await asyncio.sleep(5)
    assert (prompt.deleted, prompt_of(ann).id > prompt.id) == (True, True)
    assert prompt_of(di, "Practice")
    await club.finish(group, [ann, bo, cy])
    kept = await club.stored("SELECT json_extract(settings, '$.turn_seconds') FROM deals")
    assert kept == [(None,), (300,), (None,)]  # finished earlier; in play; untimed practice
    assert len(await club.export(group.id)) == 2


async def test_draws_stored_before_they_were_counted_are_found(idle_club):
    club, fixture = idle_club, FIXTURES / "schema-1.db"
    described = json.loads(fixture.with_suffix(".json").read_text())
    ann, *_ = meet_again(club, fixture, described)
    with closing(sqlite3.connect(club.database_path)) as database, database:
        database.execute("UPDATE results SET won = (deal_id = 1 AND seat = 0)")
    await club.start()
    ann.chat.message_ids = count(10**10)  # past the stored ones, which the bot will delete
    await club.say(ann, ann.chat, "/stats")
    assert "1 drawn" in everything(ann.chat)
