"""No move made for someone raises their stake, and no clock or table sticks against them."""

import asyncio

import pytest

from bot.tables.kinds import GroupTable
from bot.tables.kinds.shared import LONGEST_IDLE
from bot.tables.table import TableState
from storage.backup import back_up
from storage.documents.group import Group
from storage.documents.settings import TableSettings
from tests.support.club import everything, last, stack, until
from tests.support.disk import full_disk
from tests.support.people import prompt_of, steps

STRONG_GUARD = {0: "H3", 1: "H4 BJ BJ LJ LJ S4 S4 D4 D4 C4 C4 S2 S2 D2 D2 C2 C2 H2 H2"}


async def causes(club):
    return [cause for _, cause in await club.moves()]


async def test_a_timeout_in_the_opening_neither_declares_nor_lays(club):
    stack(club, STRONG_GUARD)
    group, (_, bo, *_) = await club.table()
    await asyncio.sleep(60)
    assert sorted(await club.moves())[:5] == [(f"{seat} ready", "timeout") for seat in range(5)]
    assert "🛡" not in everything(group)
    assert "I chose for you: Ready" in last(bo.chat).text


@pytest.mark.logs_errors
@pytest.mark.parametrize("taps", [True, False])
async def test_time_lost_to_a_full_disk_is_given_back(club, taps):
    _, people = await club.table()
    leader = await club.open_play(people)
    prompt = prompt_of(leader)
    with full_disk():
        await asyncio.sleep(50 if taps else 70)
        if taps:
            assert (await leader.press(prompt, steps(prompt)[0])).text
    await asyncio.sleep(30)
    assert "timeout" not in await causes(club)
    await asyncio.sleep(35)
    assert "timeout" in await causes(club)


async def test_turning_autoplay_on_and_off_buys_no_time(idle_club):
    club = idle_club
    await club.start(move_delay=20)
    _, people = await club.table()
    leader = await club.open_play(people)
    await asyncio.sleep(40)
    for text in ("/auto on", "/auto off"):
        leader.say(leader.chat, text)
        await asyncio.sleep(1)
    await asyncio.sleep(22)
    assert (await causes(club))[5:6] == ["timeout"]


async def test_in_a_pause_someone_who_cannot_beat_can_pass(club):
    stack(club, {0: "H3 BJ", 1: "H4"})
    group, people = await club.table()
    ann, bo, *_ = people
    await club.open_play(people)
    await club.say(ann, group, "/pause")
    await club.say(ann, ann.chat, "大王")
    assert [button.text for button in steps(prompt_of(bo))] == ["Pass"]


async def test_a_paused_table_can_be_left_in_private_and_closes_in_the_end(club, monkeypatch):
    monkeypatch.setattr("bot.tables.kinds.shared.LONGEST_IDLE", 300)
    group, (ann, bo) = await club.table(2)
    await club.say(ann, group, "/pause")
    await club.say(bo, bo.chat, "/leave")
    await club.press(bo, bo.chat, "Leave the table: Friday")
    assert "You left" in everything(bo.chat)
    await until(lambda: "is closed" in everything(ann.chat), 310)


def test_a_lobby_without_a_timer_closes_in_the_end():
    untimed = TableSettings(lobby_seconds=None)
    lobby = TableState(GroupTable(1, 1, "guizi", untimed, 0))
    assert lobby.table.expires_at(lobby, Group(1, -1, settings=untimed)) == LONGEST_IDLE


async def test_after_a_restore_every_chat_is_told_afresh(club, tmp_path):
    group, people = await club.table()
    leader = await club.open_play(people)
    await back_up(club.database_path, tmp_path / "copy.db")
    await leader.press(prompt_of(leader), steps(prompt_of(leader))[0])
    await asyncio.sleep(10)
    await club.stop()
    for stale in tmp_path.glob("minghuang.db-*"):
        stale.unlink()
    (tmp_path / "copy.db").replace(club.database_path)
    chats = [group, *(person.chat for person in people)]
    before = [last(chat).id for chat in chats]
    await club.start()
    await asyncio.sleep(10)
    assert all(last(chat).id > old for chat, old in zip(chats, before, strict=True))
    assert not (await leader.press(prompt_of(leader), steps(prompt_of(leader))[0])).text
    assert "timeout" not in await causes(club)


async def test_a_dead_topic_holds_up_no_other_even_with_general_closed(club):
    people = await club.people(2)
    group = club.group(people, forum=True)
    dead, alive = group.add_topic("Cards"), group.add_topic("Talk")
    await club.deal(group, people, topic=dead)
    group.general_is_open = False
    group.delete_topic(dead)
    await club.open_play(people)
    for text, shown in (("/table", "Ann"), ("/endgame", "is closed"), ("/newgame", "New table")):
        await club.say(people[0], group, text, topic=alive)
        assert (shown in last(group).text, last(group).topic) == (True, alive)
