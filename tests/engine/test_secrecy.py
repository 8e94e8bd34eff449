"""A view is the same whatever its reader cannot know."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import RULE_SETS, from_record, legal_moves, public_view, rule_set, seat_view, to_record
from tests.engine.sheet import dealt
from tests.support.deals import (
    after,
    any_rng,
    arranged_deal,
    opened,
    random_playout,
    variants_of,
)
from tests.support.reshuffling import reshuffled


@pytest.mark.parametrize("name", list(RULE_SETS))
@settings(max_examples=10)
@given(st.data(), any_rng)
def test_views_are_unchanged_when_what_the_reader_cannot_know_is_reshuffled(name, data, rng):
    deals = list(random_playout(data.draw(variants_of(name)), rng))
    for deal in (*rng.sample(deals[:12], 4), *rng.sample(deals, 2), *deals[-2:]):
        assert public_view(reshuffled(deal, None, rng)) == public_view(deal)
        seat = rng.randrange(5)
        assert seat_view(reshuffled(deal, seat, rng), seat) == seat_view(deal, seat)


# That property is worth something only if reshuffling moves the secrets.


@pytest.mark.parametrize("name", ["minghuang", "baohuang"])
@pytest.mark.parametrize("reader", [None, 0, 3])
def test_reshuffling_moves_the_guard_and_changes_every_other_hand(name, reader):
    deal = opened(dealt(name))
    twin = reshuffled(deal, reader, Random(1))
    assert twin.court.guard != deal.court.guard
    assert {seat for seat in range(5) if twin.hands[seat] == deal.hands[seat]} == {reader} - {None}
    assert from_record(to_record(twin)) == twin


def test_reshuffling_moves_a_called_partner():
    deal = opened(dealt("minghuang", {0: "H3 H4 SK", 3: "SK"}), "0 call SK")
    assert reshuffled(deal, 0, Random(1)).court.guard in (1, 2, 4)


def test_reshuffling_changes_who_has_answered_and_keeps_the_readers_answer():
    deal = after(dealt("minghuang"), "1 ready declare", "3 ready")
    twin = reshuffled(deal, 3, Random(1))
    assert twin.answers[0].seat != 1
    assert twin.answers[1] == deal.answers[1]


def test_reshuffling_changes_a_lone_rebel():
    twin = reshuffled(opened(dealt("baohuang"), "2 ready declare"), None, Random(1))
    assert "2 ready declare" not in map(str, twin.moves)


def test_reshuffling_changes_tribute_that_the_reader_did_not_see():
    deal = dealt("baohuang", tribute=((2, 0), (3, 0), (4, 1)))
    twins = [reshuffled(deal, 1, Random(seed)) for seed in range(5)]
    assert any(twin.payments[:2] != deal.payments[:2] for twin in twins)
    assert all(twin.payments[2] == deal.payments[2] for twin in twins)


def test_the_suit_chosen_for_a_play_does_not_show_whether_a_set_was_split():
    suits = set()
    for seed in range(40):
        deal = opened(arranged_deal(rule_set("guizi"), {0: "H3 S9 H9 C9 D9"}, Random(seed)))
        plays = [move.cards for move in legal_moves(seat_view(deal, 0))]
        suits |= {card.suit for card, *more in plays if card.rank == 9 and not more}
    assert suits == set("SHCD")


@pytest.mark.parametrize("name", ["qingdao", "weifang"])
def test_reshuffling_moves_a_called_guard(name):
    deal = opened(dealt(name, {0: "H9 H9 H9", 2: "H9"}))
    assert reshuffled(deal, 0, Random(1)).court.guard not in (0, deal.court.guard)


def test_reshuffling_changes_unpublished_claims_and_kept_cards():
    deal = after(dealt("weihai"), "0 claim", "1 pass", "2 pass", "3 pass", "4 pass")
    twin = reshuffled(deal, None, Random(1))
    assert set(twin.moves) != set(deal.moves)
    kept = [[len(deal.rules.kept.cards_in(hand)) for hand in each.hands] for each in (deal, twin)]
    assert kept[0] != kept[1]
