"""Every screen can be read and tapped, at each size of phone and with larger text."""

from itertools import product

import pytest

from bot.wording.translator import LANGUAGES
from tests.web import crowded, scenes
from tests.web.stage import SIZES, Script

FULL_SCREEN = 750, 323  # what 844 × 390 leaves within a notch and the client's own buttons


@pytest.mark.parametrize(
    ("size", "font"),
    [
        *((size, 130) for size in SIZES),
        *(pytest.param(size, 100, marks=pytest.mark.slow) for size in (*SIZES, FULL_SCREEN)),
    ],
    ids=str,
)
def test_text_is_legible_buttons_are_large_and_nothing_covers_a_seat_or_a_turn(stage, size, font):
    stage.resize(size, font)
    screens, script = [*product(crowded.SCREENS, LANGUAGES)], Script()
    for name, language in screens:
        crowded.SCREENS[name](script, language)
        script.do("found.push(faults())")
    found = dict(zip(screens, stage.perform(script), strict=True))
    assert {screen: faults for screen, faults in found.items() if faults} == {}


def test_the_check_of_a_screen_finds_what_is_wrong_with_one(stage):
    crowded.biggest_hand_with_talk(stage, "en")
    spoil = """() => {
      const style = (selector, css) => Object.assign(stage.find(selector).style, css);
      style(".left .name", {fontSize: "11px"});
      style("hint", {height: "28px", minHeight: "0"});
      style(".top-right .bubble", {transform: "translateY(-40px)"});
      style(".hand", {left: "-25px"});
      return faults().join();
    }"""
    found = stage.run(spoil)
    assert [each for each in ("small", "low", "covers plate", "edge") if each not in found] == []


@pytest.mark.parametrize("size", SIZES[2:], ids=str)
def test_sideways_the_felt_and_the_hand_run_the_whole_width(stage, size):
    stage.resize(size)
    stage.show(scenes.state(scenes.biggest_hands()))
    assert stage.box(".felt")["width"] == size[0]
    cards = stage.run("[...document.querySelectorAll('[data-card]')].map(c => c.offsetWidth)")
    assert sum(cards) > 0.85 * size[0]


def test_a_big_hand_is_grouped_by_rank_and_counted(stage):
    state = scenes.state(scenes.biggest_hands())
    stage.show(state)
    ranks = state["you"]["hand"]["ranks"]
    sizes = [ranks.count(rank) for rank in sorted({*ranks})]
    counted = stage.run("[...document.querySelectorAll('.hand .rank')].map(b => +b.textContent)")
    assert counted == [size for size in sizes if size > 2]
    strips = iter(
        stage.run("[...document.querySelectorAll('[data-card]')].map(c => c.offsetWidth)")
    )
    for size in sizes:
        *inner, last = [next(strips) for _ in range(size)]
        assert all(last > each + 2 for each in inner)  # the gap follows a rank's last card


def test_a_big_play_is_named_and_shown_as_counted_stacks(stage):
    stage.show(scenes.state(scenes.biggest_hands(), language="zh"))
    assert stage.text(".move.top .play-name") == "十三个8挂3王"
    stacks = "[...document.querySelectorAll('.move.top .slot')].map(s => s.textContent)"
    assert stage.run(stacks) == ["13", "2", ""]


def test_the_emperors_and_the_guards_cards_look_it_in_a_hand_and_on_the_felt(stage):
    stage.show(scenes.state(scenes.lead()))
    assert stage.text("[data-card=H3] .card.emperor") is not None
    stage.show(scenes.state(scenes.reveal()))
    assert stage.run("document.querySelectorAll('.card.guard').length") == 1
    assert stage.text(".move.top .card.guard") is not None


def test_a_spectator_has_all_five_seats_on_the_felt(stage):
    stage.show(scenes.state(scenes.follow(), scenes.WATCHER))
    assert stage.run("document.querySelectorAll('.felt [data-seat]').length") == 5
    assert stage.text("#app footer").startswith("Watching")
