"""The demo's replies, edits, people outside the group, and clients that raise an open Mini App."""

from types import SimpleNamespace
from urllib.parse import quote

import aiohttp
import pytest
from playwright import async_api

from bot.demo.page import DemoPage
from bot.demo.room import GROUP_ID, HOST_ID, MAX_PEOPLE
from bot.demo.standin import StandIn
from tests.support.browser import open_in_chromium

pytestmark = pytest.mark.real_time

PATIENCE = 50  # seconds; only a failure waits this long
SAY = {"type": "say", "person": HOST_ID, "chat": GROUP_ID, "text": "hello"}
EDIT = SAY | {"type": "edit", "text": "changed"}
ADD_OUTSIDER = {"type": "add", "name": "Olga", "outsider": True}

expect = async_api.Expect()
expect.set_options(timeout=PATIENCE * 1000)


@pytest.fixture
async def demo():
    """The page with no bot behind it: a test makes the bot's calls, and reads its updates."""
    async with (
        StandIn() as telegram,
        DemoPage(telegram, language="en") as page,
        aiohttp.ClientSession() as http,
        http.ws_connect(f"{page.url}socket") as socket,
    ):

        async def ask(action, expected):
            await socket.send_json(action)
            while True:
                event = await socket.receive_json(timeout=PATIENCE)
                if event["type"] in (expected, "refusal"):
                    return event

        async def bot(method, **params):
            url = f"{telegram.url}/bot{telegram.token}/{method}"
            async with http.post(url, json=params) as reply:
                return (await reply.json())["result"]

        def last_update():
            return [*telegram.updates.pending()][-1].update

        yield SimpleNamespace(
            telegram=telegram, url=page.url, ask=ask, bot=bot, last_update=last_update
        )


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def keyboard(*buttons):
    return {"inline_keyboard": [list(buttons)]}


async def test_a_reply_to_a_message_that_is_gone_is_refused(demo):
    assert (await demo.ask(SAY | {"reply_to": 1}, "sent"))["reason"] == "messageGone"
    assert demo.telegram.chats[GROUP_ID].messages == []


@pytest.mark.parametrize(
    ("allowed", "kind"), [(["message"], "message"), (["edited_message"], "edited_message")]
)
async def test_an_edit_reaches_only_a_bot_that_asks_for_edits(demo, allowed, kind):
    said = (await demo.ask(SAY, "sent"))["message"]
    await demo.bot("getUpdates", allowed_updates=allowed)
    edited = (await demo.ask(EDIT | {"message": said["id"]}, "edited"))["message"]
    assert (edited["text"], edited["edited"]) == ("changed", True)
    assert demo.last_update().keys() == {"update_id", kind}


async def test_only_ones_own_message_can_be_edited(demo):
    sent = await demo.bot("sendMessage", chat_id=GROUP_ID, text="mine")
    refusal = await demo.ask(EDIT | {"message": sent["message_id"]}, "edited")
    assert refusal["reason"] == "badRequest"


async def test_an_outsider_writes_to_the_bot_but_not_to_the_group(demo):
    olga = (await demo.ask(ADD_OUTSIDER, "become"))["person"]
    assert (await demo.bot("getChatMember", chat_id=GROUP_ID, user_id=olga))["status"] == "left"
    for action in (SAY, {"type": "play", "rules": "guizi"}):
        assert (await demo.ask(action | {"person": olga}, "sent"))["reason"] == "notInGroup"
    await demo.ask(SAY | {"person": olga, "chat": olga}, "sent")
    assert demo.last_update()["message"]["chat"]["id"] == olga


async def test_outsiders_follow_the_language_and_count_towards_the_limit(demo):
    for _ in range(MAX_PEOPLE - 1):
        await demo.ask(ADD_OUTSIDER, "become")
    assert (await demo.ask(ADD_OUTSIDER, "become"))["reason"] == "groupFull"
    await demo.ask({"type": "language", "person": HOST_ID, "language": "zh"}, "language")
    assert [each.language_code for each in demo.telegram.people.values()] == ["zh"] * MAX_PEOPLE


async def test_a_visitor_replies_edits_and_acts_as_an_outsider(demo):
    join = keyboard({"text": "Sit", "callback_data": "sit"})
    table = await demo.bot("sendMessage", chat_id=GROUP_ID, text="Your turn", reply_markup=join)
    async with open_in_chromium(demo.url) as page:
        group = page.locator("#group")
        box, mine = group.get_by_role("textbox"), group.locator(".mine")
        await button(group, "Reply").click()
        await page.keyboard.type("KK\n")
        await expect(mine.locator(".quote")).to_contain_text("Your turn")
        assert (
            demo.last_update()["message"]["reply_to_message"]["message_id"] == table["message_id"]
        )

        await button(group, "Edit").click()
        await expect(box).to_have_value("KK")
        await box.fill("AA")
        await box.press("Enter")
        await expect(mine.locator("time")).to_contain_text("edited")
        assert demo.last_update()["edited_message"]["text"] == "AA"

        await button(group, "Reply").first.click()
        await box.press("Escape")
        await page.keyboard.type("plain\n")
        await expect(mine).to_have_count(2)
        assert "reply_to_message" not in demo.last_update()["message"]

        await button(page, "+ Add").click()
        await page.get_by_label("Name").fill("Olga")
        await page.get_by_label("Not in the group").check()
        await button(page, "Add").click()
        await expect(box).to_be_hidden()
        await expect(group).to_contain_text("2 members")
        await button(group, "Sit").click()
        await button(group, "Join the group").click()
        await expect(box).to_be_visible()
        await expect(group).to_contain_text("3 members")
        *_, pressed, joined = (each.update for each in demo.telegram.updates.pending())
        assert [pressed["callback_query"]["from"]] == joined["message"]["new_chat_members"]


async def test_each_client_raises_the_open_mini_app_where_the_real_one_does(demo):
    # Any address that answers will do for an app; this one answers with JSON.
    app = demo.telegram.main_app_url = f"{demo.telegram.url}/bot{demo.telegram.token}/getMe"
    link = f"https://t.me/{demo.telegram.username}?startapp="
    ways_in = keyboard(
        *({"text": f"button {n}", "web_app": {"url": f"{app}?table={n}"}} for n in (1, 2)),
        *({"text": f"link {n}", "url": f"{link}{n}"} for n in (1, 2)),
    )
    await demo.bot("sendMessage", chat_id=HOST_ID, text="Tables", reply_markup=ways_in)
    async with open_in_chromium(demo.url) as page:
        frame = page.locator("#mini-app iframe")
        for client, first, second, kept in [
            ("android", "button 1", "button 1", True),
            ("android", "button 1", "button 2", False),
            ("android", "link 1", "link 2", False),
            ("desktop", "button 1", "button 2", True),
            ("desktop", "button 1", "link 2", False),
            ("webA", "link 1", "link 2", True),
            ("webA", "button 1", "button 2", False),
        ]:
            await page.get_by_role("button", name=first).click()
            await page.get_by_label("Client").select_option(client)
            await frame.evaluate("frame => frame.id = 'first'")
            await button(page, "Minimise or restore").click()
            await page.get_by_role("button", name=second).dispatch_event("click")
            await expect(page.locator("#mini-app.minimised")).to_have_count(0)
            assert await page.locator("#first").count() == kept, (client, first, second)
            await button(page, "Close the Mini App").click()


async def test_nine_people_ask_for_seats_and_a_shared_link_goes_to_an_outsider(demo):
    await demo.ask({"type": "crowd", "person": HOST_ID, "rules": "guizi"}, "person")
    link = f"https://t.me/{demo.telegram.username}?start=f_0a"
    shared = {"type": "open", "person": HOST_ID, "url": f"https://t.me/share/url?url={quote(link)}"}
    outsider = (await demo.ask(shared, "become"))["person"]
    said = [each.update.get("message", {}) for each in demo.telegram.updates.pending()]
    asking = {
        each["from"]["id"] for each in said if each.get("text") in ("/join", "/newgame guizi")
    }
    assert (len(asking), outsider in asking) == (9, False)
    assert (said[-1]["from"]["id"], said[-1]["text"]) == (outsider, "/start f_0a")
