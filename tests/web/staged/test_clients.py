"""What real clients do to a page: old engines, stale caches, reloads and second accounts."""

import re
from importlib.resources import files

import pytest

from tests.web import scenes
from tests.web.stage import SIZES

# What Chromium 83 or iOS 14.0 lacks, and neither `tsc` nor a parser for ES2020 would notice.
TOO_NEW = {
    "css": r":is\(|:where\(|:has\(|\b(inset|aspect-ratio|translate|rotate|scale|accent-color):"
    r"|(margin|padding)-(inline|block)|\d[dsl]v[hw]\b|color-mix|@container|@layer"
    r"|display: (inline-)?flex;[^}]*gap:",
    "js": r"this\.#|\|\|=|&&=|\?\?=|\(\?<[=!]|replaceChildren|showModal|structuredClone|\.inert\b",
    "html": r"<dialog",
}


def posted(stage, name):
    return [data for each, data in stage.run("stage.posted") if each == name]


def test_the_page_uses_nothing_that_an_old_phone_lacks():
    found = {
        file.name: match[0]
        for file in files("bot.web").joinpath("page").iterdir()
        if (pattern := TOO_NEW.get(file.name.rpartition(".")[2]))
        and (match := re.search(pattern, file.read_text("utf-8")))
    }
    assert found == {}


def test_a_page_whose_files_are_gone_loads_afresh_once_and_then_points_to_the_chat(stage):
    stage.missing, stage.pages_served = {*stage.assets.files} - {"index.html"}, 0
    try:
        stage.page.goto("about:blank")
        stage.page.goto(stage.address(), wait_until="commit")
        stage.page.wait_for_url("**fresh=**")
        assert "#tgWebAppData" in stage.page.url
        assert stage.page.locator("#fallback").is_visible()
        assert "The chat still works" in stage.text("#fallback")
        assert "聊天里照样能打" in stage.text("#fallback")
        assert stage.pages_served == 2
    finally:
        stage.missing = set()
        stage.load()
        stage.problems.clear()
    assert stage.page.locator("#fallback").is_hidden()


def test_a_page_that_cannot_draw_says_so_and_hands_the_turn_to_the_chat(stage):
    state = scenes.state(scenes.follow())
    stage.show(state)
    with pytest.raises(Exception, match="TypeError"):
        stage.send(state | {"panels": None})
    assert stage.page.locator("#fallback").is_visible()
    stage.run("dispatchEvent(new Event('focus'))")
    assert stage.run("stage.sent.findLast(({type}) => type === 'seen')")["looking"] is False
    stage.send(state)
    assert stage.page.locator("#fallback").is_hidden()


def test_a_reload_resets_the_back_button_and_another_account_finds_nothing_of_the_first(stage):
    state = scenes.state(scenes.follow())
    stage.load(user=41)
    stage.send(state)
    stage.click("counter", '[data-seat="1"]', "[data-key=foe]")
    assert posted(stage, "web_app_setup_back_button")[-1] == {"is_visible": True}
    left = {}
    for user in 41, 1:
        stage.load(user)
        assert posted(stage, "web_app_setup_back_button") == [{"is_visible": False}]
        stage.send(state)
        left[user] = stage.text(".mark.foe"), stage.text(".tools [aria-pressed=true]") is not None
    assert left == {41: ("✗", True), 1: (None, False)}


def test_a_page_that_is_told_that_the_server_is_full_keeps_trying(stage):
    def shut(reason):
        stage.run("reason => stage.sockets.at(-1).onclose({code: 4000, reason})", reason)
        before = stage.run("stage.sockets.length")
        stage.wait(6000)
        return stage.run("stage.sockets.length") - before

    stage.show(scenes.state(scenes.follow()))
    assert [shut("full") for _ in range(3)] == [1, 1, 1]
    assert "full just now" in stage.text("[role=status]")
    stage.send(scenes.state(scenes.follow()))
    assert stage.text("pass")
    assert shut("elsewhere") == 0
    stage.click("reconnect")


def test_fullscreen_is_offered_until_the_client_says_that_it_has_none(stage):
    stage.resize(SIZES[2])
    stage.show(scenes.state(scenes.follow()))
    stage.click("fullscreen")
    stage.client_says("fullscreen_changed", is_fullscreen=True)
    stage.click("menu", "fullscreen")
    assert (
        posted(stage, "web_app_request_fullscreen")
        == posted(stage, "web_app_exit_fullscreen")
        == [{}]
    )
    stage.client_says("fullscreen_failed", error="UNSUPPORTED")
    stage.click("menu")
    assert stage.text("fullscreen") is None
    stage.load()


def test_a_raised_page_says_so_and_offers_the_table_that_the_server_names(stage):
    stage.show(scenes.state(scenes.follow()))
    for visible in False, True, True:
        stage.client_says("visibility_changed", is_visible=visible)
    assert [each["type"] for each in stage.run("stage.sent")].count("raised") == 1
    other = {"id": 3, "title": "Family", "rules": "", "deal": None, "yourTurn": False}
    stage.send({"type": "elsewhere", "tables": [other]})
    stage.click("go")
    assert stage.requests() == [{"type": "go", "table": 3}]


def test_a_forged_launch_is_told_so_and_shown_no_card(stage):
    stage.show(scenes.state(scenes.follow()))
    stage.do("stage.sockets.at(-1).onclose({code: 4000, reason: 'forged'})")
    assert "not made by Telegram" in stage.text("[role=status]")
    assert (stage.text("[data-card]"), stage.text("reconnect")) == (None, None)
    stage.load()
