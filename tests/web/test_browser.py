"""The card table in Chromium, at the size of a small phone, by touch."""

import asyncio
import math
from contextlib import asynccontextmanager
from functools import partial

import aiohttp
import pytest

from bot.background.workers import Workers
from bot.demo.standin import NO_FLOOD_LIMITS
from bot.demo.standin.photos import portrait
from engine import from_record
from tests.support.browser import expect, open_in_chromium
from tests.support.club import last, stack
from tests.support.daily import daily_worker
from tests.support.pages import SocketPage, table_button, web_settings
from tests.support.people import prompt_of, steps
from tests.support.process import PATIENCE

__all__ = ["daily_worker"]
pytestmark = pytest.mark.real_time

SMALL_PHONE = {"width": 360, "height": 640}
HOSTILE_NAME = "<img src=x>&lt;"
# What a phone's Telegram puts into its web view.
NATIVE_CLIENT = """
window.posted = [];
window.TelegramWebviewProxy = {postEvent: (name, data) => posted.push([name, JSON.parse(data)])};
"""
# A touch is aimed before it lands, and by then another button may be in that place.
# These players aim without fail, so they need not wait out the page's guard against stray taps.
NO_GUARD = """
const setTimer = setTimeout;
window.setTimeout = (act, delay) => setTimer(act, delay === 400 ? 0 : delay);
"""
IGNORE_STRAY_TOUCHES = """
addEventListener("click", (event) => {
  if (window.aim && !event.target.closest(window.aim)) event.stopPropagation();
}, true);
"""


@pytest.fixture
async def club(idle_club, monkeypatch):
    """Nothing is shed, shut out or handed to the chat for how slow or fast the machine is."""
    monkeypatch.setattr("bot.load.HIGH_LAG", math.inf)
    monkeypatch.setattr("bot.web.limits.MESSAGES_A_SECOND", 10**6)
    monkeypatch.setattr("bot.web.attention.ANSWER_SECONDS", PATIENCE)
    idle_club.telegram.flood = NO_FLOOD_LIMITS
    unpaced = {"move_delay": 0, "group_writes_per_minute": 600, "private_writes_per_minute": 60000}
    await idle_club.start(**web_settings("/cards/"), **unpaced)
    return idle_club


async def soon(condition):
    async with asyncio.timeout(PATIENCE):
        while not (found := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    return found


def offering(chat, label):
    return next((m for m in chat.bot_messages if any(label in b.text for b in m.buttons)), None)


async def dealt(club, names, rules="minghuang", watchers=()):
    people = [club.telegram.add_person(name, "en") for name in (*names, *watchers)]
    group = club.group(people)
    people[0].say(group, "/settings")
    for label in ("Turn timer", "no limit"):
        message = await soon(partial(offering, group, label))
        people[0].press(message, message.button(label))
    for person, command in zip(
        people, [f"/newgame {rules}", *["/join"] * (len(names) - 1)], strict=False
    ):
        person.say(person.chat, "/start")
        person.say(group, command)
    people[0].say(group, "/fill")
    await soon(lambda: any("Your cards (" in each.text for each in people[0].chat.bot_messages))
    return group, people


@asynccontextmanager
async def phone(person, url=None):
    launched = person.launch(url or table_button(person.chat))
    scripts = NATIVE_CLIENT + NO_GUARD + IGNORE_STRAY_TOUCHES
    how = {"has_touch": True, "is_mobile": True, "reduced_motion": "reduce"}
    async with open_in_chromium(launched, SMALL_PHONE, before=scripts, **how) as page:
        yield page


def action(page, name):
    return page.locator(f"button[data-action={name}]")


async def lifted(page):
    names = await page.locator("[data-card][aria-pressed=true]").evaluate_all(
        "all => all.map(c => c.dataset.card)"
    )
    return sorted(names)


async def touch(page, selector):
    """Unlike Playwright's own tap, it waits for no animation frame."""
    if box := await page.evaluate(
        "s => document.querySelector(window.aim = s)?.getBoundingClientRect().toJSON()", selector
    ):
        await page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


async def play_out(page):
    """Takes each hint, as far as the result."""
    controls = [f"[data-action={name}]:enabled" for name in ("confirm", "ready", "play")]
    selectors = [
        ".result",
        *controls,
        "[data-action=pass].advised:enabled",
        "[data-action=hint]:enabled",
    ]
    while True:
        found = await page.wait_for_function(
            "all => all.find(s => document.querySelector(s))", arg=selectors, polling=10
        )
        if (selector := await found.json_value()) == ".result":
            await page.evaluate("window.aim = null")
            return
        await touch(page, selector)


async def assert_nothing_scrolls(page):
    size = await page.evaluate("[document.body.scrollWidth, document.body.scrollHeight]")
    assert size == [*SMALL_PHONE.values()]


@pytest.mark.parametrize(
    "rules",
    [
        "weifang",  # and minghuang, at the mixed table below
        *(
            pytest.param(name, marks=pytest.mark.slow)
            for name in ("minghuang", "huapai", "weihai", "qingdao")
        ),
    ],
)
async def test_a_whole_deal_is_played_by_touch(club, rules):
    _, (ann,) = await dealt(club, ["Ann"], rules)
    async with phone(ann) as page:
        await play_out(page)
        (record,) = await club.export()
        await expect(page.locator(".result .own .points")).to_have_text(
            f"{record['scores'][0]:+d}".replace("-", "−").replace("+0", "0")
        )
        left = sum(map(len, from_record(record).hands))
        slots = page.locator(".result [data-cards]")
        assert sum(await slots.evaluate_all("all => all.map(s => +s.dataset.cards)")) == left
        await expect(page.locator("[data-card]")).to_have_count(0)
        await action(page, "deal").tap()
        await expect(page.locator(".heading")).to_contain_text("Deal 2")
        await assert_nothing_scrolls(page)


async def test_a_mixed_table_goes_on_through_a_reload_and_a_restart(club):
    stack(club, {0: "H3 S5"})
    _, (ann, bo) = await dealt(club, ["Ann", HOSTILE_NAME])
    club.autopilot([bo], think=0.01)
    async with phone(ann) as page:
        await expect(page.locator(".seat.left")).to_contain_text(HOSTILE_NAME)
        await action(page, "ready").tap()
        await page.reload()
        await page.locator("[data-card=S5]").tap()
        await expect(action(page, "pass")).to_have_count(0)

        await club.stop()
        await expect(page.get_by_role("alert")).to_contain_text("Offline")
        await expect(action(page, "play")).to_be_disabled()
        await club.start()
        await expect(action(page, "play")).to_be_enabled()
        assert "S5" in await lifted(page)
        await play_out(page)
    (record,) = await club.export()
    assert [move for move in record["moves"] if move.startswith("0 ready")] == ["0 ready"]


async def test_a_spectator_sees_the_table_and_no_card_and_can_take_a_seat(club):
    group, (ann, bo) = await dealt(club, ["Ann"], watchers=["Bo"])
    async with phone(bo, table_button(ann.chat)) as page:
        await expect(page.locator(".watching")).to_have_text("Watching")
        await expect(page.locator(".card")).to_have_count(0)
        await action(page, "sit").tap()
        await page.wait_for_function("() => posted.some(([name]) => name.endsWith('write_access'))")
        bo.allow_writing()
        await page.evaluate(
            "Telegram.WebView.receiveEvent('write_access_requested', {status: 'allowed'})"
        )
        await expect(action(page, "line")).to_have_text("In line: 1")
        ann.say(group, "/auto")
        await expect(page.locator(".result li")).to_have_count(5)


async def test_cards_are_chosen_by_slide_and_by_keyboard_and_the_guard_card_asks_first(club):
    run = "S5 S5 S6 S7 S7 S8 S9"
    stack(
        club, {0: f"H3 {run} SK SK HK CJ CJ DJ DJ HJ HJ SJ SA SA", 1: "H4 S4 D4 SQ SQ HQ"}, "huapai"
    )
    _, (ann, bo) = await dealt(club, ["Ann", "Bo"], "huapai")
    ann.photo = portrait(1)
    async with phone(ann) as leader, phone(bo) as guard:
        for page in (leader, guard):
            await action(page, "ready").tap()
        await expect(action(leader, "play")).to_be_disabled()
        await expect(guard.locator('[data-seat="0"] img')).to_be_visible()

        fingers = await leader.context.new_cdp_session(leader)
        for kind, card in (
            ("touchStart", "S5"),
            ("touchMove", "S7"),
            ("touchMove", "S9"),
            ("touchEnd", None),
        ):
            box = card and await leader.locator(f"[data-card={card}]").first.bounding_box()
            points = [{"x": box["x"] + 5, "y": box["y"] + 20}] if box else []
            await fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        await expect(action(leader, "play")).to_be_enabled()
        assert await lifted(leader) == ["S5", "S6", "S7", "S8", "S9"]  # the run within the slide
        await leader.locator("[data-card=S8]").tap()
        await expect(leader.locator(".status")).to_contain_text("are no play")
        await leader.locator(".seat.left .spot").tap()
        await leader.locator("[data-card]").first.focus()
        await leader.keyboard.press("ArrowRight")
        await leader.keyboard.press("Enter")
        assert await lifted(leader) == ["S5", "S5"]

        await guard.locator("[data-card=S4]").first.tap()  # before their turn
        assert {"S4", "D4"} <= {*await lifted(guard)} - {"H4"} == {*await lifted(guard)}
        await action(leader, "play").tap()
        await expect(action(guard, "pass")).to_be_enabled()
        assert [card[1] for card in await lifted(guard) if card != "H4"] == ["4", "4"]
        await guard.locator("[data-card=H4]").tap()
        assert await lifted(guard) == ["H4", "S4"]
        await action(guard, "play").tap()
        await expect(guard.get_by_role("dialog")).to_contain_text("reveals your role")
        assert len(await club.moves()) == 6
        await action(guard, "confirm").tap()
        await expect(leader.locator(".seat.left .chip")).to_have_text("guard")

        await leader.locator(".seat.left .plate").tap()
        await expect(leader.locator(".sheet .card")).to_have_count(2)


async def test_the_page_obeys_its_client_and_hands_the_turn_to_the_chat_when_minimised(club):
    stack(club, {0: "H3"})
    _, (ann,) = await dealt(club, ["Ann"])
    async with phone(ann) as page:

        async def client_says(event, data):
            await page.evaluate("([e, d]) => Telegram.WebView.receiveEvent(e, d)", [event, data])

        await action(page, "ready").tap()
        await expect(action(page, "play")).to_be_visible()
        await soon(lambda: "keep quiet" in last(ann.chat).text)
        await page.wait_for_function("() => posted.some(([name]) => name.includes('haptic'))")
        posted = dict(await page.evaluate("posted"))
        assert posted["web_app_setup_swipe_behavior"] == {"allow_vertical_swipe": False}
        assert {"web_app_ready", "web_app_trigger_haptic_feedback"} <= posted.keys()

        await client_says("theme_changed", {"theme_params": {"bg_color": "#101820"}})
        await expect(page.locator("html")).to_have_attribute("data-theme", "dark")
        await client_says("safe_area_changed", {"top": 20})
        await client_says("content_safe_area_changed", {"top": 30})
        await expect(page.locator("#app")).to_have_css("top", "50px")
        await assert_nothing_scrolls(page)

        await client_says("visibility_changed", {"is_visible": False})
        prompt = await soon(lambda: prompt_of(ann))
        await ann.press(prompt, steps(prompt)[0])
        await client_says("visibility_changed", {"is_visible": True})
        await expect(page.locator("[data-card]")).not_to_have_count(20)


async def test_a_finished_deal_is_reviewed_by_a_worker_and_stepped_through(club, monkeypatch):
    run = Workers.compute
    monkeypatch.setattr(Workers, "compute", lambda pool, work: run(pool, partial(work, budget=600)))
    stack(club, {0: "H3 BJ BJ", 1: "H4"})  # so that passing on everything throws a win away
    _, (ann,) = await dealt(club, ["Ann"])
    async with aiohttp.ClientSession() as http:
        careless = await SocketPage().open(http, ann.launch(table_button(ann.chat)))
        await soon(lambda: careless.state)
        careless.on_state = lambda: careless.ask and careless.move(careless.deal["top"] and "pass")
        careless.on_state()
        await soon(lambda: careless.deal["result"])
        await careless.close()
    async with phone(ann) as page:
        open_cards = page.locator(".replay .open .slot")
        await action(page, "review").tap()
        await expect(open_cards).to_have_count(100)
        await expect(action(page, "replay-back")).to_be_disabled()
        await action(page, "replay-on").tap()
        await expect(open_cards).not_to_have_count(100)
        await action(page, "moment").first.tap()
        await expect(page.locator(".commentary")).to_contain_text("was better")
        own = await open_cards.count()
        await action(page, "open-hands").tap()
        assert await open_cards.count() > own
        await action(page, "close-replay").tap()
        await expect(action(page, "replay")).to_be_visible()


async def test_a_match_ends_in_a_scorecard_and_the_daily_deals_start_from_home(
    club, daily_worker, monkeypatch
):
    monkeypatch.setattr("tests.support.daily.WORKING", 0)
    group, (ann,) = await dealt(club, [HOSTILE_NAME], "guizi 2")
    async with phone(ann) as page:
        await expect(page.locator("header .about")).to_contain_text("Deal 1 of 2")
        ann.say(group, "/auto")
        await action(page, "play-again").tap()
        await expect(page.locator("header .about")).to_contain_text("Deal 2 of 2")
        for name in ("menu", "end-match", "confirm"):
            await action(page, name).tap()
        await expect(page.locator(".board .own bdi")).to_have_text(HOSTILE_NAME)
        await page.reload()
        await expect(page.locator(".board")).to_contain_text("ended after 1 of 2")
        await assert_nothing_scrolls(page)
        for name in ("home", "daily"):
            await action(page, name).tap()
        await expect(page.locator("header .about")).to_contain_text("Deal 1 of 3")
        for name in ("menu", "standings"):
            await action(page, name).tap()
        await expect(page.locator(".board")).to_contain_text("Still playing")
        await action(page, "close-standings").tap()
        await expect(page.locator("[data-card]")).to_have_count(20)
