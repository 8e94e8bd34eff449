from itertools import islice
from random import Random
from statistics import fmean

import pytest

from engine import seat_view
from engine.cards import PRINTED_JOKERS, Rank
from engine.moves import SEATS
from engine.players.counting import unseen_counts
from engine.players.layers import count_in, counts_of
from engine.players.suspicion import guard_odds, suspects
from engine.players.worlds import Beliefs
from tests.engine.sheet import dealt
from tests.players.positions import VARIANTS, due_view, facing, sampled, unfinished
from tests.support.deals import after, going_out, opened


def worlds(view, count=24):
    return [*islice(Beliefs(view, Random(0)).worlds(8), count)]


def held(view, world, seat, rank):
    return count_in(world.hands[seat], 1 << view.public.rules.strength[rank])


def hard_odds(view):
    return Beliefs(view, Random(0)).guard_odds


@pytest.mark.parametrize("variant", VARIANTS)
def test_counting_finds_exactly_the_cards_of_the_other_hands(variant):
    for deal in sampled(variant, 1, 5):
        others = [card for seat in SEATS if seat != deal.due[0] for card in deal.hands[seat]]
        assert unseen_counts(due_view(deal)) == counts_of(deal.rules, others)


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_true_guard_is_never_ruled_out(variant):
    for seed in range(4):
        for deal in unfinished(variant, seed)[::15]:
            if due_view(deal).role:
                view = due_view(deal)
                assert deal.court.guard in suspects(view)
                assert hard_odds(view)[deal.court.guard] > 0


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_sampled_deal_has_the_right_cards_and_hand_sizes(variant):
    for deal in sampled(variant, 3, 3)[-3:]:
        view, ranks = due_view(deal), deal.rules.strength
        for world in worlds(view, 12):
            counts = [[held(view, world, seat, rank) for rank in ranks] for seat in SEATS]
            assert [*map(sum, counts)] == [*view.public.counts]
            assert counts[view.seat] == counts_of(deal.rules, view.hand)
            in_play = counts_of(deal.rules, sum(deal.hands, ()))
            assert [*map(sum, zip(*counts, strict=True))] == in_play
            if view.public.guard is None:
                assert held(view, world, world.guard, view.public.guard_card.rank)


def test_sampled_deals_honour_laid_eggs():
    deal = dealt("minghuang", {2: "S9 S9 D9 D9 C9", 3: "LJ LJ BJ", 0: "C9 H9 H9 BJ"})
    view = seat_view(opened(deal, "2 ready lay", "3 ready lay"), 4)
    for world in worlds(view):
        assert held(view, world, 2, Rank.NINE) == 5
        assert sum(held(view, world, 3, joker) for joker in PRINTED_JOKERS) == 3


def test_sampled_deals_honour_a_call():
    deal = after(dealt("guizi", {0: "H3 H4 BJ", 2: "BJ"}), "0 call BJ")
    view = seat_view(opened(deal), 4)
    for world in worlds(view):
        assert world.guard in (1, 2, 3)
        assert [held(view, world, seat, Rank.BIG_JOKER) for seat in (0, world.guard)] == [1, 1]
        assert held(view, world, 0, Rank.FOUR) >= 2


def test_sampled_deals_honour_tribute_that_the_seat_paid():
    twos = "S2 S2 S2 S2 H2 H2 H2 H2 C2 C2 C2 C2 D2 D2 D2 D2"
    view = seat_view(opened(dealt("baohuang", {2: twos}, tribute=((2, 3),))), 2)
    assert {held(view, world, 3, Rank.TWO) for world in worlds(view)} == {1}


def test_whoever_passed_on_a_five_is_given_fewer_low_singles_than_a_seat_yet_to_speak():
    view = facing({0: "S5", 1: "S6"}, "0 play S5", "1 play S6", "2 pass")
    low, drawn = [Rank.SEVEN, Rank.EIGHT, Rank.NINE, Rank.TEN], worlds(view, 80)
    passer, silent = (
        fmean(held(view, world, seat, rank) == 1 for world in drawn for rank in low)
        for seat in (2, 4)
    )
    assert 0 < passer < silent / 2


@pytest.mark.parametrize("odds_of", [guard_odds, hard_odds])
def test_the_seat_that_spares_the_emperor_is_suspected_over_those_that_do_not(odds_of):
    named = {0: "S5 S6 BJ BJ", 2: "S8 S9", 3: "SJ SQ"}
    first = ["0 play S5", "1 pass", "2 play S8", "3 play SJ", "4 pass", "0 play BJ"]
    passes = ["1 pass", "2 pass", "3 pass", "4 pass"]
    second = ["0 play S6", "1 pass", "2 pass", "3 play SQ"]
    odds = odds_of(facing(named, *first, *passes, *second))
    assert odds[1] > 2 * max(odds[2], odds[3])
    assert odds[4] == 0
    assert sum(odds) == pytest.approx(1)


def test_a_baohuang_deal_that_outlasts_two_players_has_no_solo():
    start = opened(dealt("baohuang"))
    assert 0 in suspects(seat_view(start, 4))
    assert suspects(seat_view(going_out(start, [2, 3]), 4)) == [1]
