"""Shandong's throne and rebellion."""

from engine import Card, Fault, Phase, Role, public_view, seat_view
from tests.engine.sheet import dealt, fault_of
from tests.support.deals import after, opened


def test_only_the_holder_of_the_emperor_card_is_asked():
    deal = dealt("baohuang", {3: "BJ*"})
    assert (deal.phase, deal.due, public_view(deal).emperor) == (Phase.THRONE, (3,), 3)
    assert fault_of(deal, "3 ready") is Fault.WRONG_PHASE


def test_qiqihar_has_no_throne_to_yield():
    assert fault_of(dealt("minghuang"), "0 yield") is Fault.WRONG_PHASE


def test_yielding_hands_the_emperor_card_to_the_next_seat():
    deal = after(dealt("baohuang"), "0 yield")
    assert deal.due == (1,)
    assert [Card.parse("BJ*") in hand for hand in deal.hands] == [False, True, False, False, False]


def test_the_throne_follows_the_direction_of_play():
    assert after(dealt("baohuang", options={"clockwise": False}), "0 yield").due == (4,)


def test_after_five_yields_the_first_holder_is_emperor_without_being_asked():
    start = dealt("baohuang")
    deal = after(start, "0 yield", "1 yield", "2 yield", "3 yield", "4 yield")
    assert (deal.phase, public_view(deal).emperor, deal.hands) == (Phase.OPENING, 0, start.hands)


def test_roles_are_fixed_only_when_the_throne_is_taken():
    deal = after(dealt("baohuang"), "0 yield")
    assert seat_view(deal, 1).role is None
    assert seat_view(after(deal, "1 accept"), 1).role is Role.SOLO
    assert seat_view(after(deal, "1 yield", "2 accept"), 1).role is Role.GUARD


def test_whoever_takes_the_throne_leads():
    assert opened(after(dealt("baohuang"), "0 yield", "1 yield")).due == (2,)


def test_a_shandong_solo_calls_no_partner():
    deal = after(dealt("baohuang", {0: "BJ* LJ* SK", 1: "SK SK SK"}), "0 accept")
    assert fault_of(deal, "0 call SK") is Fault.MAY_NOT_CALL


def test_an_emperor_who_is_not_solo_has_nothing_to_declare():
    deal = after(dealt("baohuang"), "0 accept")
    assert fault_of(deal, "0 ready declare") is Fault.MAY_NOT_DECLARE


def test_two_rebels_become_public_and_so_does_the_guard():
    public = public_view(opened(dealt("baohuang"), "4 ready declare", "2 ready declare"))
    assert (public.rebels, public.guard) == ((2, 4), 1)


def test_a_rebellion_shows_up_a_solo():
    deal = opened(dealt("baohuang", {0: "BJ* LJ*"}), "1 ready declare", "2 ready declare")
    assert (public_view(deal).guard, public_view(deal).declared) == (0, False)


def test_a_lone_rebel_is_never_published():
    deal = dealt("baohuang")
    assert public_view(opened(deal, "2 ready declare")) == public_view(opened(deal))


def test_a_declared_guard_and_one_rebel_make_no_rebellion():
    public = public_view(opened(dealt("baohuang"), "1 ready declare", "2 ready declare"))
    assert (public.rebels, public.guard) == ((), 1)


def test_only_the_marked_little_joker_reveals_the_guard():
    deal = after(opened(dealt("baohuang", {0: "S6", 1: "LJ LJ*"})), "0 play S6")
    assert public_view(after(deal, "1 play LJ")).guard is None
    assert public_view(after(deal, "1 play LJ*")).guard == 1
