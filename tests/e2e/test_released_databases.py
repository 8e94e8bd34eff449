"""Every database that a release has written opens whole."""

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
    await club.finish(group, players)

    scores, _ = await club.say(watcher, group, "/scores")
    totals = totals_of(await club.export())
    assert points_in(scores.text.split("\n\n")[1]) == {p.name: totals[p.name] for p in players}
    assert scores.button("Season 2")
    assert (await club.say(people[0], group, "/settings"))[0].button("Turn timer: 5 min")
    await club.say(people[0], group, "/endgame")
    assert "eggs paid on the side" in (await club.say(people[0], group, "/newgame"))[0].text
    assert "A table has opened" in everything(watcher.chat)


async def test_the_buttons_of_a_deal_left_by_release_bdd7bff_still_work(idle_club):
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
    prompt, practice = (person.chat.messages[-1] for person in (ann, di))
    tapped = [(ann, prompt, "Counter"), (ann, prompt, "10+88"), (di, practice, "Ready")]
    tapped += [(di, newest_with(group, label), label) for label in ("Today", "Join the next")]
    tapped += [(bo, newest_with(group, "My hand"), "My hand")]
    tapped = [(person, message, message.button(label)) for person, message, label in tapped]
    await club.start()
    assert [list(move) for move in await club.moves()] == left["moves"]

    counter, played, ready, today, joined, peeked = [await p.press(m, b) for p, m, b in tapped]
    assert (played.text, ready.text, today.text) == ("", "", "")
    assert ("Not yet seen" in counter.text, "You: " in peeked.text) == (True, True)
    assert "next deal" in joined.text
    assert sum(cause == "person" for _, cause in await club.moves()) == 2 + sum(
        cause == "person" for _, cause in left["moves"]
    )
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
