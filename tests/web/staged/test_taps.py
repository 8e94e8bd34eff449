"""A tap does what it was aimed at, the turn is never hidden, and no screen is a dead end."""

import pytest

from storage.documents.table import Closing, Presence
from tests.support.deals import after
from tests.web import crowded, scenes
from tests.web.stage import SIZES

SIDES = ("left", "right"), ("top", "bottom")


def kinds(stage):
    return [each["type"] for each in stage.requests()]


def test_a_second_tap_on_pass_does_nothing_whatever_has_taken_its_place(stage):
    deal = scenes.follow()
    stage.show(scenes.state(deal))
    spot = stage.middle_of("pass")
    stage.tap("pass")
    stage.send(scenes.state(after(deal, "0 pass")))
    stage.wait(200)
    stage.page.touchscreen.tap(*spot)
    stage.tap("skip", pause=0)
    assert kinds(stage) == ["move"]
    stage.tap("skip", pause=200)
    assert kinds(stage) == ["skip"]


def test_a_button_that_stays_put_ignores_a_tap_meant_for_the_turn_before(stage):
    state = scenes.state(scenes.follow())
    stage.show(state)
    stage.wait(500)
    state["you"]["ask"]["turn"][1] += 5
    stage.send(state)
    stage.tap("pass", pause=390)
    assert kinds(stage) == []
    stage.tap("pass", pause=10)
    assert kinds(stage) == ["move"]


@pytest.mark.parametrize("size", SIZES[::3], ids=str)
@pytest.mark.parametrize("way", [("menu", "leave"), ("[data-card=H4]", "play")], ids=str)
def test_yes_opens_neither_under_the_button_that_asked_nor_at_once(stage, size, way):
    stage.resize(size)
    stage.show(scenes.state(scenes.follow()))
    stage.click(way[0])
    asker = stage.box(way[1])
    stage.click(way[1])
    yes = stage.box("confirm")
    gaps = [a[near] - b[far] for a, b in ((yes, asker), (asker, yes)) for near, far in SIDES]
    assert max(gaps) > 20
    stage.tap("confirm", pause=200)
    assert kinds(stage) == []
    stage.tap("confirm", pause=200)
    assert len(kinds(stage)) == 1


def test_a_double_tap_that_closes_a_sheet_lifts_no_card_beneath(stage):
    stage.show(scenes.state(scenes.follow()))
    stage.click("menu")
    spot = stage.middle_of("pause")
    stage.tap("pause")
    assert stage.run("([x, y]) => 'card' in document.elementFromPoint(x, y).dataset", spot)
    stage.page.touchscreen.tap(*spot)
    assert stage.text("[data-card][aria-pressed=true]") is None


@pytest.mark.parametrize("cover", ["rules", "say", "replay", "standings", "result"])
def test_the_turn_shows_over_whatever_is_open_and_one_tap_leads_to_it(stage, cover):
    deal = scenes.before_the_reveal()
    stage.show(scenes.state(scenes.finished()), scenes.state(deal, number=2))
    stage.click("close-result")
    if cover == "replay":
        stage.send(scenes.replay(scenes.finished()))
    elif cover == "standings":
        stage.send({"type": cover, "board": {"title": "", "subtitle": "", "sections": []}})
    else:
        stage.click(*([] if cover == "say" else ["menu"]), cover)
    assert (stage.text("to-turn"), stage.text(".hand")) == (None, None)
    stage.send(scenes.state(after(deal, "3 pass", "4 pass"), number=2))
    assert stage.text("to-turn") == "Your turn24"
    stage.click("to-turn", "pass")
    assert kinds(stage) == ["move"]


def test_a_result_stays_through_another_players_deal_again_and_can_be_opened_again(stage):
    *_, last_play, over = scenes.played_out(scenes.follow())
    stage.show(scenes.state(last_play), scenes.state(over))
    assert (stage.text(".result"), stage.text(".move.top") is None) == (None, False)
    stage.wait(1500)
    scores = stage.text(".scores")
    stage.send(scenes.state(scenes.dealt("minghuang", {}), number=2))
    stage.wait(60_000)
    assert stage.text(".scores") == scores
    stage.click("ready")
    assert (kinds(stage), stage.text(".result")) == (["move"], None)
    stage.click("menu", "result")
    assert stage.text(".scores") == scores


def test_a_result_goes_when_its_own_reader_has_asked_for_the_next_deal(stage):
    stage.show(scenes.state(scenes.finished()))
    stage.click("deal")
    stage.send(scenes.state(scenes.dealt("minghuang", {}), number=2))
    assert (kinds(stage), stage.text(".result")) == (["deal"], None)


def test_a_result_shows_where_each_point_came_from(stage):
    stage.show(scenes.state(scenes.finished()))
    cells = "[...document.querySelectorAll('.own .part, .own .points')].map(c => c.textContent)"
    assert stage.text(".columns") == "Place×2EggsPoints"
    assert stage.run(cells) == ["+2", "+2", "+3", "+7"]
    assert "You won" in stage.text(".verdict")


def test_a_tap_while_offline_is_said_at_once_not_to_have_gone(stage):
    stage.show(scenes.state(scenes.follow()))
    stage.click("[data-card=SK]", "menu")
    stage.run("dispatchEvent(new Event('offline'))")
    assert "Offline" in stage.text("[role=alert]")
    stage.click("autoplay")
    assert (stage.text("[role=alert]"), kinds(stage)) == ("Not sent: you're offline.", [])
    stage.click("close")
    assert stage.run("stage.find('play').matches(':disabled')")


@pytest.mark.parametrize("dead", [True, False])
def test_a_tap_on_a_socket_that_only_looks_open_is_said_to_be_slow_within_a_second(stage, dead):
    stage.show(scenes.state(scenes.follow()))
    stage.click("menu", "autoplay")
    stage.run("dead => { stage.dead = dead }", dead)
    stage.wait(1000)
    stage.run("stage.dead = false")
    assert ("slow" in (stage.text("[role=alert]") or "")) == dead


def test_a_scorecard_leads_to_the_result_a_replay_and_the_menu(stage):
    crowded.scorecard(stage, "en")
    stage.click("result", "review")
    stage.click("close-result", "past", "replay")
    stage.click("menu", "home")
    assert kinds(stage) == ["replay", "replay", "go"]


@pytest.mark.parametrize("deal", [None, scenes.follow, scenes.finished])
def test_a_closed_table_has_a_way_out(stage, deal):
    stage.show(scenes.state(deal and deal(), table={"closed": Closing.ENDED}))
    stage.click("home")
    assert kinds(stage) == ["go"]


def test_the_counter_goes_with_the_hand_of_someone_who_leaves(stage):
    state = scenes.state(scenes.follow(), panels=("counter",))
    stage.show(state)
    assert stage.text(".counter")
    state["you"] |= {"seated": False, "hand": None, "ask": None}
    state["table"]["seats"][0]["presence"] = Presence.LEFT
    stage.send(state)
    assert stage.text(".counter") is None
