from random import Random

from hypothesis import given, settings

from bot.wording.plays import own_play_text
from bot.wording.translator import translator
from engine import Move, apply, legal_moves, public_view, rule_set, seat_view
from engine.cards import Rank
from engine.suits import with_random_suits
from tests.support.deals import any_rng, any_rules, arranged_deal, opened, random_playout


def test_any_suit_of_a_rank_may_go_from_the_same_hand():
    deal = opened(arranged_deal(rule_set("guizi"), {0: "H3 SA HA"}, Random(1)))
    view, move = seat_view(deal, 0), Move.parse("0 play SA")
    played = {with_random_suits(view, move, seed).cards[0] for seed in range(40)}
    assert played == {card for card in view.hand if card.rank is move.cards[0].rank}


@settings(max_examples=30)
@given(any_rules, any_rng)
def test_other_suits_make_the_same_play_and_reveal_no_more(rules, rng):
    t = translator("en")
    for deal in rng.sample(list(random_playout(rules, rng))[:-1], 6):
        view = seat_view(deal, deal.due[0])
        move = rng.choice(legal_moves(view))
        other = with_random_suits(view, move, rng.getrandbits(64))
        assert public_view(apply(deal, other)).guard == public_view(apply(deal, move)).guard
        if move.action == "play":
            assert own_play_text(t, view, other.cards) == own_play_text(t, view, move.cards)


def test_the_emperor_card_goes_first_whatever_else_is_held():
    for seed in range(20):
        deal = opened(arranged_deal(rule_set("guizi"), {0: "H3 S4 D4", 1: "H4"}, Random(seed)))
        fours = [m for m in legal_moves(seat_view(deal, 0)) if m.cards[0].rank is Rank.FOUR]
        assert all(deal.rules.EMPEROR_CARD in move.cards for move in fours)
