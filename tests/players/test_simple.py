import pytest

from engine import Action, Move
from engine.players.simple import easy_move, steady_move
from tests.engine.sheet import dealt
from tests.players.positions import due_view, faces, facing, holding

NINES = {0: "S9 D9", 1: "C4"}
COMMONER = facing(NINES, "0 play S9 D9", "1 pass")
GUARD = facing(NINES, "0 play S9 D9")


@pytest.mark.parametrize("move", [easy_move, steady_move])
def test_the_lead_is_all_of_the_lowest_rank(move):
    assert faces(move(holding(facing({}), "S6 D6 C6 S7 H3"))) == "6 6 6"


@pytest.mark.parametrize(
    ("hand", "steady", "easy"),
    [
        ("S10 D10 C10 SK DK SA DA", "K K", "10 10"),
        ("S10 D10 C10 S2 D2 C2 SA DA CA", "A A", "10 10"),
        ("SK DK CK S5", "pass", "K K"),
        ("S8 D8 BJ", "pass", "pass"),
    ],
)
def test_steady_splits_only_high_sets_and_easy_splits_any(hand, steady, easy):
    view = holding(COMMONER, hand)
    assert (faces(steady_move(view)), faces(easy_move(view))) == (steady, easy)


@pytest.mark.parametrize("move", [easy_move, steady_move])
def test_a_known_ally_is_beaten_only_to_go_out(move):
    assert faces(move(holding(GUARD, "S10 D10 H4"))) == "pass"
    assert faces(move(holding(GUARD, "C4 H4"))) == "4 4"


def test_commoners_are_allies_only_once_the_guard_is_public():
    named = {0: "S5", 1: "S6", 2: "LJ"}
    secret = facing(named, "0 play S5", "1 play S6", "2 play LJ")
    public = facing(named, "0 play S5", "1 play H4", "2 play LJ")
    assert faces(steady_move(holding(secret, "S7 BJ"))) == "BJ"
    assert faces(steady_move(holding(public, "S7 BJ"))) == "pass"


def test_steady_never_calls_declares_or_lays_and_easy_only_lays():
    view = due_view(dealt("minghuang", {0: "H3 H4 S9 S9 D9 D9 C9"}))
    assert steady_move(view) == Move(0, Action.READY)
    assert easy_move(view) == Move(0, Action.READY, lay=True)
