"""Typed talk, things thrown, and who is watching."""

import asyncio

from tests.support.club import everything
from tests.support.pages import table_button


async def test_typed_talk_is_one_short_line_limited_in_rate_and_stays_out_of_the_chats(club, visit):
    group, (ann, bo) = await club.table(2)
    speaker, listener = await visit(ann), await visit(bo)
    for text in "", " \u200b\n", "牌" * 41:
        assert await speaker.request("type", text=text) == "refused-talk_length"
    assert await speaker.request("type", text=" <b>hi</b>\n\u202ethere 👨‍👩‍👧 ") is None
    (said,) = listener.state["table"]["said"]
    assert (said["seat"], said["text"]) == (0, "<b>hi</b> there 👨‍👩‍👧")
    assert await speaker.request("type", text="again") == "refused-too_talkative"
    assert await speaker.request("say", phrase="oops") == "refused-too_talkative"
    await listener.close()
    await asyncio.sleep(16)
    assert await speaker.request("type", text="牌" * 40) is None
    assert "there" not in everything(group) + everything(bo.chat)


async def test_things_are_thrown_at_other_seats_between_deals_too_and_not_too_often(club, visit):
    ann, bo = people = await club.people(2)
    group = club.group(people)
    await club.say(ann, group, "/newgame")
    await club.say(bo, group, "/join")
    page, messages = await visit(ann), len(group.messages)
    for target in 0, 2:
        assert (
            await page.request("throw", thing="egg", target=target) == "refused-nobody_to_throw_at"
        )
    assert await page.request("throw", thing="brick", target=1) == "not-understood"
    assert await page.request("throw", thing="flower", target=1) is None
    assert await page.request("throw", thing="egg", target=1, wait=3) == "refused-throwing_too_fast"
    assert await page.request("throw", thing="tea", target=1) is None
    assert [(each["seat"], each["thing"]) for each in page.state["table"]["thrown"]] == [(0, "tea")]
    assert await page.request("say", phrase="thanks", wait=20) is None
    assert len(group.messages) == messages


async def test_a_watcher_is_named_while_they_look_and_can_neither_talk_nor_throw(club, visit):
    ann, bo = people = await club.people(2)
    await club.deal(club.group(people), [ann])
    player, watcher = await visit(ann), await visit(bo, table_button(ann.chat))
    assert (player.state["table"]["watchers"], player.state["table"]["watching"]) == (["Bo"], 1)
    assert await watcher.request("type", text="she has the ♥4") == "refused-not_seated"
    assert await watcher.request("throw", thing="egg", target=0) == "refused-not_seated"
    await watcher.request("seen", looking=False)
    assert player.state["table"]["watchers"] == []


async def test_the_groups_setting_for_talk_covers_them_all(club, visit):
    ann, bo = people = await club.people(2)
    group = club.group(people)
    await club.configure(ann, group, "Table talk")
    await club.deal(group, [ann])
    player, _ = await visit(ann), await visit(bo, table_button(ann.chat))
    assert await player.request("type", text="hi") == "refused-turned_off"
    assert await player.request("throw", thing="egg", target=1) == "refused-turned_off"
    assert player.state["table"]["watching"] == 0
