"""A deal is a guest in its group: three messages, of which the live one stays in sight."""

import asyncio
import json
import sqlite3
from contextlib import closing

import pytest

from bot.chat.delivery.burial import BURIED_UNDER
from bot.demo.standin import Fault
from tests.support.club import awaited, everything, last, stack
from tests.support.people import prompt_of, steps


async def in_play(club, **group_kind):
    """Ann is to lead, and Flo, who is not playing, is in the group."""
    stack(club, {0: "H3 S5 S6", 1: "S7"})
    *players, flo = people = await club.people(6)
    group = club.group(people, **group_kind)
    await club.configure(people[0], group, "Turn timer", "no limit")
    await club.deal(group, players)
    await club.open_play(players)
    await asyncio.sleep(10)
    return group, players, flo


def live_copies(group):
    return [m for m in group.bot_messages if any("My hand" in b.text for b in m.buttons)]


async def talk(person, group, count=BURIED_UNDER, wait=10, **how):
    for _ in range(count):
        person.say(group, "Dinner at six?", **how)
    await asyncio.sleep(wait)


async def play_one(players):
    due = await awaited(players)
    await due.press(prompt_of(due), steps(prompt_of(due))[0])
    await asyncio.sleep(10)


@pytest.mark.parametrize("kind", ["group", "supergroup"])
async def test_a_buried_message_moves_silently_but_not_twice_for_one_turn(club, kind):
    group, players, flo = await in_play(club, kind=kind)
    (first,) = live_copies(group)
    await talk(flo, group, BURIED_UNDER - 1)
    assert live_copies(group) == [first]
    await talk(flo, group, 1)
    (second,) = live_copies(group)
    assert (group.messages[-1], second.text, second.silent) == (second, first.text, True)
    await talk(flo, group, 3 * BURIED_UNDER)
    assert live_copies(group) == [second]
    await play_one(players)
    assert live_copies(group) == [group.messages[-1]]


async def test_talk_in_another_topic_buries_nothing(club):
    group, players, flo = await in_play(club, forum=True)
    before = live_copies(group)
    await talk(flo, group, topic=group.add_topic("Recipes"))
    await talk(flo, group, 1)
    await play_one(players)
    assert live_copies(group) == before


async def test_in_privacy_mode_ids_show_the_talk_and_it_is_followed_until_it_stops(club):
    group, (ann, *_), flo = await in_play(club)
    club.telegram.privacy_mode = True
    (first,) = live_copies(group)
    await talk(flo, group, 20)
    assert live_copies(group) == [first]
    await club.say(ann, group, "5", reply_to=first)
    assert live_copies(group) == [group.messages[-1]]

    async def moves_at_the_next_change(command):
        (before,) = live_copies(group)
        await asyncio.sleep(60)
        await club.say(ann, ann.chat, command)
        return live_copies(group) != [before]

    assert await moves_at_the_next_change("/auto on")
    assert not await moves_at_the_next_change("/auto off")


async def test_a_reply_plays_though_its_copy_has_gone_and_the_bot_has_restarted(club):
    group, (ann, *_), flo = await in_play(club)
    (old,) = live_copies(group)
    await talk(flo, group, wait=1)
    assert len(live_copies(group)) == 2
    await club.restart()
    await club.say(ann, group, "5", reply_to=old)
    assert old.deleted
    (new,) = live_copies(group)
    assert "1. Ann\u00a05" in new.text


async def test_a_reply_that_lost_its_message_plays_only_for_one_who_plays_by_replying(club):
    group, (ann, bo, *_), flo = await in_play(club)
    await club.say(ann, group, "hint", reply_to=last(group))
    await club.say(ann, group, "6")
    await talk(flo, group)
    await club.say(ann, group, "5")
    await club.say(bo, group, "7")
    assert "1. Ann\u00a05\n" in last(group).text
    assert "nothing was played" in last(bo.chat).text


async def test_folded_tricks_follow_a_change_of_name(club):
    group, players, _ = await in_play(club)
    while "Trick 2" not in last(group).text:
        await play_one(players)
    players[0].name = "Anna"
    await club.say(players[0], players[0].chat, "/auto on")
    assert "1. Anna\u00a0" in last(group).text


async def test_a_remark_on_what_came_before_the_deal_plays_nothing(club):
    group, (ann, *_), _ = await in_play(club)
    *_, lobby, opening, live = group.bot_messages
    await club.say(ann, group, "6", reply_to=lobby)
    await club.say(ann, group, "5", reply_to=opening)
    assert "1. Ann\u00a05" in live.text


async def test_the_old_copy_goes_however_often_deleting_it_fails(club):
    group, _, flo = await in_play(club)
    club.telegram.faults.once(Fault.SERVER_ERROR, "deleteMessage", group, times=5)
    await talk(flo, group, wait=60)
    assert live_copies(group) == [group.messages[-1]]


async def test_a_copy_whose_sending_was_never_confirmed_goes_when_it_is_tapped(club):
    group, (ann, *_), flo = await in_play(club)
    club.telegram.faults.once(Fault.DROP, "sendMessage", group)
    await talk(flo, group, wait=20)
    stray, known = live_copies(group)
    assert "You: " in (await ann.press(stray, stray.button("My hand"))).text
    await asyncio.sleep(5)
    assert live_copies(group) == [known]


async def test_a_copy_too_old_to_delete_points_down_instead(club):
    group, _, flo = await in_play(club)
    (old,) = live_copies(group)
    old.date -= 3 * 86400
    await talk(flo, group)
    assert (old.text, old.buttons) == ("⬇️ The table has moved down", [])


async def test_short_answers_during_a_deal_are_silent_and_go_even_across_a_restart(club):
    group, _, flo = await in_play(club)
    before = group.bot_messages
    (refusal,) = await club.say(flo, group, "/pause")
    assert refusal.silent
    await asyncio.sleep(25)
    assert group.bot_messages == before
    assert await club.say(flo, group, "/next")
    await club.restart()
    await asyncio.sleep(5)
    assert group.bot_messages == before


@pytest.mark.parametrize("trick", [0, 1])
async def test_a_quiet_modes_deal_goes_on_after_an_upgrade(club, trick):
    group, players, _ = await in_play(club)
    await play_one(players)
    await club.stop()
    *_, lobby, opening, live = group.bot_messages
    if not trick:
        group.remove(live)
    posting = {"page": "tricks", "deal": 1, "first_trick": trick, "last_trick": trick}
    posting |= {"events_shown": 1, "chat_id": group.id, "digest": 1, "topic_lost": False}
    posting |= {"message_id": (opening, live)[trick].id, "trick_messages": [lobby.id]}
    with closing(sqlite3.connect(club.database_path)) as database, database:
        database.execute("UPDATE postings SET document = ? WHERE NOT reader", [json.dumps(posting)])
        for table in ("groups", "tables"):
            quietened = "json_set(document, '$.settings.quiet', json('true'))"
            database.execute(f"UPDATE {table} SET document = {quietened}")
    await club.start()
    await play_one(players)
    assert (lobby.deleted, opening.deleted) == (True, False)
    assert "Ann is the emperor" in opening.text
    assert live_copies(group) == [last(group)]
    assert everything(group).count("1. Ann\u00a0") == 1
