import pytest

from engine import Card, Fault, Move, Phase, Role, public_view, seat_view
from engine.cards import Rank
from engine.court import Egg
from engine.events import Called, GuardRevealed
from engine.risks import risks
from tests.engine.sheet import dealt, fault_of
from tests.support.deals import after, opened

NINES = "S9 S9 H9 H9 C9"


def roles(deal):
    return [seat_view(deal, seat).role for seat in range(5)]


def test_the_heart_three_makes_the_emperor_and_the_heart_four_the_guard():
    deal = dealt("minghuang", {3: "H3", 2: "H4"})
    assert roles(deal) == ["commoner", "commoner", "guard", "emperor", "commoner"]


def test_the_emperor_is_public_and_the_guard_secret_even_from_the_emperor():
    public = seat_view(dealt("minghuang"), 0).public
    assert (public.emperor, public.guard) == (0, None)


def test_an_emperor_with_the_guard_card_is_a_secret_solo():
    view = seat_view(dealt("minghuang", {0: "H3 H4"}), 0)
    assert (view.role, view.public.guard) == (Role.SOLO, None)


def test_all_five_answer_in_any_order_even_with_nothing_to_choose():
    deal = after(dealt("guizi"), "3 ready", "0 ready", "4 ready", "1 ready")
    assert deal.due == (2,)
    assert after(deal, "2 ready").phase is Phase.TRICKS


def test_nobody_answers_twice():
    assert fault_of(after(dealt("guizi"), "3 ready"), "3 ready") is Fault.NOT_DUE


def test_nobody_plays_before_the_fifth_answer():
    assert fault_of(dealt("guizi"), "0 play H3") is Fault.WRONG_PHASE


def test_until_the_fifth_answer_only_their_number_shows():
    deal = dealt("minghuang", {2: NINES})
    bold = public_view(after(deal, "1 ready declare", "2 ready lay"))
    assert bold == public_view(after(deal, "4 ready", "0 ready"))
    assert bold.answered == 2


def test_declaring_makes_the_guard_public():
    public = public_view(opened(dealt("minghuang"), "1 ready declare"))
    assert public.guard == 1
    assert public.events[-1] == GuardRevealed(1, solo=False, declared=True)


@pytest.mark.parametrize(
    ("option", "allowed"), [("any", {"guard", "solo"}), ("solo", {"solo"}), ("off", set())]
)
@pytest.mark.parametrize("role", list(Role))
def test_the_declare_option_says_who_may_declare(option, allowed, role):
    named = {0: "H3 H4"} if role is Role.SOLO else {}
    deal = dealt("minghuang", named, options={"declare": option})
    move = f"{roles(deal).index(role)} ready declare"
    if role in allowed:
        assert public_view(opened(deal, move)).declared
    else:
        assert fault_of(deal, move) is Fault.MAY_NOT_DECLARE


def both_hearts():
    return dealt("minghuang", {0: "H3 H4 SK BJ DA DA", 3: "SK", 4: "BJ", 2: "CQ CQ"})


def test_a_call_makes_the_holder_of_the_other_copy_the_guard():
    deal = after(both_hearts(), "0 call SK")
    assert roles(deal) == ["emperor", "commoner", "commoner", "guard", "commoner"]


def test_a_joker_may_be_called():
    assert seat_view(after(both_hearts(), "0 call BJ"), 4).role is Role.GUARD


def test_the_call_is_public_at_once_and_the_partner_is_not():
    public = public_view(after(both_hearts(), "0 call SK"))
    assert (public.events[-1], public.guard) == (Called(0, Card.parse("SK")), None)


@pytest.mark.parametrize("card", ["H3", "H4", "DA", "CQ"], ids=["H3", "H4", "both", "neither"])
def test_the_called_card_is_one_held_once_and_neither_of_the_two_hearts(card):
    assert fault_of(both_hearts(), f"0 call {card}") is Fault.MAY_NOT_CALL


def test_only_an_emperor_with_the_heart_four_calls():
    assert fault_of(dealt("minghuang", {0: "SK", 3: "SK"}), "0 call SK") is Fault.MAY_NOT_CALL
    assert fault_of(both_hearts(), "3 call SK") is Fault.MAY_NOT_CALL


def test_the_emperor_calls_once():
    assert fault_of(after(both_hearts(), "0 call SK"), "0 call BJ") is Fault.MAY_NOT_CALL


def test_an_emperor_who_has_answered_may_not_call():
    assert fault_of(after(both_hearts(), "0 ready"), "0 call SK") is Fault.NOT_DUE


def test_after_a_call_all_five_answer_again():
    assert after(both_hearts(), "1 ready", "2 ready", "0 call SK").due == (0, 1, 2, 3, 4)


def test_a_call_drops_the_eggs_laid_before_it():
    deal = dealt("minghuang", {0: "H3 H4 SK", 3: "SK", 2: NINES})
    assert public_view(opened(deal, "2 ready lay", "0 call SK")).eggs == ()


def test_after_a_call_the_partner_may_declare_and_the_emperor_may_not():
    deal = after(both_hearts(), "0 call SK")
    assert fault_of(deal, "0 ready declare") is Fault.MAY_NOT_DECLARE
    assert public_view(opened(deal, "3 ready declare")).guard == 3


@pytest.mark.parametrize("card", ["SK", "H4"])
def test_after_a_call_no_card_of_the_emperor_reveals_anything(card):
    deal = after(opened(both_hearts(), "0 call SK"), f"0 play {card}")
    assert public_view(deal).guard is None


def test_playing_the_other_copy_reveals_the_partner():
    deal = after(opened(both_hearts(), "0 call BJ"), "0 play SK", "1 pass", "2 pass", "3 pass")
    assert public_view(after(deal, "4 play BJ")).guard == 4


def test_laying_publishes_all_the_eggs_by_rank_and_size_and_keeps_the_cards():
    deal = dealt("minghuang", {2: f"{NINES} D9 LJ LJ BJ", 3: "C9 D9 BJ"})
    laid = opened(deal, "2 ready lay")
    assert public_view(laid).eggs == ((2, Egg(Rank.NINE, 6)), (2, Egg(None, 3)))
    assert laid.hands == deal.hands


def test_the_heart_three_counts_towards_an_egg_of_fours():
    deal = opened(dealt("minghuang", {0: "H3 S4 S4 C4 C4", 1: "H4 D4 D4"}), "0 ready lay")
    assert (0, Egg(Rank.FOUR, 5)) in public_view(deal).eggs


def test_laying_is_a_choice():
    assert public_view(opened(dealt("minghuang", {2: NINES}))).eggs == ()


def test_four_of_a_rank_and_two_jokers_are_no_eggs():
    hand = "S5 S5 H5 H5 S6 S6 H6 H6 S7 S7 H7 H7 S8 S8 H8 H8 S9 S9 LJ BJ"
    assert fault_of(dealt("minghuang", {2: hand}), "2 ready lay") is Fault.MAY_NOT_LAY


@pytest.mark.parametrize("name", ["guizi", "huapai", "baohuang"])
def test_nobody_lays_where_the_rules_have_no_eggs(name):
    deal = dealt(name, {2: NINES})
    deal = after(deal, "0 accept") if name == "baohuang" else deal
    assert fault_of(deal, "2 ready lay") is Fault.MAY_NOT_LAY


@pytest.mark.parametrize(("egg", "warned"), [("H4 S4 S4 C4 C4", True), (NINES, False)])
def test_the_guard_is_warned_only_of_an_egg_of_the_guard_cards_rank(egg, warned):
    view = seat_view(dealt("minghuang", {1: egg, 2: "D4 D4"}), 1)
    assert bool(risks(view, Move.parse("1 ready lay"))) is warned
