"""The options of regional 保皇, a rule at a time. Play runs anticlockwise: 0, 4, 3, 2, 1."""

from collections import Counter
from itertools import chain
from random import Random

import pytest

from engine import (
    Card,
    Fault,
    Move,
    Phase,
    Role,
    RuleError,
    public_view,
    rule_set,
    seat_view,
    shuffled_hands,
    start_deal,
)
from engine.court import Court, Egg
from engine.records import verdict
from engine.risks import Risk, risks
from engine.scoring import score
from tests.engine.regional import about_to_be_caught, all_yield, left_with, void_deal
from tests.engine.sheet import beats, dealt, fault_of
from tests.support.deals import after, opened

THREE_NINES = {0: "H9 H9 H9", 2: "H9"}


def unclaimed(deal):
    return after(deal, *(f"{seat} pass" for seat in range(5)))


@pytest.mark.parametrize(
    ("deck", "sizes"),
    [("168", [34, 33, 33, 34, 34]), ("165", [33] * 5), ("216", [44] + [43] * 4), ("205", [41] * 5)],
)
def test_each_deck_gives_its_hands(deck, sizes):
    assert [*map(len, shuffled_hands(rule_set("qingdao", deck=deck), Random(1), 0))] == sizes


def test_hands_of_205_without_one_three_each_are_not_the_deck():
    rules = rule_set("weifang")
    first, second, *rest = shuffled_hands(rules, Random(1))
    with pytest.raises(RuleError, match="not_the_deck"):
        start_deal(rules, [(second[0], *first[:-1]), (first[-1], *second[1:]), *rest])


def test_the_heart_three_is_an_ordinary_three_below_the_four():
    assert beats("S4 D4", "H3 S3", "qingdao")
    assert Card.parse("H3") in chain(*dealt("qingdao").hands)


@pytest.mark.parametrize(("claims", "claimant"), [({0, 1, 4}, 0), ({2, 4}, 2), ({4}, 4)])
def test_the_holder_claims_first_and_then_the_seats_against_the_play(claims, claimant):
    deal = after(dealt("weihai"), *(f"{s} {'claim' if s in claims else 'pass'}" for s in range(5)))
    assert (deal.phase, deal.due) == (Phase.TRICKS, (claimant,))
    assert Card.parse("BJ*") in deal.hands[claimant]
    roles = Counter(seat_view(deal, seat).role for seat in range(5))
    assert roles == {Role.SOLO: 1, Role.COMMONER: 4}


def test_other_claims_are_never_published():
    rest = ["2 pass", "3 pass", "4 pass"]
    deals = [after(dealt("weihai"), "0 claim", answer, *rest) for answer in ("1 claim", "1 pass")]
    assert public_view(deals[0]) == public_view(deals[1])


def test_only_a_solo_may_give_up_the_throne_and_is_then_known_without_doubling():
    assert fault_of(unclaimed(dealt("weihai")), "0 yield") is Fault.MAY_NOT_YIELD
    public = public_view(opened(after(unclaimed(dealt("weihai", {0: "BJ* LJ*"})), "0 yield")))
    assert (public.emperor, public.guard, public.stakes) == (3, 0, 1)


def test_a_call_stars_the_fourth_copy_which_reveals_the_guard():
    deal = opened(after(unclaimed(dealt("qingdao", {0: "H9 H9 H9 S5", 4: "H9"})), "0 call H9"))
    assert (deal.hands[0].count(Card.parse("H9")), public_view(deal).guard) == (3, None)
    assert fault_of(after(deal, "0 play S5"), "4 play H9") is Fault.NOT_HELD
    assert public_view(after(deal, "0 play S5", "4 play H9*")).guard == 4


def test_a_caller_with_all_four_is_a_secret_solo():
    deal = after(dealt("weifang", {0: "H9 H9 H9 H9"}), "0 call H9")
    assert (seat_view(deal, 0).role, public_view(deal).guard) == (Role.SOLO, None)


@pytest.mark.parametrize("card", ["LJ", "H6", "SK"])
def test_a_call_takes_three_of_a_card_of_which_the_deck_has_four_and_no_joker(card):
    named = {0: "LJ LJ LJ H6 H6 H6 SK SK", 1: "SK SK"}
    deal = dealt("weifang", named, options={"deck": "165"})
    assert fault_of(deal, f"0 call {card}") is Fault.MAY_NOT_CALL


def test_every_yield_after_the_first_adds_a_card_and_whoever_reigns_keeps_them():
    named = {1: "S2 S2 S2", 2: "H2 H2 H2 H2", 3: "H9 H9 H9 S2"}
    deal = after(dealt("weifang", named), "0 yield", "1 yield", "2 yield")
    assert (deal.due, [*map(str, public_view(deal).added)]) == ((3,), ["S2", "H2"])
    assert [*map(len, after(deal, "3 call H9").hands)] == [40, 40, 40, 44, 41]


def test_after_five_yields_the_first_seat_with_exactly_three_must_call():
    deal = all_yield(dealt("weifang", THREE_NINES))
    assert deal.due == (0,)
    assert fault_of(deal, "0 yield") is Fault.MAY_NOT_YIELD


def test_with_nobody_to_force_the_deal_is_void():
    assert verdict(void_deal()) == {"finished": True, "scores": [0] * 5, "tribute": []}
    assert public_view(void_deal()).guard is None


def test_a_high_guard_card_beats_a_big_joker_and_attaches_to_any_rank():
    assert beats("H9*", "BJ", "weifang")
    assert beats("SK SK H9*", "SQ SQ BJ", "weifang")
    assert not beats("S2 S2 BJ", "S5 S5 H9*", "weifang")
    assert not beats("H9*", "S10", "qingdao")


@pytest.mark.parametrize(
    ("declarers", "asked", "doublers", "stakes"),
    [
        ([], (), [], 1),
        ([1], (2, 3, 4), [2], 2),
        ([1], (2, 3, 4), [2, 4], 4),
        ([2, 3], (0, 1), [1], 4),
        ([1, 2, 3], (0, 1, 2, 3, 4), [2], 2),
        ([1, 2, 3], (0, 1, 2, 3, 4), [0, 2, 3], 4),
    ],
)
def test_who_is_asked_to_redouble_and_how_many_it_takes(declarers, asked, doublers, stakes):
    deal = after(unclaimed(dealt("weihai")), "0 accept")
    deal = after(deal, *(f"{s} ready {'declare' * (s in declarers)}" for s in range(5)))
    assert deal.asked == asked
    deal = after(deal, *(f"{s} {'double' if s in doublers else 'pass'}" for s in asked))
    assert (deal.phase, public_view(deal).stakes) == (Phase.TRICKS, stakes)


def test_a_declared_solo_is_not_redoubled():
    deal = after(unclaimed(dealt("weihai", {0: "BJ* LJ*"})), "0 accept", "0 ready declare")
    assert after(deal, *(f"{s} ready declare" for s in range(1, 5))).phase is Phase.TRICKS


def test_the_lowest_rank_goes_last_all_together_with_nothing_attached():
    deal = opened(dealt("weihai", {0: "S6 D6 BJ"}))
    assert fault_of(deal, "0 play S6") is Fault.KEPT_FOR_LAST
    deal = left_with(deal, "BJ")
    sixes = " ".join(map(str, deal.hands[0][:-1]))
    assert fault_of(deal, f"0 play {sixes} BJ") is Fault.KEPT_FOR_LAST
    deal = after(deal, "0 play BJ", "4 pass", "3 pass", "2 pass", "1 pass")
    assert fault_of(deal, "0 play S6") is Fault.KEPT_FOR_LAST
    assert after(deal, f"0 play {sixes}").out == (0,)


def test_a_seat_beaten_with_only_kept_cards_is_caught_and_takes_no_more_turns():
    deal = after(about_to_be_caught(), "0 play S9", "4 play SK")
    assert (deal.caught, public_view(deal).place_of(0)) == ((0,), 5)
    deal = after(deal, "3 pass", "2 pass", "1 pass")
    assert (deal.due, deal.top) == ((4,), None)


def test_under_soft_it_only_waits():
    deal = after(about_to_be_caught(keep_last="soft"), "0 play S9", "4 play SK")
    assert after(deal, "3 pass", "2 pass", "1 pass").due == (0,)


def test_only_a_last_play_that_could_be_beaten_is_a_risk():
    deal = about_to_be_caught()
    assert risks(seat_view(deal, 0), Move.parse("0 play S9")) == [Risk.CAPTURE]
    safe = left_with(opened(dealt("weihai", {0: "S9 S6 BJ"})), "S9 BJ")
    assert risks(seat_view(safe, 0), Move.parse("0 play S9 BJ")) == []
    assert risks(seat_view(safe, 0), Move.parse("0 play S9")) == []


@pytest.mark.parametrize(
    ("guard", "out", "caught", "places", "unit"),
    [
        (1, (2,), (0, 1), (5, 4, 1, None, None), -3),
        (1, (0,), (1,), (1, 5, None, None, None), 0),
        (1, (2,), (3, 4), (None, None, 1, 5, 4), 1),
        (0, (1,), (2, 3, 4), (2, 1, 5, 4, 3), 0),
        (0, (), (1, 2, 3, 4), (1, 5, 4, 3, 2), 3),
        (0, (), (1, 2, 3, 0), (2, 5, 4, 3, 1), -3),
    ],
)
def test_the_caught_take_the_worst_places_and_a_caught_solo_loses(guard, out, caught, places, unit):
    rules, court = rule_set("weihai"), Court(0, guard, None)
    assert rules.is_over(court, out, caught)
    assert not rules.is_over(court, out, caught[:-1])
    outcome = score(rules, court, out, caught)
    assert (outcome.places, outcome.unit) == (places, unit)


@pytest.mark.parametrize(("worth", "paid"), [("doubling", 8), ("rising", 4), ("flat", 1)])
def test_what_an_egg_of_eight_is_worth(worth, paid):
    egg = Egg(Card.parse("S9").rank, 8)
    assert rule_set("xiadan", egg_worth=worth).egg_value(egg) == (paid, 1)
    assert rule_set("minghuang", egg_worth=worth).egg_value(egg) == (1, paid)
