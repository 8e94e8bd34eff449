"""What the computers make of claims, calls, redoubles and kept cards."""

from random import Random

import pytest

from engine import Action, Level, choose_move, seat_view
from tests.engine.regional import about_to_be_caught, left_with
from tests.engine.sheet import dealt
from tests.players.positions import faces
from tests.support.deals import after, opened

STRONG = "BJ BJ BJ LJ LJ LJ S2 S2 S2 H2 H2 H2 C2 C2 C2 D2 D2 SA SA SA HA HA HA CA CA CA"
WEAK = "S7 S7 S7 H7 H8 C8 D9 S9 H10 SJ HJ CQ DQ SK H9 C9 S8 D8 C10 D10 CJ DJ SQ HQ HK CK D7 C7"
thinking = pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])


def choice(deal, seat, level=Level.NORMAL):
    return choose_move(seat_view(deal, seat), level, Random(1))


def test_only_a_very_strong_hand_claims():
    deal = dealt("weihai", {2: STRONG, 3: WEAK})
    assert [choice(deal, seat).action for seat in (2, 3)] == [Action.CLAIM, Action.PASS]


def test_a_strong_hand_calls_and_a_weak_one_yields():
    weak = f"{WEAK} S4 H4 C4 S5 H5 S6 D6 C6 S3 H3 C3 D4 D5"
    # Not under a high guard card, which makes even this hand worth a call.
    for hand, action in ((STRONG, Action.CALL), (weak, Action.YIELD)):
        deal = after(dealt("qingdao", {0: hand}), *(f"{seat} pass" for seat in range(5)))
        assert choice(deal, 0).action is action


def test_only_a_strong_commoner_redoubles():
    deal = after(dealt("weihai", {2: STRONG, 3: WEAK}), *(f"{seat} pass" for seat in range(5)))
    deal = after(deal, "0 accept", "1 ready declare", "0 ready", "2 ready", "3 ready", "4 ready")
    assert [choice(deal, seat).action for seat in (2, 3)] == [Action.DOUBLE, Action.PASS]


@thinking
def test_the_last_play_is_made_one_that_cannot_be_beaten(level):
    deal = left_with(opened(dealt("weihai", {0: "S6 S9 BJ"})), "S9 BJ")
    assert faces(choice(deal, 0, level)) == "9 BJ"


def test_a_play_that_would_probably_get_it_caught_is_not_made():
    deal = left_with(opened(dealt("weihai", {0: "S6 S7 SQ", 4: "S8 H7", 1: "S8"})), "S7 SQ")
    deal = after(deal, "0 play S7", "4 play S8", "3 pass", "2 pass", "1 pass")
    assert choice(deal, 0).action is Action.PASS


@thinking
def test_a_foe_down_to_kept_cards_is_caught_and_an_ally_is_spared(level):
    deal = after(about_to_be_caught("weifang"), "0 play S9")
    assert choice(deal, 4, level).action is Action.PLAY
    deal = after(deal, "4 pass", "3 pass", "2 pass")
    assert (deal.court.guard, choice(deal, 1, level).action) == (1, Action.PASS)
