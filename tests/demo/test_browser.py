import asyncio

import pytest
from playwright import async_api
from telegram import Bot

from bot.demo import DemoPage
from bot.standin import NO_FLOOD_LIMITS, StandIn
from tests.demo.browser import PHONE, open_in_chromium
from tests.demo.toy_bot import run_toy_bot

pytestmark = pytest.mark.real_time

expect = async_api.Expect()
expect.set_options(timeout=20_000)  # only a failure waits this long


@pytest.fixture
async def demo():
    async with (
        StandIn(flood=NO_FLOOD_LIMITS) as telegram,
        DemoPage(telegram, language="en") as demo,
        Bot(telegram.token, f"{telegram.url}/bot") as bot,
    ):
        toy = asyncio.create_task(run_toy_bot(bot))
        yield demo
        toy.cancel()
        await asyncio.wait([toy])


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


async def test_one_click_starts_a_game_and_all_that_a_bot_sends_works(demo):
    async with open_in_chromium(demo.url) as page:
        group, private = page.locator("#group"), page.locator("#private")
        await page.get_by_label("Rule set").select_option("guizi")
        await button(page, "Play against four computers").click()
        await expect(group.locator(".text")).to_have_text(["/newgame guizi", "/fill", "Table"])
        await expect(private.locator(".text")).to_have_text(
            ["/start", "Hello Player 1", "Your hand"]
        )

        await button(group, "toast").click()
        await expect(group.locator(".toast")).to_have_text("A toast")
        await group.locator("button.danger").click()
        await expect(page.locator("#alert p")).to_have_text("An <alert>")
        await button(page, "OK").click()

        await button(group, "grow").click()
        await expect(group.locator(".text").last).to_contain_text("last")
        await expect(group.locator(".text").first).not_to_be_in_viewport()
        await expect(button(group, "private")).to_be_in_viewport(ratio=0.99)
        await button(group, "delete").click()
        await expect(group.locator(".message")).to_have_count(2)

        await private.get_by_role("textbox").fill("/s")
        await expect(private.locator(".menu button")).to_have_text(["/styledShow formatting"])
        await private.locator(".menu button").click()
        await expect(private.locator(".text b")).to_have_text("bold both")
        await expect(private.locator(".text b i")).to_have_text("both")
        await expect(private.locator(".text").last).to_contain_text("<u> secret")
        await private.get_by_role("link", name="/photo").click()
        await expect(private.get_by_alt_text("Picture")).to_have_js_property("naturalWidth", 300)

        await button(page, "中文").click()
        await page.reload()
        await expect(button(page, "和四个电脑打一局")).to_be_visible()
        await expect(private.locator(".text").last).to_have_text("A picture")
        labels = await page.evaluate("import('./labels.js').then((module) => module.LABELS)")
        assert {tuple(words) for words in labels.values()} == {("zh", "en")}


async def test_on_a_phone_people_take_turns_in_two_tabs_and_names_stay_text(demo):
    name = "<img src=x><b>&amp;" + "🂡" * 20
    async with open_in_chromium(demo.url, PHONE) as page:
        group, private = page.locator("#group"), page.locator("#private")
        await expect(private).to_contain_text("Hello Player 1")
        await page.locator("#private-tab").click()
        await button(page, "Play against four computers").click()
        await expect(page.locator("#private-tab .badge")).to_have_text("1")
        await expect(private).to_be_hidden()
        await button(group, "private").click()
        await expect(group).to_be_hidden()
        await expect(page.locator("#private-tab .badge")).to_be_empty()

        await button(page, "+ Add").click()
        await page.get_by_label("Name").fill(name)
        await page.keyboard.press("Enter")
        await expect(button(private, "Start")).to_be_visible()
        await page.locator("#group-tab").click()
        await group.get_by_role("textbox").fill("<i>hi</i>")
        await page.keyboard.press("Enter")
        await button(group, "join").click()
        await expect(private.locator(".text")).to_have_text(["/start seat", f"Hello {name} seat"])
        await expect(private).to_be_visible()

        await button(page, "Player 1").click()
        await expect(private.locator(".text").last).to_have_text("Your hand")
        await expect(group.locator(".sender").last).to_have_text(name)
        await expect(group.locator(".text").last).to_have_text("<i>hi</i>")
        assert await page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
