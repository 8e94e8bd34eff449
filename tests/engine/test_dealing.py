from collections import Counter
from random import Random

import pytest

from engine import RULE_SETS, rule_set, seat_view, shuffled_hands
from engine.cards import Rank
from engine.events import TributePaid
from tests.engine.sheet import dealt, finished


@pytest.mark.parametrize(
    ("name", "declare", "eggs", "others"),
    [
        ("minghuang", "any", "stack", {}),
        ("guizi", "solo", "off", {}),
        ("xiadan", "off", "bonus", {}),
        ("zhuaren", "off", "bonus", {"scoring": "catch", "order": "ace_high"}),
        ("huapai", "any", "off", {"combos": True}),
    ],
)
def test_a_qiqihar_rule_set_is_its_options(name, declare, eggs, others):
    defaults = {
        "egg_worth": "doubling",
        "scoring": "places",
        "order": "four_high",
        "combos": False,
        "clockwise": True,
    }
    assert RULE_SETS[name].options == {"declare": declare, "eggs": eggs} | defaults | others


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("baohuang", "168 free False off False False True True"),
        ("weihai", "165 solo_yields False hard True True False False"),
        ("qingdao", "216 called False off True False True False"),
        ("weifang", "205 called_paying True hard False False True False"),
    ],
)
def test_a_shandong_rule_set_is_its_options(name, values):
    assert " ".join(map(str, rule_set(name).options.values())) == values


def test_the_qiqihar_deck_is_two_packs_with_one_heart_three_and_one_heart_four():
    copies = Counter(card.name for card in rule_set("minghuang").cards)
    assert copies.total() == 100
    assert {name: n for name, n in copies.items() if n != 2} == {"H3": 1, "H4": 1}


def test_the_shandong_deck_is_four_packs_from_six_up_with_two_marked_jokers():
    deck = rule_set("baohuang").cards
    copies = Counter(card.name for card in deck)
    assert copies.total() == 168
    assert not {Rank.FOUR, Rank.FIVE} & {card.rank for card in deck}
    assert {k: n for k, n in copies.items() if n != 4} == {"LJ": 3, "LJ*": 1, "BJ": 3, "BJ*": 1}


def test_qiqihar_deals_twenty_cards_each():
    assert [*map(len, shuffled_hands(rule_set("minghuang"), Random(1)))] == [20] * 5


@pytest.mark.parametrize(
    ("clockwise", "sizes"), [(True, [34, 33, 33, 34, 34]), (False, [33, 34, 34, 34, 33])]
)
def test_the_first_three_dealt_to_get_the_extra_shandong_cards(clockwise, sizes):
    hands = shuffled_hands(rule_set("baohuang", clockwise=clockwise), Random(1), first=3)
    assert [*map(len, hands)] == sizes


def test_at_a_new_table_any_seat_may_be_dealt_to_first():
    deals = [shuffled_hands(rule_set("baohuang"), Random(seed)) for seed in range(40)]
    assert len({tuple(map(len, hands)) for hands in deals}) == 5


def test_when_the_court_wins_the_emperor_is_paid_twice_in_a_row():
    outcome = finished(dealt("baohuang", {2: "BJ*", 1: "LJ*"}), [2, 1])
    assert outcome.debts == ((0, 1), (3, 2), (4, 2))


def test_when_the_court_loses_the_emperor_pays_twice_in_a_row():
    assert finished(dealt("baohuang"), [2, 3, 4]).debts == ((0, 2), (0, 3), (1, 4))


def test_a_losing_solo_pays_all_four():
    outcome = finished(dealt("baohuang", {2: "BJ* LJ*"}), [3, 4])
    assert outcome.debts == ((2, 0), (2, 1), (2, 3), (2, 4))


def test_a_draw_owes_nothing():
    assert finished(dealt("baohuang"), [2, 0, 3, 1]).debts == ()


ALL_TWOS_BUT_THREE = "S2 S2 S2 H2 H2 H2 C2 C2 C2 D2 D2 D2 D2"


def paid(tribute):
    return dealt("baohuang", {0: "C2 H2 S2 BJ LJ", 4: ALL_TWOS_BUT_THREE}, tribute=tribute)


def test_a_payer_gives_the_highest_cards_but_jokers_in_suit_order():
    deal = paid(((0, 1), (0, 2), (0, 3), (4, 1)))
    assert [payment.card.name for payment in deal.payments] == ["S2", "H2", "C2", "S2"]


def test_tribute_is_chosen_from_the_hand_as_dealt():
    deal = paid(((0, 1), (1, 2)))
    assert [payment.card.rank for payment in deal.payments] == [Rank.TWO, Rank.ACE]


def test_nothing_is_given_back_for_tribute():
    deal = paid(((0, 1), (0, 2)))
    gains = [len(held) - len(hand) for held, hand in zip(deal.hands, deal.dealt, strict=True)]
    assert gains == [-2, 1, 1, 0, 0]


def test_all_see_who_paid_whom_but_only_those_two_see_the_card():
    views = [seat_view(paid(((0, 3),)), seat) for seat in range(5)]
    assert all(view.public.events == (TributePaid(0, 3),) for view in views)
    assert [view.seat for view in views if view.payments] == [0, 3]
