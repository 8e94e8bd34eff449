"""Nothing is played or staked for anyone without their own word."""

import asyncio
import json
import sqlite3
from contextlib import closing

import pytest

from tests.e2e.test_daily import begin
from tests.support.club import everything, last, newest_with, stack
from tests.support.daily import daily_worker
from tests.support.people import prompt_of

__all__ = ["daily_worker"]


async def rematch_lobby(club, count):
    """The first person has asked for a rematch, and the others have not answered."""
    group, people = await club.table(count, "guizi 1")
    await club.finish(group, people)
    await club.press(people[0], group, "Rematch")
    return group, people


async def owners(club):
    rows = await club.stored("SELECT owners FROM deals ORDER BY id DESC LIMIT 1")
    return [owner for owner in json.loads(rows[0][0]) if owner]


@pytest.mark.parametrize("word", ["/fill", "/next"])
async def test_a_rematch_deals_only_to_those_who_said_yes(club, word):
    group, (ann, bo, cy) = await rematch_lobby(club, 3)
    await club.press(cy, cy.chat, "Ready to play again")
    await club.say(ann, group, word)
    assert (await owners(club), prompt_of(bo)) == ([1, 3], None)
    assert "no longer at the table" in last(bo.chat).text


async def test_a_kept_seat_yields_to_someone_who_wants_it(club):
    group, people = await rematch_lobby(club, 5)
    (wu,) = await club.people(1, ["Wu"])
    wu.join(group)
    assert "You're in" in (await club.press(wu, group, "Join")).text
    await club.say(people[0], group, "/fill")
    assert await owners(club) == [1, 6]


async def test_a_kept_seat_can_be_declined_in_private(club):
    group, (_, bo, _) = await rematch_lobby(club, 3)
    await club.press(bo, bo.chat, "Not this time")
    assert "Bo" not in newest_with(group, "Fill").text


async def test_a_lobby_of_kept_seats_closes_when_its_opener_leaves(club):
    group, (ann, _) = await rematch_lobby(club, 2)
    await club.say(ann, group, "/leave")
    assert last(group).button("New game")


async def test_join_accepts_a_kept_seat_and_nothing_else_does(club):
    group, (_, bo) = await rematch_lobby(club, 2)
    await club.say(bo, bo.chat, "/auto off")
    await club.say(bo, bo.chat, "/start j_2")
    await club.press(bo, group, "More")
    assert "Tap Join first" in (await club.press(bo, group, "8 deals")).text
    assert prompt_of(bo) is None
    await club.press(bo, group, "Join")
    assert "Deal 1 of 1" in prompt_of(bo).text


async def test_a_rematch_lobby_stored_by_schema_4_keeps_its_seats_unaccepted(club):
    group, (ann, _) = await rematch_lobby(club, 2)
    await club.stop()
    with closing(sqlite3.connect(club.database_path)) as database, database:
        database.execute("""UPDATE tables SET document = replace(document, '"kept"', '"here"')""")
        database.execute("""UPDATE tables SET document = json_set(document, '$.match.ready',
            json('[1]')) WHERE id = 2""")
        database.executescript("""DROP TABLE bookings; DROP TABLE notices;
            ALTER TABLE subscriptions RENAME told_at TO due; PRAGMA user_version = 4""")
    await club.start()
    await club.say(ann, group, "/fill")
    assert await owners(club) == [1]


@pytest.mark.parametrize("typed", ["对3", "3x2", "两个皇牌", "对大鬼", "对♠9"])
async def test_a_pair_of_a_card_held_once_is_not_made_up_with_another(club, typed):
    stack(club, {0: "H3 S4 S9 D9", 1: "S9 BJ BJ"})
    _, people = await club.table()
    ann = await club.open_play(people)
    (reply,) = await club.say(ann, ann.chat, typed)
    assert ("don't hold" in reply.text, len(await club.moves())) == (True, 5)


async def daily_beside_a_deal(club):
    """Bo has a turn waiting in the daily deals, and then gets a hand at the group's table."""
    _, bo = people = await club.people(2)
    group = club.group(people)
    await begin(club, group, bo)
    stack(club, {0: "H3"})
    await club.deal(group, people)
    await club.open_play(people)
    return group, bo


@pytest.mark.usefixtures("daily_worker")
async def test_typing_out_of_turn_is_not_played_at_a_table_shown_earlier(club):
    _, bo = await daily_beside_a_deal(club)
    before = await club.moves()
    for typed in ("不要", "5", "K"):
        (reply,) = await club.say(bo, bo.chat, typed)
        assert "isn't your turn" in reply.text
    assert await club.moves() == before


@pytest.mark.usefixtures("daily_worker")
async def test_auto_offers_only_the_tables_that_have_it(club):
    _, bo = await daily_beside_a_deal(club)
    await club.say(bo, bo.chat, "/auto")
    assert "Autoplay is on" in everything(bo.chat)


@pytest.mark.usefixtures("daily_worker")
@pytest.mark.parametrize("word", ["/leave", "/endgame", None], ids=["leave", "endgame", "idle"])
async def test_a_daily_try_put_aside_holds_no_place_and_goes_on_where_it_was(club, word):
    await club.restart(max_tables=1)
    (ann,) = await club.people(1)
    group = club.group([ann])
    await begin(club, group, ann)
    await asyncio.sleep(20)
    asked = [button.text for button in prompt_of(ann).buttons]
    await (club.say(ann, ann.chat, word) if word else asyncio.sleep(1900))
    assert (prompt_of(ann), "put aside" in everything(ann.chat)) == (None, True)
    await club.restart()
    assert (await club.say(ann, group, "/newgame"))[0].button("Fill")
    await club.say(ann, ann.chat, "/daily")
    assert [button.text for button in prompt_of(ann, "Daily").buttons] == asked
