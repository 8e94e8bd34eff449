"""Positions where the right move is plain, for both levels that judge."""

from random import Random
from statistics import fmean

import pytest

from bot.arena.match import STEADY, Match, fresh_deal, player, states
from engine import Action, Level, Move, rule_set, seat_view
from engine.cards import cards
from engine.legal import play_of
from engine.moves import SEATS
from engine.players.values import best
from engine.referee import apply
from tests.engine.sheet import dealt
from tests.players.positions import due_view, faces, facing
from tests.players.shouts import shouts_in
from tests.support.deals import after, opened

STRONG = "BJ LJ LJ S4 D4 C4 S2 S2 D2 D2 C2 C2 SA SA DA DA CA CA"
WEAK = "S5 S6 S7 S8 S9 S10 SJ SQ SK D5 D6 D7 D8 D9 D10 DJ DQ C5"


@pytest.fixture(params=[Level.NORMAL, Level.HARD])
def choose(request):
    return lambda view: best(player(request.param, 300)(view, Random(0)))


def shed(deal, kept):
    """The emperor leads, and all pass, until only these cards are left in that hand."""
    for rank in deal.rules.strength:
        spare = [c for c in deal.hands[0] if c.rank is rank and c not in cards(kept)]
        if spare:
            deal = apply(deal, Move(0, Action.PLAY, tuple(spare)))
            deal = after(deal, *(f"{seat} pass" for seat in SEATS[1:]))
    return deal


def test_a_lead_keeps_its_set_whole(choose):
    hand = "S5 D5 C5 S7 D7 C7 S9 D9 C9 SJ DJ CJ SK DK CK SA DA CA BJ H3"
    assert len(choose(facing({0: hand})).cards) == 3


def test_a_sure_trick_goes_before_the_last_weak_set(choose):
    deal = shed(opened(dealt("guizi", {0: "S5 D5 BJ", 2: "BJ S5 D5"})), "S5 D5 BJ")
    assert "BJ" in faces(choose(due_view(deal)))


def test_a_commoner_spends_a_high_card_to_stop_an_emperor_with_one_card_left(choose):
    deal = dealt("guizi", {0: "S5 S2", 4: "BJ", 1: "H4 BJ", 2: "S5 S2"})
    deal = after(shed(opened(deal), "S5 S2"), "0 play S2", "1 pass", "2 pass", "3 pass")
    assert choose(due_view(deal)).action is Action.PLAY


def test_the_guard_feeds_a_single_to_an_emperor_who_is_next_with_one_card_left():
    deal = dealt("guizi", {0: "S5 S2", 4: "H4 BJ S6 D8 C8 S7 D7", 2: "S5 S2"})
    deal = after(shed(opened(deal), "S5 S2"), "0 play S5", "1 pass", "2 pass", "3 pass")
    view = due_view(after(deal, "4 play BJ", "0 pass", "1 pass", "2 pass", "3 pass"))
    (card,) = best(player(Level.NORMAL)(view, Random(0))).cards
    assert view.public.rules.strength[card.rank] < 10


def test_the_guard_keeps_its_cover_by_beating_a_low_lead_of_the_emperors():
    guard = "S7 S8 D8 S9 D9 C9 SJ DJ SQ DQ CQ SK DK SA DA S2 D2 C2 S4 H4"
    view = facing({0: "S5", 1: guard}, "0 play S5")
    assert best(player(Level.NORMAL)(view, Random(0))) == play_of(view, (cards("S7")[0].rank,))


def test_a_weak_solo_calls_a_high_single_card_and_a_strong_one_declares(choose):
    weak, strong = (due_view(dealt("guizi", {0: f"H3 H4 {hand}"})) for hand in (WEAK, STRONG))
    assert (choose(weak).action, faces(choose(weak)) in ("Q", "K")) == (Action.CALL, True)
    assert choose(strong) == Move.parse("0 ready declare")


@pytest.mark.parametrize("number", [411, 1363])
def test_a_middling_solo_calls_a_partner(choose, number):
    deal = fresh_deal(rule_set("minghuang"), Random(f"104 {number}"))
    assert choose(seat_view(deal, deal.court.emperor)).action is Action.CALL


def test_only_a_strong_guard_declares(choose):
    weak, strong = (
        seat_view(dealt("huapai", {1: f"H4 {h}"}, options={"combos": False}), 1)
        for h in (WEAK, STRONG)
    )
    assert (choose(weak).declare, choose(strong).declare) == (False, True)


def test_an_egg_that_only_pays_is_laid(choose):
    assert choose(seat_view(dealt("xiadan", {2: "S9 S9 D9 D9 C9"}), 2)).lay


def test_a_hopeless_hand_yields_the_throne_and_a_strong_one_takes_it(choose):
    ragged = " ".join(
        suit + face for face in ("6", "7", "8", "9", "10", "J", "Q", "K") for suit in "SHCD"
    )
    weak = due_view(dealt("baohuang", {0: f"BJ* {ragged}"}))
    strong = due_view(dealt("baohuang", {0: "BJ* BJ BJ LJ LJ " + "S2 D2 SA DA " * 4}))
    assert (choose(weak).action, choose(strong).action) == (Action.YIELD, Action.ACCEPT)


@pytest.mark.slow
def test_normal_outscores_steady_from_the_same_cards():
    match = Match(rule_set("guizi"), (STEADY, Level.NORMAL), STEADY, seed=5)
    assert (
        fmean(normal.points - steady.points for steady, normal in map(match.play, range(100))) > 0.2
    )


def test_a_secret_guard_holds_its_card_back_while_it_has_over_half_a_hand():
    for rng in map(Random, range(6)):
        deal = states(fresh_deal(rule_set("baohuang"), rng), [player(Level.NORMAL)] * 5, rng)
        assert not shouts_in(deal)["early_unmasking"]
