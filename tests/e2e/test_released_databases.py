"""Every database that a release has written opens whole."""

import json
import shutil
from pathlib import Path

import pytest

from storage.schema import MIGRATIONS
from tests.support.club import everything, points_in, totals_of
from tests.support.people import prompt_of

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))
async def test_its_scores_settings_and_deals_in_play_carry_on(idle_club, version):
    club, fixture = idle_club, FIXTURES / f"schema-{version}.db"
    expected = json.loads(fixture.with_suffix(".json").read_text())
    shutil.copy(fixture, club.database_path)
    people = [
        club.telegram.add_person(name, "en", person_id=number)
        for name, number in expected["people"].items()
    ]
    for person in people:
        person.chat.started = True
    *players, watcher = people
    group = club.group(people, chat_id=expected["group"])
    await club.start()

    assert [list(move) for move in await club.moves()] == expected["moves"]
    for record, old in zip(await club.export(), expected["export"], strict=True):
        assert {key: record[key] for key in old} == old
    for person in people:
        await club.say(person, person.chat, "/hand")
    assert prompt_of(watcher, "Practice")
    await club.finish(group, players)

    scores, _ = await club.say(watcher, group, "/scores")
    totals = totals_of(await club.export())
    assert points_in(scores.text.split("\n\n")[1]) == {p.name: totals[p.name] for p in players}
    assert scores.button("Season 2")
    assert (await club.say(people[0], group, "/settings"))[0].button("Turn timer: 5 min")
    await club.say(people[0], group, "/endgame")
    assert "eggs paid on the side" in (await club.say(people[0], group, "/newgame"))[0].text
    assert "A table has opened" in everything(watcher.chat)
