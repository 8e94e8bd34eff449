"""What Telegram, the network and the server do to a table."""

import asyncio
import logging
import sqlite3
from contextlib import closing
from itertools import pairwise

import pytest

from bot.chat.screens.group import GroupScreens
from bot.demo.standin import Fault
from bot.errors import HostError
from bot.tables import computers
from storage.errors import UnusableDatabase
from tests.support.club import Club, awaited, everything, last, results, until
from tests.support.disk import full_disk, slow_disk
from tests.support.logs import CARDS
from tests.support.people import prompt_of, steps


async def tap_first(person):
    prompt = prompt_of(person)
    return await person.press(prompt, steps(prompt)[0])


async def timeouts(club):
    return sum(cause == "timeout" for _, cause in await club.moves())


async def test_a_restart_keeps_hands_turn_and_buttons_and_gives_a_full_timer(club):
    group, people = await club.table()
    leader = await club.open_play(people)
    await asyncio.sleep(30)
    before = await club.moves(), everything(group), [last(p.chat).text for p in people]
    await club.restart()
    await asyncio.sleep(43)
    assert (await club.moves(), everything(group), [last(p.chat).text for p in people]) == before
    await asyncio.sleep(15)
    assert (await tap_first(leader)).text == ""
    assert (await club.moves())[5][1] == "person"


async def test_choose_again_works_after_a_crash_that_forgot_the_open_folder(club):
    _, people = await club.table(5, "huapai")
    leader = await club.open_play(people)
    await asyncio.sleep(10)
    postings = await club.stored("SELECT * FROM postings")
    await club.press(leader, leader.chat, "…")
    await club.stop()
    with closing(sqlite3.connect(club.database_path)) as database, database:
        database.executemany("REPLACE INTO postings VALUES (?, ?, ?)", postings)  # as a kill would
    await club.start()

    await club.press(leader, leader.chat, "Choose again")

    assert not any("Choose again" in button.text for button in prompt_of(leader).buttons)


async def test_a_tap_made_while_the_bot_is_down_counts_once_it_is_back(club):
    _, (ann, _) = await club.table(2)
    await club.stop()
    ann.press(prompt_of(ann), prompt_of(ann).button("Ready"))
    await club.start()
    await asyncio.sleep(1)
    assert ("0 ready", "person") in await club.moves()


async def test_an_update_confirmed_but_not_yet_handled_is_handled_after_a_restart(club):
    ann, bo = await club.people(2)
    group = club.group([ann, bo])
    club.telegram.faults.once(Fault.HANG, "getChatMember")
    ann.say(group, "/settings")  # holds up the group's queue
    bo.say(group, "/newgame")
    await asyncio.sleep(0.1)
    assert len(club.telegram.updates) == 0
    await club.stop()
    assert await club.stored("SELECT * FROM tables") == []
    await club.start()
    await asyncio.sleep(10)
    assert "1. Bo" in everything(group)


async def test_an_update_is_not_confirmed_before_it_is_safe(club):
    (ann,) = await club.people(1)
    with slow_disk(seconds=3):
        ann.say(ann.chat, "/help")
        await asyncio.sleep(2)
        assert len(club.telegram.updates) == 1
        await asyncio.sleep(2)
        assert len(club.telegram.updates) == 0


async def test_a_repeated_update_counts_once_even_after_a_restart(club):
    group, (ann, _) = await club.table(2)
    await club.say(ann, ann.chat, "/auto")
    await club.restart()
    club.telegram.updates.repeat_last()
    await asyncio.sleep(10)
    assert "Ann is on autoplay" in last(group).text


@pytest.mark.parametrize("told", [True, False], ids=["told by Telegram", "found by writing"])
async def test_table_settings_and_scores_follow_a_group_to_its_supergroup(club, told):
    people = await club.people(2)
    old = club.group(people, kind="group")
    await club.configure(people[0], old, "Rule set", "Guizi")
    await club.deal(old, people)
    await club.finish(old, people)
    await club.say(people[0], old, "/next")
    new = old.upgrade()
    if not told:
        club.telegram.updates.drop_pending()
    await club.finish(new, people)
    await club.restart()
    assert "Hello" not in everything(new)
    assert "(2 deals)" in (await club.say(people[0], new, "/scores"))[0].text
    assert (await club.say(people[0], new, "/settings"))[0].button("Rule set: Guizi")
    assert [record["chat"] for record in await club.export(old.id)] == [new.id] * 2


@pytest.mark.parametrize("fate", ["close_topic", "delete_topic"])
async def test_a_table_stays_in_its_topic_until_that_is_gone(club, fate):
    people = await club.people(2)
    group = club.group(people, forum=True)
    topic = group.add_topic("Cards")
    await club.deal(group, people, topic=topic)
    await asyncio.sleep(80)  # the timers move the deal on
    assert "Trick 1" in everything(group)
    assert {message.topic for message in group.bot_messages} == {topic}
    getattr(group, fate)(topic)
    assert (await club.finish(group, people)).topic is None


@pytest.mark.parametrize(
    "method", ["sendMessage", "editMessageText", "answerCallbackQuery", "getUpdates"]
)
@pytest.mark.parametrize("fault", Fault)
async def test_through_any_fault_a_move_counts_once_and_the_next_player_is_asked(
    club, fault, method
):
    group, people = await club.table()
    leader = await club.open_play(people)
    club.telegram.faults.once(fault, method, times=2)
    await club.say(leader, group, "hello")
    prompt = prompt_of(leader)
    leader.press(prompt, steps(prompt)[0])
    await awaited([person for person in people if person is not leader])
    await until(lambda: "Trick 1" in everything(group) and not prompt_of(leader))
    assert [cause for _, cause in await club.moves()][5:].count("person") == 1
    assert await timeouts(club) == 0


async def test_a_whole_deal_survives_one_call_in_five_failing(club):
    group, people = await club.table(3)
    club.telegram.faults.at_random(0.2, seed=4, repeat_updates=0.2)
    await club.finish(group, people)
    assert len(await club.export()) == 1
    assert sum(club.telegram.counts.injected.values()) > 20


async def test_one_chats_flood_wait_holds_up_no_other_and_stops_its_players_clock(club):
    people = await club.people(5)
    group = club.group(people)
    await club.say(people[0], group, "/newgame")
    for person in people[1:4]:
        await club.say(person, group, "/join")
    club.telegram.faults.retry_after = 100
    club.telegram.faults.once(Fault.FLOOD, "sendMessage", people[0].chat)
    await club.say(people[4], group, "/join")
    assert [bool(prompt_of(person)) for person in people] == [False, True, True, True, True]
    for person in people[1:]:
        await person.press(prompt_of(person), prompt_of(person).button("Ready"))
    await asyncio.sleep(140)
    assert await timeouts(club) == 0
    await asyncio.sleep(15)
    assert await timeouts(club) == 1


@pytest.mark.parametrize("hang", [False, True], ids=["refused", "hanging"])
async def test_no_clock_runs_while_telegram_is_unreachable(club, hang):
    await club.table(1)
    await asyncio.sleep(30)
    await club.telegram.go_offline(hang=hang)
    await asyncio.sleep(600)
    await club.telegram.go_online()
    await asyncio.sleep(15)
    assert await timeouts(club) == 0
    await asyncio.sleep(90)
    assert await timeouts(club) >= 1


async def test_a_deleted_table_message_or_hand_is_posted_again(club):
    group, (ann, bo) = await club.table(2)
    for message in (last(group), prompt_of(bo)):
        ann.delete(message)
    await club.press(ann, ann.chat, "Ready")
    assert "4 of 5" in last(group).text
    await club.say(bo, bo.chat, "/hand")
    assert prompt_of(bo)
    before = last(group)
    (after,) = await club.say(ann, group, "/table")
    assert before.deleted
    assert after.text == before.text


@pytest.mark.parametrize(("out", "back"), [("mute_bot", "unmute_bot"), ("remove_bot", "add_bot")])
async def test_a_bot_that_is_shut_out_knocks_rarely_and_catches_up(club, out, back):
    group, people = await club.table(2)
    getattr(group, out)()
    club.autopilot(people)
    await asyncio.sleep(3600)
    assert sum(club.telegram.counts.errors.values()) < 15
    getattr(group, back)()
    await until(lambda: results(group), 30)
    assert "(1 deal)" in (await club.say(people[0], group, "/scores"))[0].text


async def test_a_second_copy_on_the_same_database_refuses_to_start(club):
    second = Club(club.telegram, club.database_path)
    await second.start()
    with pytest.raises(UnusableDatabase, match="in-use"):
        await second.running
    (ann,) = await club.people(1)
    assert ann.chat.bot_messages


async def test_a_revoked_token_stops_the_bot_with_the_reason(club):
    club.telegram.revoke_token()
    running, club.running = club.running, None
    with pytest.raises(HostError, match="does not accept BOT_TOKEN"):
        await asyncio.wait_for(running, 60)


async def test_with_the_network_down_at_the_start_the_bot_waits(idle_club, caplog):
    await idle_club.telegram.go_offline()
    await idle_club.start()
    await asyncio.sleep(300)
    await idle_club.telegram.go_online()
    (ann,) = await idle_club.people(1)
    assert await until(lambda: ann.chat.bot_messages)
    assert caplog.text.count("out of touch") == 1
    assert idle_club.telegram.token not in caplog.text


@pytest.mark.logs_errors
async def test_with_the_disk_full_a_move_is_refused_and_the_deal_stays_whole(club):
    group, people = await club.table(2)
    await club.open_play(people)
    mover, before = await awaited(people), await club.moves()

    with full_disk():
        assert "couldn't save" in (await tap_first(mover)).text
        await asyncio.sleep(120)
        assert await club.moves() == before
    await club.finish(group, people)
    assert len(await club.export()) == 1


async def test_an_update_that_cannot_be_parsed_is_skipped_with_a_log_line(club, caplog):
    club.telegram.push_raw_update({"message": {"text": "/newgame", "chat": 7}})
    club.telegram.push_raw_update({"callback_query": {"data": "g"}})
    (ann,) = await club.people(1)
    assert ann.chat.bot_messages
    assert caplog.text.count("cannot be parsed") == 2
    assert len(club.telegram.updates) == 0


async def test_update_ids_may_start_again_lower_and_even_be_reused(club):
    (ann,) = await club.people(1)
    for _ in range(2):
        await asyncio.sleep(60)
        club.telegram.updates.restart_ids()
        assert await club.say(ann, ann.chat, "/help")


@pytest.mark.logs_errors
async def test_a_fault_at_one_table_is_logged_and_the_others_play_on(club, monkeypatch, caplog):
    broken, _ = await club.table(1)
    group, people = await club.table(2)
    tricks, best = GroupScreens.tricks, computers.best
    monkeypatch.setattr(
        GroupScreens,
        "tricks",
        lambda self, *a: tricks(self, *a) if self.table.id != 1 else 1 / 0,
    )
    monkeypatch.setattr(
        computers, "best", lambda values: best(values) if best(values).seat != 3 else 1 / 0
    )
    await club.finish(group, people)
    assert "table 1: the group's message: could not be written" in caplog.text
    assert "table 2: a computer player failed" in caplog.text
    assert not results(broken)


@pytest.mark.logs_errors
async def test_a_table_that_cannot_be_loaded_is_set_aside(club, caplog):
    broken, (ann,) = await club.table(1)
    group, people = await club.table(2)
    await club.stop()
    with closing(sqlite3.connect(club.database_path)) as connection, connection:
        connection.execute("UPDATE moves SET move = '9 play H4' WHERE table_id = 1")
    await club.start()
    await club.finish(group, people)
    assert "table 1: set aside" in caplog.text
    assert "H4" not in caplog.text
    assert "New table" in (await club.say(ann, broken, "/newgame"))[0].text


async def test_a_table_that_cannot_be_read_leaves_its_deals_in_the_history(club):
    group, people = await club.table(1)
    await club.finish(group, people)
    await club.say(people[0], group, "/endgame")
    (before,) = await club.say(people[0], group, "/history")
    await club.stop()
    with closing(sqlite3.connect(club.database_path)) as connection, connection:
        connection.execute("UPDATE tables SET document = '{}'")
    await club.start()
    (after,) = await club.say(people[0], group, "/history")
    assert "Ann" in after.text
    assert (after.text, after.buttons) == (before.text, before.buttons)


async def test_logs_name_the_table_and_hold_no_cards(club, caplog):
    for package in ("bot", "storage"):
        caplog.set_level(logging.DEBUG, package)
    group, people = await club.table(2)
    await club.finish(group, people)
    assert "table 1: deal 1 scored" in caplog.text
    assert not CARDS.search(caplog.text)


@pytest.mark.parametrize(
    "line", ["(S5, D5)", "['H10']", "0 play x", "cards=(LJ*,)", "♠5", "Rank.ACE"]
)
def test_cards_in_a_log_would_be_noticed_however_they_are_printed(line):
    assert CARDS.search(f"table 1: {line}")


async def test_an_overall_budget_is_kept_and_prompts_go_first(club):
    await club.restart(global_writes_per_second=1)
    people = await club.people(5)
    group = club.group(people)
    await asyncio.sleep(10)
    del club.telegram.log[:]
    await club.deal(group, people)
    await asyncio.sleep(10)
    writes = [
        call for call in club.telegram.log if call.method in ("sendMessage", "editMessageText")
    ]
    assert all(later.time - call.time >= 1 for call, later in pairwise(writes))
    texts = [call.params["text"] for call in writes]
    first_prompt = next(n for n, text in enumerate(texts) if "Your cards" in text)
    assert all("Your cards" in text for text in texts[first_prompt + 1 : first_prompt + 4])
    assert any("Deal 1" in text for text in texts[first_prompt + 4 :])


async def test_a_closed_table_is_forgotten_once_everyone_has_been_told(club):
    group, people = await club.table(2)
    await club.say(people[0], group, "/endgame")
    assert (
        await club.stored("SELECT id FROM tables WHERE live UNION SELECT table_id FROM postings")
        == []
    )


@pytest.mark.parametrize("method", ["getMe", "getUpdates", "sendMessage"])
async def test_a_proxys_error_page_is_not_taken_for_telegrams_word(idle_club, method):
    idle_club.telegram.faults.once(Fault.PROXY_PAGE, method, times=3)
    await idle_club.start()
    (ann,) = await idle_club.people(1)
    await until(lambda: ann.chat.bot_messages)
    assert idle_club.telegram.counts.injected[Fault.PROXY_PAGE] == 3
