"""Choosing cards: those touched are firm, and those added give way."""

import json
from pathlib import Path
from random import Random

import pytest

from bot.web.own_state import own_state
from bot.wording.plays import ranks_text
from bot.wording.translator import LANGUAGES, translator
from engine import RULE_SETS, apply, legal_moves, rule_set, seat_view, shuffled_hands, start_deal
from engine.cards import Rank
from tests.support.deals import after, opened
from tests.support.screens import OWNERS, roster, table_view
from tests.web import scenes

PROPERTY = Path(__file__).with_name("choosing.js").read_text()
HAND = "S5 H5 S6 H6 C6 S7 H7 S8 S9 H9 S10 SJ HJ SQ SK HK CK SA S2"
TRIPLES = "S5 H5 S9 H9 SQ HQ CQ SA HA CA S6 S7 S8 S10 SJ SK S2 H2 LJ"


def openings(name, count):
    rules, rng = rule_set(name), Random(name)
    while count:
        deal = opened(start_deal(rules, shuffled_hands(rules, rng)))
        if not deal.outcome:
            count -= 1
            yield deal, rng


def you(deal, seat):
    return own_state(roster("en"), table_view(deal), OWNERS[seat])


def cases(name, hands):
    """For each hand, a lead; then the next seat's answers to a lead, in its turn and before it."""
    for deal, rng in openings(name, hands):
        leader = you(deal, deal.turn)
        yield {
            "hand": leader.hand.model_dump(by_alias=True),
            "plays": leader.ask.plays,
            "toBeat": 0,
        }
        led = rng.choice(legal_moves(seat_view(deal, deal.turn)))
        deal = apply(deal, led)
        follower = you(deal, deal.turn)
        hand = follower.hand.model_dump(by_alias=True)
        for plays in follower.ask.plays, follower.hand.leads.split():
            yield {"hand": hand, "plays": plays, "toBeat": len(led.cards)}


@pytest.mark.parametrize(
    ("name", "hands", "shuffles"),
    [
        ("huapai", 500, 1),
        *((name, 5, 1) for name in RULE_SETS if name != "huapai"),
        *(pytest.param(name, 100, 4, marks=pytest.mark.slow) for name in RULE_SETS),
    ],
)
def test_touching_the_cards_of_any_legal_play_in_any_order_chooses_it(stage, name, hands, shuffles):
    tally = stage.run(PROPERTY, [json.dumps([*cases(name, hands)]), shuffles])
    print(name, tally)
    assert tally["wrong"] == []
    assert tally["plays"] > 15 * hands


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_page_names_each_play_as_the_chat_does(stage, language):
    stage.show(scenes.state(None, language=language))
    faces, asked, expected = {rank.face: rank for rank in Rank}, [], []
    for name, hands in ("huapai", 40), ("zhuaren", 2), ("weifang", 3):
        for deal, _ in openings(name, hands):
            hand = you(deal, deal.turn).hand
            for play in hand.leads.split():
                ranks = sorted(faces[hand.faces[ord(letter) - ord("a")]] for letter in play)
                asked.append([play, {"faces": hand.faces, "attachesJokers": hand.attaches_jokers}])
                expected.append(ranks_text(translator(language), deal.rules, tuple(ranks)))
    name_all = """async (all) => {
      const base = document.querySelector("script[type=module]").src;
      const { playName } = await import(new URL("play-names.js", base));
      return JSON.stringify(JSON.parse(all).map((each) => playName(...each)));
    }"""
    assert json.loads(stage.run(name_all, json.dumps(asked))) == expected


def leading(hand):
    return scenes.state(opened(scenes.dealt("huapai", {0: f"H3 {hand}"})))


def following(hand, led, person=1):
    deal = opened(scenes.dealt("huapai", {0: f"BJ {hand}", 4: f"H3 {led}"}))
    return scenes.state(after(deal, f"4 play {led}"), person)


def touch(stage, cards):
    stage.click(*(f"[data-card={card}]" for card in cards.split()))


def lifted(stage):
    names = (
        "[...document.querySelectorAll('[aria-pressed=true][data-card]')].map(c => c.dataset.card)"
    )
    return " ".join(name[1:] for name in stage.run(names))


def sweep(stage, first, last):
    """From the first card of one rank to the last of another."""
    ends = """([first, last]) => {
      const of = (rank) => [...document.querySelectorAll(`[data-card$="${rank}"]`)];
      return [of(first)[0], of(last).pop()].map((card) => card.getBoundingClientRect().toJSON());
    }"""
    start, end = [(box["x"] + 5, box["y"] + 20) for box in stage.run(ends, [first, last])]
    stage.page.mouse.move(*start)
    stage.page.mouse.down()
    stage.page.mouse.move(*end)
    stage.page.mouse.up()


@pytest.mark.parametrize(
    ("hand", "led", "touched", "chosen", "label"),
    [
        (HAND, None, "S5", "5 5", "Play 55"),
        (HAND, None, "S5 S6 S7 S8 S9", "5 6 7 8 9", "Play 5→9"),
        (HAND, None, "S5 H5 S6 H6 S7 H7", "5 5 6 6 7 7", "Play 55→77"),
        (HAND, None, "S5 S6 S2", "2", "Play 2"),  # no play holds them together
        (HAND, None, "S6 H6 C6 C6", "6 6", "Play 66"),
        (TRIPLES, "D6 D6 C6 DJ DJ", "SA", "5 5 A A A", "Play AAA+55"),
        (TRIPLES, "D6 D6 C6 DJ DJ", "SA S9", "9 9 A A A", "Play AAA+99"),
        (HAND, "D5 D6 D7 D8 D9", "S6 S7 S8 S9 S10", "6 7 8 9 10", "Play 6→10"),
        (HAND, "D5 D5", "SK HK CK", "K K", "Play KK"),
    ],
)
def test_taps_end_in_the_play_that_was_meant(stage, hand, led, touched, chosen, label):
    stage.show(following(hand, led) if led else leading(hand))
    touch(stage, touched)
    assert (lifted(stage), stage.text("play")) == (chosen, label)


def test_one_card_of_a_rank_is_led_by_its_own_button(stage):
    stage.show(leading(HAND))
    stage.click("[data-card=H6]", "play-other")
    assert [each["move"] for each in stage.requests()] == ["play H6"]


def test_a_rank_touched_along_with_a_joker_can_be_led_whole(stage):
    deal = opened(scenes.dealt("baohuang", {0: "BJ* S8 H8 C8 LJ"}))
    stage.show(scenes.state(deal))
    stage.click("[data-card=S8]", "[data-card=LJ]", "play-other")
    (request,) = stage.requests()
    assert request["move"].count("8") == sum(card.rank is Rank.EIGHT for card in deal.hands[0])
    assert request["move"].count("LJ") == 1


def test_a_run_is_swept_in_two_rows(stage):
    stage.show(leading(HAND))
    assert stage.box("[data-card=S7]")["y"] < stage.box("[data-card=SJ]")["y"]
    sweep(stage, "7", "9")
    sweep(stage, "10", "J")
    assert lifted(stage) == "7 8 9 10 J"
    sweep(stage, "7", "7")  # the twin that was left down makes no play with the run
    assert lifted(stage) == "7 8 9 10 J"


def test_cards_chosen_before_the_turn_are_a_play_when_it_comes(stage):
    deal = opened(scenes.dealt("huapai", {0: f"BJ {HAND}", 3: "H3 D5 D6 D7 D8 D9"}))
    deal = after(deal, "3 play D5 D6 D7 D8 D9")
    stage.show(scenes.state(deal))
    touch(stage, "S10 S7 SJ")
    stage.send(scenes.state(after(deal, "4 pass")))
    assert (lifted(stage), stage.text("play")) == ("7 8 9 10 J", "Play 7→J")


def test_a_choice_is_told_apart_as_no_play_too_low_or_of_the_wrong_size(stage):
    stage.show(following(HAND, "D5 D6 D7 D8 D9 D10 DJ DQ DK DA"))
    sweep(stage, "5", "9")
    assert (len(lifted(stage).split()), stage.text(".fault")) == (10, "Those cards are no play")
    stage.show(following(HAND, "DQ DQ"))
    sweep(stage, "5", "5")
    assert stage.text(".fault") == "55 does not beat it"
    stage.show(following(HAND, "DQ DQ"))
    touch(stage, "SK HK HK")
    assert stage.text(".fault") == "It takes 2, and you chose 1"
