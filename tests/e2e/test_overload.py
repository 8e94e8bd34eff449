"""A bot that is behind leaves out what is missed least, says so, and costs nobody their turn."""

import asyncio
import logging
from contextlib import asynccontextmanager

from bot.background.workers import Workers
from bot.health import Heartbeat
from storage import deals
from tests.support.club import awaited, everything, last
from tests.support.disk import slow_disk
from tests.support.people import prompt_of, steps
from tests.support.virtual_time import block

BUSY = "can't keep up"


@asynccontextmanager
async def lagging():
    async def hog():
        while True:
            block(0.2)
            await asyncio.sleep(0.05)

    task = asyncio.create_task(hog())
    yield
    task.cancel()


def calls_since(club, start, chat):
    return [c.method for c in club.telegram.log[start:] if c.params.get("chat_id") == chat.id]


async def causes(club):
    return {cause for _, cause in await club.moves()}


async def test_while_behind_a_new_table_is_refused_and_the_log_and_health_say_so(club, caplog):
    caplog.set_level(logging.INFO)
    (ann,) = await club.people(1)
    group, heartbeat = club.group([ann]), Heartbeat(club.database_path)
    async with lagging():
        await asyncio.sleep(6)
        await club.say(ann, group, "/newgame")
        await club.say(ann, ann.chat, "/practice")
        assert BUSY in last(group).text
        assert BUSY in last(ann.chat).text
        assert heartbeat.is_behind()
        assert "refusing new tables" in caplog.text
    await asyncio.sleep(25)
    assert not heartbeat.is_behind()
    assert "caught up" in caplog.text
    await club.say(ann, group, "/newgame")
    assert "New table" in last(group).text


async def test_one_hiccup_refuses_nobody(club):
    (ann,) = await club.people(1)
    block(30)
    await asyncio.sleep(0.5)
    await club.say(ann, ann.chat, "/practice")
    assert prompt_of(ann)


async def test_overloaded_prompts_go_on_while_deletions_and_the_group_wait_and_all_is_made_up(club):
    group, people = await club.table()
    await club.open_play(people)
    async with lagging():
        await asyncio.sleep(40)
        start, tappers = len(club.telegram.log), club.autopilot(people)
        await asyncio.sleep(20)
        club.rest()
        await asyncio.sleep(1)
        presses = [press for tapper in tappers for press in tapper.presses]
        assert len(presses) > 3
        assert all(press.answer for press in presses)
        assert len(calls_since(club, start, group)) <= 1
        assert not any("delete" in call.method for call in club.telegram.log[start:])
    await asyncio.sleep(45)
    assert "Trick 2" in last(group).text
    assert [everything(person.chat).count("Your cards (") for person in people] == [1] * 5


async def test_after_a_slow_spell_the_group_keeps_up_though_all_else_is_still_shed(club):
    group, people = await club.table()
    leader = await club.open_play(people)
    async with lagging():
        await asyncio.sleep(10)
    await asyncio.sleep(6)
    await leader.press(prompt_of(leader), steps(prompt_of(leader))[0])
    await asyncio.sleep(1)
    assert Heartbeat(club.database_path).is_behind()
    assert "Trick 1" in last(group).text


async def test_hard_stops_searching_last_and_starts_again_first(club, monkeypatch):
    searches = []

    async def search(self, work):
        searches.append(Heartbeat(club.database_path).is_behind())

    monkeypatch.setattr(Workers, "compute", search)
    (ann,) = await club.people(1)
    group = club.group([ann])
    await club.configure(ann, group, "Computer level", "hard")
    await club.deal(group, [ann], "baohuang")
    await club.say(ann, ann.chat, "/auto")
    async with lagging():
        await asyncio.sleep(8)
        searches.clear()
        before = len(await club.moves())
        await asyncio.sleep(20)
        assert len(await club.moves()) > before + 5
        assert not searches
    await asyncio.sleep(30)
    assert searches[0], "new tables were still refused"


async def test_a_frozen_process_costs_nobody_their_time(club):
    _, people = await club.table()
    await club.open_play(people)
    for _ in range(9):  # each too short for a poll to time out, which also stops the clocks
        block(8)
        await asyncio.sleep(5)
    assert "timeout" not in await causes(club)
    await asyncio.sleep(20)
    assert "timeout" in await causes(club)


async def test_a_timeout_waits_for_a_tap_that_is_queued_behind_other_updates(club):
    _, people = await club.table()
    crowd = [club.telegram.add_person(f"Fan {n}", "en") for n in range(350)]
    leader = await club.open_play(people)
    prompt = prompt_of(leader)
    await asyncio.sleep(50)
    with slow_disk(4):
        for person in crowd:
            person.say(person.chat, "/help")
        leader.press(prompt, steps(prompt)[0])
        await asyncio.sleep(45)
    assert (await club.moves())[5][1] == "person"


async def test_after_a_restart_a_waiting_tap_is_handled_before_other_tables_are_replayed(
    club, monkeypatch
):
    for _ in range(3):
        _, people = await club.table()
    due = await awaited(people)
    await club.stop()
    replayed, replay = [], deals.replay
    monkeypatch.setattr(deals, "replay", lambda *row: replayed.append(row) or replay(*row))
    press = due.press(prompt_of(due), steps(prompt_of(due))[0])
    await club.start()
    assert not press.answer.text
    assert len(replayed) < 3
    await asyncio.sleep(1)
    assert len(replayed) == 3
