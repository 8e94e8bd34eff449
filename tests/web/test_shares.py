"""Nobody uses up a shared limit alone, and strangers leave room for the host's groups."""

import asyncio

import aiohttp
import pytest

from bot.demo.standin import Fault
from bot.services import play, shares
from bot.web import limits
from tests.e2e.test_looking_back import THINKING, worker
from tests.e2e.test_overload import BUSY
from tests.support.club import everything, last, results, until
from tests.support.daily import daily_worker
from tests.support.virtual_time import block

__all__ = ["daily_worker", "worker"]


async def test_the_oldest_socket_that_never_signs_in_gives_way(
    club, http, visit, monkeypatch, caplog
):
    monkeypatch.setattr(limits, "MOST_SIGNING_IN", 3)
    (ann,) = await club.people(1)
    idle = [await http.ws_connect(f"{club.settings['web_url']}socket") for _ in range(5)]
    assert (await visit(ann)).state["type"] == "home"
    assert (await idle[0].receive(1)).type is not aiohttp.WSMsgType.TEXT
    assert caplog.text.count("sockets signing in") == 1


async def test_strangers_leave_sockets_to_members_and_members_to_players(club, visit, monkeypatch):
    monkeypatch.setattr(shares.SOCKETS, "total", 10)
    group, (player, _) = await club.table(2)
    members, strangers = await club.people(6), await club.people(6)
    for member in members:
        member.join(group)
        await club.say(member, group, "/help")
    home = club.settings["web_url"]
    got_in = [not (await visit(p, home)).shut_for for p in (*strangers, *members, player)]
    assert got_in == [True] * 5 + [False] + [True] * 4 + [False] * 2 + [True]


async def test_a_ping_gets_a_pong(club, http):
    async with http.ws_connect(f"{club.settings['web_url']}socket", autoping=False) as socket:
        await socket.ping(b"there?")
        answer = await socket.receive(1)
    assert (answer.type, answer.data) == (aiohttp.WSMsgType.PONG, b"there?")


async def test_a_turns_hint_is_worked_out_once(club, visit, monkeypatch):
    asked, choose = [], play.choose_move
    monkeypatch.setattr(play, "choose_move", lambda *args: asked.append(1) or choose(*args))
    _, (ann,) = await club.table(1)
    page = await visit(ann)
    for _ in range(5):
        await page.request("hint", turn=page.ask["turn"])
    assert (len(page.replies("hint")), len(asked)) == (5, 1)


async def test_practice_has_a_rate_and_what_is_abandoned_is_deleted(club, visit, caplog):
    (ann,) = await club.people(1)
    page, refusals = await visit(ann), []
    for _ in range(25):
        refusals.append(await page.request("practise", 1, rules="guizi"))
        await page.request("leave", 1, mid_deal=True)
    assert refusals == [None] * 20 + ["refused-too_often"] * 5
    await asyncio.sleep(600)
    stored = [await club.stored(f"SELECT count(*) FROM {name}") for name in ("deals", "tables")]
    assert stored == [[(0,)], [(1,)]]  # the newest table stays, so that no id is used twice
    assert caplog.text.count("practice deals") == 1
    assert await (await visit(ann)).request("practise", rules="guizi") is None


async def test_a_stranger_cannot_have_deal_after_deal_loaded(club, visit):
    page = await visit((await club.people(1))[0])
    refusals = [await page.request("replay", 0.2, table=n, deal=1) for n in range(62)]
    assert refusals == ["refused-no_such_deal"] * 60 + ["refused-too_often"] * 2


async def test_a_members_review_is_taken_and_goes_before_the_strangers(club, worker):
    member, *strangers = people = await club.people(9)
    await club.say(member, club.group([member]), "/help")
    for person in people:
        person.say(person.chat, "/practice guizi")
    club.autopilot(people, 0.1)
    await until(lambda: all(results(person.chat) for person in people), 3600)
    answers = [await club.press(p, p.chat, "Review", 0.1) for p in (*strangers, member)]
    assert [bool(answer.text) for answer in answers] == [False] * 4 + [True] * 4 + [False]
    await asyncio.sleep(2 * THINKING + 2)
    assert ["⏳" in last(p.chat).text for p in (member, strangers[1])] == [False, True]


async def test_a_stranger_who_is_refused_is_not_looked_up_again_for_a_while(club, visit):
    ann, stranger = await club.people(2)
    group = club.group([ann])
    await club.say(ann, group, "/daily")
    page = await visit(stranger)
    for _ in range(30):
        assert await page.request("standings", 0.2, group=1) == "refused-not_a_member"
    assert club.telegram.counts.calls["getChatMember"] == 1
    stranger.join(group)
    await club.say(stranger, group, "/daily")
    assert await page.request("standings", group=1) is None


@pytest.mark.usefixtures("daily_worker")
async def test_one_person_with_many_groups_leaves_room_for_anothers_daily_deals(club, visit):
    ann, hal = await club.people(2)
    for person in (ann, *[hal] * 12):
        await club.say(person, club.group([person]), "/daily")
    mine, his = await visit(ann), await visit(hal)
    refusals = [await his.request("daily", group=number) for number in range(2, 14)]
    assert refusals == [None] + ["refused-too_often"] * 11
    assert await mine.request("daily", 15, group=1) is None
    assert mine.replies("dealt")


@pytest.mark.usefixtures("daily_worker")
async def test_daily_tries_count_among_a_persons_ten_tables(club):
    (hal,) = await club.people(1)
    groups = [club.group([hal]) for _ in range(10)]
    for group in groups:
        await club.say(hal, group, "/newgame")
    await club.say(hal, hal.chat, "/start dy_1")
    await asyncio.sleep(10)
    assert "ten tables" in last(hal.chat).text


@pytest.mark.parametrize("freezes", [2, 3])
async def test_a_freeze_or_two_is_not_load(club, freezes):
    (ann,) = await club.people(1)
    group = club.group([ann])
    for _ in range(freezes):
        block(2.5)
        await asyncio.sleep(0.01)
    await club.say(ann, group, "/newgame")
    assert (BUSY in everything(group), "New table" in everything(group)) == (False, True)


async def test_a_slow_start_is_not_load(idle_club):
    club = idle_club
    ann = club.telegram.add_person("Ann", "en")
    group = club.group([ann])
    ann.say(group, "/newgame")

    async def slow_machine():
        while not club.telegram.counts.calls["deleteWebhook"]:
            block(0.4)
            await asyncio.sleep(0.001)

    club.telegram.faults.once(Fault.SERVER_ERROR, "getMe", times=6)
    await asyncio.gather(club.start(), slow_machine())
    await asyncio.sleep(10)
    assert (BUSY in everything(group), "New table" in everything(group)) == (False, True)
