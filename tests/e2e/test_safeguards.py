"""Checks that nothing else would miss if they were taken out."""

import asyncio
import gc
import random
from collections import Counter
from math import factorial, log2

from bot.app import run_bot
from bot.tables import TableView
from engine import RULE_SETS, Deal
from tests.support.club import last
from tests.support.disk import slow_disk
from tests.support.people import prompt_of


async def test_a_button_of_another_groups_table_is_refused(club):
    ann, bo = await club.people(2)
    theirs, ours = club.group([ann]), club.group([bo])
    await club.say(ann, theirs, "/newgame")
    await club.say(bo, ours, "/help")
    await club.say(bo, bo.chat, "/help")
    for message, why in ((last(ours), "old"), (last(bo.chat), "group's members")):
        assert why in (await bo.press(message, last(theirs).button("Join"))).text
    await asyncio.sleep(10)
    assert "Bo" not in last(theirs).text


async def test_a_waiting_tap_is_stored_without_the_hand_that_it_was_made_on(club):
    _, (ann, _) = await club.table(2)
    prompt = prompt_of(ann)
    with slow_disk(2):
        ann.press(prompt, prompt.button("Ready"))
        await asyncio.sleep(3)
        ((payload,),) = await club.stored("SELECT payload FROM inbox WHERE payload IS NOT NULL")
    assert prompt.button("Ready").data in payload
    assert not any(word in payload for word in ("Your cards", "role", "inline_keyboard"))


async def test_a_tap_is_marked_handled_in_the_commit_of_its_move(club):
    """Or a crash between the two would make the tap again."""
    _, (ann, _) = await club.table(2)
    with slow_disk(2):
        ann.press(prompt_of(ann), prompt_of(ann).button("Ready"))
        while ("0 ready", "person") not in await club.moves():  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        assert await club.stored("SELECT * FROM inbox WHERE payload IS NOT NULL") == []


def test_the_bots_shuffle_comes_from_the_systems_randomness_alone(monkeypatch):
    shuffle, rules, drawn = run_bot.__kwdefaults__["shuffle"], RULE_SETS["guizi"], []

    def shuffled_with(seed):
        stream = random.Random(seed)

        def urandom(size):
            drawn.append(size)
            return stream.randbytes(size)

        monkeypatch.setattr(random, "_urandom", urandom)
        return shuffle(rules, None)

    first = shuffled_with(1)
    assert 8 * sum(drawn) >= log2(factorial(len(rules.cards)))  # a seed alone would be too few
    assert first == shuffled_with(1) != shuffled_with(2)


async def test_a_closed_table_is_freed_without_the_garbage_collector(club):
    def held():
        return Counter(type(o) for o in gc.get_objects() if isinstance(o, Deal | TableView))

    gc.collect()
    gc.disable()
    try:
        before = held()
        group, people = await club.table(2)
        await club.finish(group, people)
        await club.say(people[0], group, "/endgame")
        await asyncio.sleep(120)
        assert held() == before
    finally:
        gc.enable()
