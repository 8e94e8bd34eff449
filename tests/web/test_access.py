"""Who gets in, and what stops one visitor from harming the rest."""

import asyncio

import aiohttp
import pytest

from bot.demo.standin.mini_app import init_data
from bot.web import limits
from tests.support.club import everything, last
from tests.support.pages import SocketPage, table_button
from tests.support.people import prompt_of
from tests.support.virtual_time import wall_clock


async def lobby(club, members=2):
    """The first has opened a table. Returns the group, its members and the page's address."""
    people = await club.people(members)
    group = club.group(people)
    await club.say(people[0], group, "/newgame")
    return group, people, table_button(people[0].chat)


def without_key(url):
    return url[:-20] + "0" * 20


async def test_forged_stale_or_another_bots_data_is_refused_with_no_card(club, visit):
    _, (ann, _) = await club.table(2)
    user, now, token = {"id": ann.id, "first_name": "Ann"}, int(wall_clock()), club.telegram.token
    for launch, why in (
        (init_data(token, user, now).replace("Ann", "Eve"), "forged"),
        (init_data("1:another", user, now), "forged"),
        (init_data(token, user, now - 86401), "stale"),
        (7, "forged"),
    ):
        page = await visit(ann, launch=launch)
        assert (page.shut_for, page.received) == (why, [])


async def test_a_member_watches_with_the_public_view_and_an_outsider_not_even_with_the_link(
    club, visit
):
    ann, bo, eve = await club.people(3)
    await club.deal(club.group([ann, bo]), [ann])
    url = table_button(ann.chat)
    watcher, outsider = await visit(bo, without_key(url)), await visit(eve, url)
    assert (watcher.deal["phase"], watcher.state["you"]["hand"], watcher.ask) == (
        "opening",
        None,
        None,
    )
    assert await watcher.request("move", turn=[1, 0], move="ready") == "refused-not_seated"
    assert (outsider.state["type"], outsider.replies("refused")[0]["why"]) == (
        "home",
        "refused-not_a_member",
    )
    assert await outsider.request("go", table=watcher.state["id"]) == "refused-not_a_member"
    assert await outsider.request("sit", table=watcher.state["id"]) == "turn-is-past"


async def test_where_membership_is_hidden_the_key_lets_one_watch_and_only_join_seats(club, visit):
    group, (_, bo), url = await lobby(club)
    group.hides_members = True
    assert (await visit(bo, without_key(url))).state["type"] == "home"
    page = await visit(bo, url)
    assert await page.request("sit") == "refused-join_in_group"
    await club.press(bo, group, "Join")
    assert page.state["you"]["seated"]


async def test_a_watcher_who_leaves_the_group_cannot_sit_and_is_soon_shown_out(club, visit):
    group, (_, bo), url = await lobby(club)
    page = await visit(bo, url)
    bo.leave(group)
    assert await page.request("sit") == "refused-not_a_member"
    await asyncio.sleep(620)
    assert page.state["type"] == "home"


async def test_nobody_can_watch_anothers_practice(club, visit):
    ann, bo = await club.people(2)
    await club.say(ann, ann.chat, "/practice")
    assert (await visit(bo, table_button(ann.chat))).state["type"] == "home"


async def test_allowed_chats_holds_even_for_those_seated(club, visit):
    _, (ann, _), url = await lobby(club)
    await club.restart(allowed_chats="-1")
    page = await visit(ann, url)
    assert (page.state["type"], page.replies("refused")[0]["why"]) == ("home", "group-not-allowed")


async def test_someone_who_never_started_the_bot_sits_by_allowing_it_to_write(club, visit):
    club.telegram.main_app_url = club.settings["web_url"]
    await club.restart()
    group, (ann,), _ = await lobby(club, 1)
    (bo,) = await club.people(1, ["Bo"], started=False)
    bo.join(group)
    await club.press(ann, group, "More")
    assert "?startapp=" in table_button(group)
    page = await visit(bo, table_button(group))
    await page.request("sit")
    assert (len(page.replies("writeAccess")), page.state["you"]["seated"]) == (1, False)
    bo.allow_writing()
    await asyncio.sleep(1)
    await page.request("sit")
    await page.close()
    await club.say(ann, group, "/fill")
    assert prompt_of(bo)


async def test_without_a_main_app_the_groups_button_leads_through_the_private_chat(club, visit):
    group, (_, bo), _ = await lobby(club)
    await club.press(bo, group, "More")
    bo.open_link(table_button(group))
    await asyncio.sleep(2)
    page = await visit(bo, last(bo.chat).button("card table").web_app)
    assert (await page.request("sit", wait=5), "2. Bo" in everything(group)) == (None, True)


async def test_an_erased_visitor_is_disconnected(club, visit):
    (ann,) = await club.people(1)
    page = await visit(ann)
    await ann.press(last(ann.chat), "er:1")
    await page.request("practise", rules="guizi")
    assert page.shut_for == "erased"


@pytest.mark.parametrize(
    "text", ["{", "[]", '{"type": "sit"}', '{"type": "move", "table": 1, "turn": [1], "move": 2}']
)
async def test_nonsense_gets_a_clear_answer_and_the_page_carries_on(club, visit, text):
    page = await visit((await club.table(1))[1][0])
    await page.socket.send_str(text)
    assert await page.request("move", turn=page.ask["turn"], move="ready") == "not-understood"
    assert page.ask is None


async def test_too_large_or_too_many_messages_close_the_socket(club, visit):
    (ann,) = await club.people(1)
    large, many = await visit(ann), await visit(ann)
    await large.socket.send_str("x" * (limits.LARGEST_MESSAGE + 1))
    for _ in range(limits.MESSAGES_AT_ONCE + 2):
        many.post("show", panels=[])
    await asyncio.sleep(3)
    assert (bool(large.shut_for), many.shut_for) == (True, "too-fast")


async def test_one_socket_too_many_displaces_a_persons_oldest_or_is_refused(
    club, visit, monkeypatch
):
    ann, bo = await club.people(2)
    pages = [await visit(ann) for _ in range(limits.SOCKETS_A_PERSON + 1)]
    assert [page.shut_for for page in pages] == ["elsewhere", *[None] * limits.SOCKETS_A_PERSON]
    monkeypatch.setattr("bot.services.shares.SOCKETS.total", 2 * limits.SOCKETS_A_PERSON)
    assert (await visit(bo)).shut_for == "full"


async def test_a_socket_that_never_signs_in_or_falls_silent_is_dropped(club, http, visit):
    silent = await visit((await club.people(1))[0])
    silent.speaks = False
    async with http.ws_connect(f"{club.settings['web_url']}socket") as stranger:
        closing = await stranger.receive(limits.SIGN_IN_SECONDS + 1)
    assert closing.type in (aiohttp.WSMsgType.CLOSED, aiohttp.WSMsgType.ERROR)
    await asyncio.sleep(limits.SILENT_SECONDS)
    assert silent.shut_for


async def test_a_page_that_does_not_read_holds_up_nobody(club, http, visit, monkeypatch):
    _, (ann, bo) = await club.table(2)
    stalled = await SocketPage().open(http, ann.launch(table_button(ann.chat)))
    await asyncio.sleep(0.1)
    send = aiohttp.web.WebSocketResponse.send_frame

    async def never_drains_to_ann(socket, message, *kind):
        await (asyncio.Future() if b'"you":{"seat":0' in message else send(socket, message, *kind))

    monkeypatch.setattr(aiohttp.web.WebSocketResponse, "send_frame", never_drains_to_ann)
    page = await visit(bo)
    page.autopilot()
    await club.say(ann, ann.chat, "/auto")
    await asyncio.sleep(20)
    assert page.deal["events"] > 10 > stalled.deal["events"]
    await stalled.close()
