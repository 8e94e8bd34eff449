import re
from collections import Counter
from random import Random

import orjson
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.chat.api.calls import _inline
from bot.chat.screens import move_codes
from bot.chat.screens.keypad import Focus, keypad
from bot.chat.screens.menu import Menu
from bot.tables import Turn
from bot.wording.translator import LANGUAGES, translator
from engine import Action, apply, legal_moves, rule_set, seat_view
from engine.cards import JOKERS, ranks_of
from engine.plays import Kind
from engine.risks import risks
from tests.support.deals import after, any_rng, any_rules, arranged_deal, opened, random_playout
from tests.support.people import ASIDE

TABLE, TURN = 10**9, Turn(9999, 999, 4)


def reach(view, language="en", path=()):
    """Each move that the buttons lead to, with the taps it takes. Checks Telegram's limits."""
    rows = keypad(translator(language), view, TABLE, TURN, Focus(path))
    buttons = [button for row in rows for button in row]
    assert len(rows) <= 6  # two more stand under them: the tools, and the card table
    assert max(map(len, rows)) <= 8
    assert len(orjson.dumps([_inline(button).to_dict() for button in buttons])) < 9000
    assert len({button.text for button in buttons}) == len(buttons)
    found = {}
    for button in buttons:
        assert len(button.data.encode()) <= 64
        verb, *_, argument = button.data.split(":")
        assert bool(ASIDE.search(button.text)) == (argument == "" or verb == "sk")
        if verb == "m":
            move = move_codes.decode(view, argument)
            warned = re.search("reveal|risky|one v four|亮身份|暴露|怕闷|一打四", button.text)
            assert bool(risks(view, move)) == bool(warned)
            found[move] = len(path) + 1
        elif argument and verb == "o":
            found |= reach(view, language, tuple(map(int, argument.split("."))))
    return found


def check(deal, seat, language="en"):
    view = seat_view(deal, seat)
    taps = reach(view, language)
    assert taps.keys() == set(legal_moves(view))
    for move, count in taps.items():
        apply(deal, move)
        one_rank = len({card.rank for card in move.cards}) <= 1
        assert count <= (7 if not one_rank else 1 if view.public.top else 4)
    if view.public.top and len(taps) > 1:
        assert any(move.cards and count <= 2 for move, count in taps.items())
    return taps


@settings(max_examples=30)
@given(any_rules, any_rng, st.sampled_from(LANGUAGES))
def test_every_button_is_accepted_and_every_legal_move_has_one_within_the_tap_counts(
    rules, rng, language
):
    for deal in random_playout(rules, rng):
        if deal.due and (deal.phase != "tricks" or rng.random() < 10 / len(rules.cards)):
            check(deal, rng.choice(deal.due), language)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", ["huapai", "qingdao", "weifang"])
def test_leading_all_of_a_rank_is_one_tap_in_a_hand_of_any_size(name, language):
    for seed in range(15):
        rules = rule_set(name)
        deal = opened(arranged_deal(rules, {0: f"{rules.EMPEROR_CARD} S9 S9 H9 H9"}, Random(seed)))
        view = seat_view(deal, deal.turn)
        rows = keypad(translator(language), view, TABLE, TURN, Focus())
        codes = [b.data.split(":")[-1] for row in rows for b in row if b.data.startswith("m:")]
        offered = {ranks_of(move_codes.decode(view, code).cards) for code in codes}
        held = Counter(card.rank for card in view.hand if card.rank is not rules.kept.rank)
        assert {(rank,) * count for rank, count in held.items()} <= offered


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_solo_with_all_eight_jokers_fits_the_keyboard(language, monkeypatch):
    named = {0: "BJ* BJ BJ BJ LJ* LJ LJ LJ"}
    deal = opened(arranged_deal(rule_set("baohuang"), named, Random(2)))
    menu = Menu(translator(language), seat_view(deal, 0))
    monkeypatch.setattr("bot.chat.screens.keypad.Menu", lambda *_: menu)  # once, not for each page
    assert len(check(deal, 0, language)) > 1000


def test_beating_with_all_eight_jokers_fits_the_keyboard():
    named = {0: "BJ* S6 S6 S6 S6 H6", 1: "BJ BJ BJ LJ* LJ LJ LJ"}
    deal = opened(arranged_deal(rule_set("baohuang"), named, Random(2)))
    taps = check(after(deal, "0 play S6 S6 S6 S6 H6"), 1)
    assert sum(any(card.rank in JOKERS for card in move.cards) for move in taps) > 100


def test_a_hand_full_of_planes_fits_the_keyboard():
    hand = "H3 H4 S5 H5 C5 S6 H6 C6 S7 H7 C7 S8 H8 C8 S9 H9 C9 S10 H10 C10"
    deal = opened(arranged_deal(rule_set("huapai"), {0: hand}, Random(3)))
    plays = [move for move in check(deal, 0) if move.action is Action.PLAY]
    kinds = {deal.rules.shape(tuple(card.rank for card in move.cards)).kind for move in plays}
    assert kinds == set(Kind)


def test_jokers_that_a_plain_play_makes_needless_are_in_a_folder():
    named = {0: "BJ* S8 S8", 1: "S9 S9 LJ"}
    deal = after(opened(arranged_deal(rule_set("baohuang"), named, Random(2))), "0 play S8 S8")
    for move, count in check(deal, 1).items():
        assert (count == 1) == (len({card.rank for card in move.cards}) <= 1)
