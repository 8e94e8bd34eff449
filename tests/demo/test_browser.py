"""`minghuang demo` in Chromium: one visit, since a process and a browser are slow to start."""

import re
from contextlib import suppress
from pathlib import Path

import pytest
from playwright import async_api

from tests.demo.process import announcement
from tests.support.browser import PHONE, expect, open_in_chromium
from tests.support.process import started

pytestmark = pytest.mark.real_time

HOSTILE_NAME = "<img src=x>&lt;" + "🂡" * 20


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


async def test_a_visitor_plays_the_real_bot_and_leaves_no_trace(home, monkeypatch):
    monkeypatch.setenv("MOVE_DELAY", "0")
    monkeypatch.delenv("DEFAULT_LANGUAGE")
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[2]))
    async with started("demo", "--no-browser", module="tests.demo.tireless") as demo:
        url, _ = await announcement(demo)
        async with open_in_chromium(url) as page:
            chats = page.locator("#group"), page.locator("#private")
            await one_click_deals_against_four_computers(page, *chats)
            await a_second_click_opens_the_card_table(page, *chats)
            await the_bot_changes_language_with_the_page(page, *chats)
            await another_rule_set_replaces_the_open_table(page, *chats)
            await a_deal_is_played_out_by_clicking(*chats)
            await the_menu_leads_to_the_scores_and_their_picture(*chats)
            await between_deals_the_greeting_is_in_the_new_language(page, *chats)
            await a_narrow_phone_keeps_its_tab_and_shows_the_rule_set(page, *chats)
            await page.set_viewport_size(PHONE)
            await a_second_person_joins_and_their_name_stays_text(page, *chats)
        demo.terminate()
        assert not re.search(b"Traceback|ERROR", await demo.stdout.read())
    assert list(home.iterdir()) == []


async def one_click_deals_against_four_computers(page, group, private):
    await button(page, "和四个电脑打一局").dblclick()
    await expect(private).to_contain_text("手牌 20 张")
    for computer in ("阿狸", "虎子", "兔兔", "呱呱"):
        await expect(group).to_contain_text(f"🤖{computer}")
    await button(group, "👀 我的牌").click()
    await expect(page.locator("#alert p")).to_contain_text("手牌 20 张")
    await button(page, "好").click()
    await expect(group.get_by_text("/fill", exact=True)).to_have_count(1)


async def a_second_click_opens_the_card_table(page, group, private):
    table = page.frame_locator("#mini-app iframe")
    for chat in (private, group):
        await button(chat, "🃏 打开牌桌").last.click()
        await expect(table.locator("[data-card]")).to_have_count(20)
        await table.locator("[data-action=menu]").click()
        await button(page, "返回").click()  # Telegram's own back button
        await expect(table.get_by_role("dialog")).to_be_hidden()
        await button(page, "关闭小程序").click()


async def the_bot_changes_language_with_the_page(page, group, private):
    await button(page, "EN").click()
    await expect(group).to_contain_text("Group settings")
    await expect(private).to_contain_text("Your cards (20)")
    await page.reload()
    await expect(button(page, "中文")).to_be_visible()
    labels = await page.evaluate("import('./labels.js').then((module) => module.LABELS)")
    assert {tuple(words) for words in labels.values()} == {("zh", "en")}


async def another_rule_set_replaces_the_open_table(page, group, private):
    await page.get_by_label("Rule set").select_option("guizi")
    await button(page, "Play against four computers").click()
    await expect(group).to_contain_text("Deal 1 · Guizi")
    await expect(private).to_contain_text("is closed")
    await expect(button(private, "Ready").last).to_be_visible()


async def a_deal_is_played_out_by_clicking(group, private):
    keys = private.locator(".message:last-child .keyboard button")
    first_key = keys.filter(has_not_text=re.compile("Skip|Hint|Counter|Say|More|table")).first
    while await (key := await first_key.element_handle()).text_content() != "Deal again":
        with suppress(async_api.Error):  # a computer's call replaces the opening's prompt
            await key.click()
        await key.wait_for_element_state("hidden")
    await expect(private.locator(".text").last).to_contain_text("🏆")
    await expect(button(group, "Deal again")).to_be_in_viewport()
    await expect(group).to_contain_text(re.compile(r"All \d+ tricks"))
    await expect(group).not_to_contain_text("timed out")


async def the_menu_leads_to_the_scores_and_their_picture(group, _private):
    await group.get_by_role("textbox").fill("/sc")
    await expect(group.locator(".menu b")).to_have_text(["/scores"])
    await group.locator(".menu button").click()
    await expect(group.get_by_alt_text("Picture")).to_have_js_property("naturalWidth", 800)


async def between_deals_the_greeting_is_in_the_new_language(page, group, private):
    for label, greeting in (("中文", "练一局"), ("EN", "Practi")):
        await button(page, label).click()
        await expect(private.locator(".message").last).to_contain_text(greeting)
    await group.get_by_role("textbox").fill("/table")
    await page.keyboard.press("Enter")


async def a_narrow_phone_keeps_its_tab_and_shows_the_rule_set(page, group, private):
    await page.set_viewport_size({"width": 320, "height": 640})
    await page.locator("#private-tab").click()
    await page.reload()
    await expect(private).to_be_visible()
    assert (await page.locator("#rules").bounding_box())["width"] > 80
    assert await page.evaluate("document.documentElement.scrollWidth") == 320
    await page.locator("#group-tab").click()


async def a_second_person_joins_and_their_name_stays_text(page, group, private):
    await button(page, "+ Add").click()
    await page.get_by_label("Name").fill(HOSTILE_NAME)
    await page.keyboard.press("Enter")
    await expect(page.locator("#people [aria-pressed=true] bdi")).to_have_text(HOSTILE_NAME)
    await expect(private).to_be_hidden()
    await button(group, "Join").click()
    await expect(private).to_be_visible()
    await expect(private).to_contain_text("/start j_")
    await expect(private).not_to_contain_text("🏆")
    await expect(group).to_contain_text(HOSTILE_NAME[:15])

    await page.locator("#people button").first.click()
    await button(private, "Deal again").click()
    await expect(private.locator(".text").last).to_contain_text(HOSTILE_NAME[:15])
    await page.locator("#people button").last.click()
    await expect(private.locator(".text").last).to_contain_text("Your cards (20)")
    await expect(page.locator("img[src=x]")).to_have_count(0)
    assert await page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
