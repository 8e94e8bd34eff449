"""The time that a pass takes does not tell whether the player could have beaten."""

import asyncio
from itertools import pairwise
from random import Random

import pytest

from bot.tables import computers
from tests.support.club import stack
from tests.support.pass_times import Thinker, auc, peoples_pass_times, play_deals
from tests.support.people import prompt_of, steps
from tests.support.virtual_time import block


@pytest.mark.parametrize(("seconds", "hasty"), [(2, True), (8, False)])
async def test_a_forced_pass_takes_as_long_as_that_persons_chosen_ones(club, seconds, hasty):
    group, people = await club.table(5, "guizi")
    thinkers = [Thinker(p, Random(n), seconds, hasty=hasty) for n, p in enumerate(people)]
    await play_deals(club, group, people, 3)
    for thinker in thinkers:
        thinker.stop()
    forced, chosen = await peoples_pass_times(club)
    assert min(len(forced), len(chosen)) > 60
    assert auc(forced, chosen) <= 0.6


async def test_someone_who_cannot_beat_is_asked_silently_and_may_pass_sooner(club):
    stack(club, {0: "H3 BJ"})
    _, people = await club.table()
    ann, bo = await club.open_play(people), people[1]
    ann.say(ann.chat, "BJ")
    await asyncio.sleep(0.5)
    prompt = prompt_of(bo)
    assert ([button.text for button in steps(prompt)], prompt.silent) == (["Pass"], True)
    await bo.press(prompt, prompt.button("Pass"))
    await asyncio.sleep(50)
    assert [cause for _, cause in (await club.moves())[6:10]] == ["person", *["auto_pass"] * 3]


async def test_alone_with_computers_a_forced_pass_is_quick(club):
    group, people = await club.table(1, "guizi")
    thinker = Thinker(people[0], Random(1), 8, hasty=False)
    await play_deals(club, group, people, 1)
    thinker.stop()
    forced, _ = await peoples_pass_times(club)
    assert forced
    assert max(forced) <= 1


async def test_a_computers_pause_hides_the_time_that_it_thinks(club, monkeypatch):
    best = computers.best

    def slow_when_there_is_a_choice(values):
        block(0.12 * (len(values) > 1))
        return best(values)

    monkeypatch.setattr(computers, "best", slow_when_there_is_a_choice)
    monkeypatch.setattr(computers, "PAUSE_SPREAD", 0)
    _, (ann,) = await club.table(1, "guizi")
    await club.say(ann, ann.chat, "/auto")
    await asyncio.sleep(10)
    times = await club.stored("SELECT made_at FROM moves WHERE position > 5")
    assert len(times) > 20
    assert {round(later - at, 1) for (at,), (later,) in pairwise(times)} == {0.6}
