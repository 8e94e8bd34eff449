from random import Random

import pytest

from engine import Phase, seat_view
from engine.cards import PRINTED_JOKERS, Rank
from engine.moves import SEATS
from engine.players.beliefs import likely_deals
from engine.players.counting import counts_of, unseen_counts
from engine.players.judgement import Judgement
from engine.players.network import Network
from engine.players.suspicion import suspects
from engine.simulator.arrays import levels
from engine.simulator.reading import counted, seats_in_order
from tests.engine.sheet import dealt
from tests.players.positions import VARIANTS, due_view, facing, sampled, unfinished
from tests.support.deals import after, going_out, opened


class Drawn:
    """Deals that the seat that is due could be facing, by the engine's seats and ranks."""

    def __init__(self, view, count=48):
        self.view, self.order = view, seats_in_order(view.public)
        self.deals = likely_deals(view, Judgement(view).guard_odds, count, Random(0))
        self.guards = [self.order[guard] for guard in self.deals.guard]

    def held(self, seat, rank):
        return self.deals.hands[self.order.index(seat), levels(self.view.public.rules)[rank]]

    def held_by_guard(self, rank):
        return {self.held(guard, rank)[n] for n, guard in enumerate(self.guards)}


def at_turn_of(seat, deal):
    """The emperor leads a lowest card, and all pass up to that seat."""
    lowest = next(card for card in deal.hands[deal.turn] if card.rank is not deal.rules.kept.rank)
    deal = after(deal, f"{deal.turn} play {lowest}")
    while deal.turn != seat:
        deal = after(deal, f"{deal.turn} pass")
    return due_view(deal)


@pytest.mark.parametrize("variant", VARIANTS)
def test_counting_finds_exactly_the_cards_of_the_other_hands(variant):
    for deal in sampled(variant, 1, 5):
        others = [card for seat in SEATS if seat != deal.due[0] for card in deal.hands[seat]]
        assert unseen_counts(due_view(deal)) == counts_of(deal.rules, others)


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_true_guard_is_never_ruled_out(variant):
    for seed in range(4):
        for deal in unfinished(variant, seed)[::15]:
            if deal.phase is Phase.TRICKS:
                assert deal.court.guard in suspects(due_view(deal))


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_sampled_deal_has_the_right_cards_and_hand_sizes(variant):
    for deal in sampled(variant, 3, 3)[-3:]:
        drawn, rules = Drawn(view := due_view(deal)), deal.rules
        hands = drawn.deals.hands
        assert hands.min() == 0
        assert ([view.public.counts[seat] for seat in drawn.order] == hands.sum(axis=1).T).all()
        assert (counted(rules, view.hand) == hands[drawn.order.index(view.seat)].T).all()
        assert (counted(rules, sum(deal.hands, ())) == hands.sum(axis=0).T).all()
        if view.public.guard is None:
            assert 0 not in drawn.held_by_guard(view.public.guard_card.rank)


def test_where_play_tells_nothing_sampled_deals_are_as_a_fair_shuffle_gives(monkeypatch):
    habits = Network.habits
    monkeypatch.setattr(Network, "habits", lambda *given: 0 * habits(*given))
    view = due_view(
        opened(dealt("guizi", {0: "S5 S5 D5 D5 S6 S6 D6 D6 S7 S7 D7 D7 S8 S8 D8 D8 S9 S9 D9"}))
    )
    kings = Drawn(view, 2000).held(2, Rank.KING)
    # Eight kings among 80 cards, of which the seat has 20.
    assert (kings.mean(), kings.var()) == pytest.approx((2, 1.37), abs=0.12)


def test_sampled_deals_honour_laid_eggs():
    deal = dealt("minghuang", {2: "S9 S9 D9 D9 C9", 3: "LJ LJ BJ", 0: "C9 H9 H9 BJ S5"})
    drawn = Drawn(at_turn_of(4, opened(deal, "2 ready lay", "3 ready lay")))
    assert {*drawn.held(2, Rank.NINE)} == {5}
    assert {*sum(drawn.held(3, joker) for joker in PRINTED_JOKERS)} == {3}


def test_sampled_deals_honour_a_call():
    deal = after(dealt("guizi", {0: "H3 H4 BJ", 2: "BJ"}), "0 call BJ")
    drawn = Drawn(at_turn_of(4, opened(deal)))
    assert {*drawn.guards} <= {1, 2, 3}
    assert {*drawn.held(0, Rank.BIG_JOKER)} == drawn.held_by_guard(Rank.BIG_JOKER) == {1}
    assert drawn.held(0, Rank.FOUR).min() >= 2


def test_sampled_deals_honour_tribute_that_the_seat_paid():
    twos = "S2 S2 S2 S2 H2 H2 H2 H2 C2 C2 C2 C2 D2 D2 D2 D2"
    view = at_turn_of(2, opened(dealt("baohuang", {2: twos}, tribute=((2, 3),))))
    assert {*Drawn(view).held(3, Rank.TWO)} == {1}


def test_a_yielder_who_added_a_lower_card_cannot_hold_the_called_one():
    named = {1: "SA", 2: "H2 H2 H2", 3: "S2 S2 S2 S2 H2 C2 C2 C2 C2 D2 D2 D2 D2"}
    deal = opened(after(dealt("weifang", named), "0 yield", "1 yield", "2 call H2"))
    drawn = Drawn(view := at_turn_of(4, deal))
    assert suspects(view) == [0, 2, 3]
    assert drawn.held(2, Rank.TWO).min() >= 3
    assert {*drawn.held(1, Rank.TWO)} == {0}
    assert {count for seat in SEATS for count in drawn.held(seat, Rank.THREE)} == {1}


def test_whoever_passed_on_a_five_is_given_fewer_low_singles_than_a_seat_yet_to_speak():
    view = facing({0: "S5", 1: "S6"}, "0 play S5", "1 play S6", "2 pass")
    low, drawn = [Rank.SEVEN, Rank.EIGHT, Rank.NINE, Rank.TEN], Drawn(view, 200)
    passer, silent = (sum((drawn.held(seat, r) == 1).sum() for r in low) for seat in (2, 4))
    assert 0 < passer < 0.7 * silent


def test_the_seat_that_spares_the_emperor_is_suspected_over_those_that_do_not():
    named = {0: "S5 S6 BJ BJ", 2: "S8 S9", 3: "SJ SQ"}
    first = ["0 play S5", "1 pass", "2 play S8", "3 play SJ", "4 pass", "0 play BJ"]
    passes = ["1 pass", "2 pass", "3 pass", "4 pass"]
    second = ["0 play S6", "1 pass", "2 play S9", "3 play SQ"]
    odds = Judgement(facing(named, *first, *passes, *second)).guard_odds
    assert odds.keys() == {0, 1, 2, 3}
    assert odds[1] > 2 * max(odds[2], odds[3])


def test_a_baohuang_deal_that_outlasts_two_players_has_no_solo():
    start = opened(dealt("baohuang"))
    assert 0 in suspects(seat_view(start, 4))
    assert suspects(seat_view(going_out(start, [2, 3]), 4)) == [1]
