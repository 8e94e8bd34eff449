import pytest

from engine import Fault, Phase, legal_moves, public_view, seat_view
from engine.events import GuardRevealed
from tests.engine.sheet import dealt, fault_of, finished
from tests.support.deals import after, going_out, opened

HANDS = {0: "H3 S5 D5 S9", 1: "H4 S4 S6 SA", 2: "S7 D5", 3: "S8", 4: "SK"}


def first_lead(**options):
    return opened(dealt("minghuang", HANDS, options=options))


def test_the_emperor_leads():
    assert opened(dealt("minghuang", {3: "H3"})).due == (3,)


def test_a_leader_must_play():
    assert fault_of(first_lead(), "0 pass") is Fault.MUST_LEAD


@pytest.mark.parametrize(("clockwise", "seat"), [(True, 1), (False, 4)])
def test_the_turn_follows_the_direction_of_play(clockwise, seat):
    assert after(first_lead(clockwise=clockwise), "0 play S5").due == (seat,)


def test_nobody_plays_out_of_turn():
    assert fault_of(after(first_lead(), "0 play S5"), "2 play S7") is Fault.NOT_DUE


def test_only_cards_in_the_hand_are_played_and_each_only_once():
    assert fault_of(first_lead(), "0 play H4") is Fault.NOT_HELD
    assert fault_of(first_lead(), "0 play H3 H3") is Fault.NOT_HELD


def test_two_ranks_make_no_play():
    assert fault_of(first_lead(), "0 play S5 S9") is Fault.NOT_A_PLAY


def test_an_equal_play_does_not_beat():
    deal = after(first_lead(), "0 play S5", "1 pass")
    assert fault_of(deal, "2 play D5") is Fault.DOES_NOT_BEAT


def test_a_pass_does_not_bar_a_later_play_in_the_trick():
    deal = after(first_lead(), "0 play S5", "1 pass", "2 play S7", "3 pass", "4 pass", "0 pass")
    assert public_view(after(deal, "1 play SA")).top.seat == 1


def test_when_all_others_have_passed_in_a_row_the_last_player_leads():
    deal = after(first_lead(), "0 play S5", "1 pass", "2 play S7", "3 pass", "4 pass", "0 pass")
    assert public_view(deal).top.seat == 2
    public = public_view(after(deal, "1 pass"))
    assert (public.turn, public.top) == (2, None)


@pytest.mark.parametrize(("clockwise", "others"), [(True, [3, 4, 0, 1]), (False, [1, 0, 4, 3])])
def test_when_the_last_player_is_out_the_next_seat_leads_once_all_have_passed(clockwise, others):
    deal = going_out(first_lead(clockwise=clockwise), [2])
    for seat in others:
        assert public_view(deal).top.seat == 2
        deal = after(deal, f"{seat} pass")
    assert (deal.due, public_view(deal).top) == ((others[0],), None)


def test_seats_that_are_out_are_skipped():
    deal = going_out(first_lead(), [3, 2])
    assert deal.due == (4,)
    assert after(deal, "4 pass", "0 pass", "1 pass").due == (4,)


def test_playing_the_guard_card_reveals_the_guard():
    deal = after(first_lead(), "0 play S5")
    assert public_view(after(deal, "1 play S4")).guard is None
    assert public_view(after(deal, "1 play H4")).guard == 1


def test_playing_the_guard_card_reveals_a_solo():
    deal = after(opened(dealt("minghuang", {0: "H3 H4"})), "0 play H3 H4")
    assert public_view(deal).events[-1] == GuardRevealed(0, solo=True)


def test_the_guard_card_is_offered_last_but_may_be_played_sooner():
    deal = after(opened(dealt("minghuang", {0: "H3 S5 C4 C4 D4 D4", 1: "H4 S4"})), "0 play S5")
    offered = [str(move) for move in legal_moves(seat_view(deal, 1))]
    assert offered.index("1 play S4") < offered.index("1 play H4")


def test_going_out_announces_no_role():
    assert public_view(going_out(first_lead(), [2, 3])).guard is None


def test_the_deal_goes_on_until_one_side_is_all_out():
    deal = going_out(first_lead(), [2, 0, 3])
    assert deal.phase is Phase.TRICKS
    assert going_out(deal, [4]).phase is going_out(deal, [1]).phase is Phase.OVER


def test_nobody_moves_after_the_end():
    assert fault_of(going_out(first_lead(), [0, 1]), "2 pass") is Fault.DEAL_OVER


def test_the_end_reveals_everything():
    deal = going_out(first_lead(), [2, 3, 4])
    assert (public_view(deal).guard, public_view(deal).dealt) == (1, first_lead().hands)


def test_those_left_with_cards_share_the_last_places():
    assert finished(dealt("minghuang"), [1, 3, 0]).places == (3, 1, None, 2, None)


def test_one_left_with_cards_is_last():
    assert finished(dealt("minghuang"), [1, 3, 2, 0]).places == (4, 1, 3, 2, 5)
