"""Reshuffle what a reader cannot know, and every message on their socket stays the same."""

import asyncio
from dataclasses import replace
from random import Random

import aiohttp
import pytest
from hypothesis import given, settings

from bot.demo.standin import StandIn
from bot.web.own_state import own_state, panels, record_text
from bot.web.public_state import public_state
from engine import RULE_SETS, rule_set
from tests.e2e.test_secrecy import READER, begun
from tests.support.club import Club, stack, until
from tests.support.deals import any_rng, any_rules, random_playout
from tests.support.pages import SocketPage, table_button, web_settings
from tests.support.reshuffling import reshuffled
from tests.support.screens import OWNERS, TABLE, roster, table_view
from tests.support.virtual_time import wall_clock

WATCHER = 99
PANELS = {"counter", "tricks", "rules"}


def state_for(deal, person, table):
    view, names = table_view(deal, table), roster("en")
    return (
        public_state(names, "Friday", view, *view.in_force(None)),
        own_state(names, view, person),
        panels(PANELS, names, view, None, person),
    )


@settings(max_examples=15)
@given(any_rules, any_rng)
def test_a_state_does_not_depend_on_what_its_reader_cannot_know(rules, rng):
    *unfinished, _ = random_playout(rules, rng)
    for deal in (*rng.sample(unfinished[:12], 3), *rng.sample(unfinished, 3)):
        table = replace(TABLE, group_id=rng.choice([1, None]))
        for seat in (None, deal.due[0], rng.randrange(5)):
            person, twin = WATCHER if seat is None else OWNERS[seat], reshuffled(deal, seat, rng)
            assert state_for(deal, person, table) == state_for(twin, person, table)


async def received_during(deal, path):
    """By the reader and by a watcher, while five people make the deal's moves at the card table."""
    async with StandIn(clock=wall_clock) as telegram, aiohttp.ClientSession() as http:
        club = Club(telegram, path)
        await club.start(**web_settings())
        people = await club.people(6)
        group = club.group(people)
        await club.configure(people[0], group, "Automatic passes")
        club.stacked.append(deal.dealt)
        await club.deal(group, people[:5], deal.rules.name)
        await asyncio.sleep(0.25)  # off the half second, at which a clock may round either way
        url = table_button(people[0].chat)
        pages = [await SocketPage().open(http, person.launch(url)) for person in people]
        await asyncio.sleep(1)
        for page in pages:
            await page.request("show", panels=[*PANELS])
        for move in deal.moves:
            pages[move.seat].move(record_text(move))
            await asyncio.sleep(2)
        assert len(await club.moves()) == len(deal.moves)
        await club.stop()
    return pages[READER].received, pages[5].received


@pytest.mark.parametrize("name", RULE_SETS)
async def test_a_seat_and_a_watcher_are_sent_the_same_whatever_they_cannot_know(name, tmp_path):
    rng = Random(5)
    while True:
        deal = begun(rule_set(name), rng)
        twin = reshuffled(deal, READER, rng)
        if twin.court.guard != deal.court.guard:
            break
    one, other = [
        await received_during(each, tmp_path / f"{n}.db") for n, each in enumerate((deal, twin))
    ]
    assert len(one[1]) > len(deal.moves)
    assert one == other


async def test_an_automatic_pass_looks_like_a_chosen_one(club, visit):
    seen = []
    for joker, others in (("LJ", "BJ BJ"), ("BJ", "BJ LJ")):
        stack(club, {0: "H3 LJ", 1: joker, 2: others})
        _, people = await club.table()
        pages = [await visit(person) for person in people]
        for page in pages:
            page.move()
        await asyncio.sleep(1)
        del pages[4].received[:]
        pages[0].move("play LJ")
        await asyncio.sleep(0.2)
        if joker == "BJ":
            pages[1].move("pass")
        await until(lambda pages=pages: pages[4].deal["turn"] == 2)
        states = pages[4].replies("table")
        for seat in (seat for state in states for seat in state["table"]["seats"]):
            del seat["person"]  # the two tables have different people
        seen.append([(state["table"], state["clock"]) for state in states])
    causes = [cause for move, cause in await club.moves() if move == "1 pass"]
    assert (causes, len(seen[0])) == (["auto_pass", "person"], 2)
    assert seen[0] == seen[1]
