"""Each row of each table, played out. Seat 0 is the emperor, and seat 1 the guard if any."""

import pytest

from tests.engine.sheet import dealt, finished

# The places of emperor and guard, and the order of going out that gives them.
PLACES = {
    "first and second": [0, 1],
    "first and third": [0, 2, 1],
    "first and fourth": [0, 2, 3, 1],
    "first and last": [0, 2, 3, 4],
    "second and third": [2, 0, 1],
    "second and fourth": [2, 0, 3, 1],
    "second and last": [2, 0, 3, 4],
    "third and fourth": [2, 3, 0, 1],
    "third and last": [2, 3, 0, 4],
    "fourth and last": [2, 3, 4],
    "solo first": [0],
    "solo second": [2, 0],
    "solo third": [2, 3, 0],
    "solo fourth": [2, 3, 4, 0],
    "solo last": [2, 3, 4, 1],
    "solo behind one": [2],
    "solo behind two": [2, 3],
}
REBELLION = ("2 ready declare", "3 ready declare")


def assert_pair_scores(name, row, unit):
    swapped = [{0: 1, 1: 0}.get(seat, seat) for seat in PLACES[row]]
    for order in (PLACES[row], swapped):
        assert finished(dealt(name), order).scores == (2 * unit, unit, -unit, -unit, -unit)


def assert_solo_scores(name, row, unit, *answers):
    deal = dealt(name, {0: "BJ* LJ*" if name == "baohuang" else "H3 H4"})
    assert finished(deal, PLACES[row], *answers).scores == (4 * unit, -unit, -unit, -unit, -unit)


@pytest.mark.parametrize(
    ("row", "unit"),
    [
        ("first and second", 2),
        ("first and third", 1),
        ("first and fourth", 1),
        ("first and last", 0),
        ("second and third", 1),
        ("second and fourth", 0),
        ("second and last", -1),
        ("third and fourth", -1),
        ("third and last", -1),
        ("fourth and last", -2),
    ],
)
def test_by_places_emperor_and_guard_score(row, unit):
    assert_pair_scores("minghuang", row, unit)


@pytest.mark.parametrize(
    ("row", "unit"),
    [
        ("first and second", 2),
        ("first and third", 1),
        ("first and fourth", 0),
        ("first and last", 0),
        ("second and third", 1),
        ("second and fourth", 0),
        ("second and last", -1),
        ("third and fourth", 0),
        ("third and last", -1),
        ("fourth and last", -2),
    ],
)
def test_by_catch_emperor_and_guard_score(row, unit):
    assert_pair_scores("zhuaren", row, unit)


@pytest.mark.parametrize("name", ["minghuang", "zhuaren"], ids=["by places", "by catch"])
@pytest.mark.parametrize(
    ("row", "unit"),
    [
        ("solo first", 2),
        ("solo second", 1),
        ("solo third", 0),
        ("solo fourth", -1),
        ("solo last", -2),
    ],
)
def test_a_qiqihar_solo_scores(name, row, unit):
    assert_solo_scores(name, row, unit)


@pytest.mark.parametrize(
    ("row", "unit"),
    [
        ("first and second", 3),
        ("first and third", 2),
        ("first and fourth", 1),
        ("first and last", 0),
        ("second and third", 1),
        ("second and fourth", 0),
        ("second and last", -1),
        ("third and fourth", -1),
        ("third and last", -2),
        ("fourth and last", -3),
    ],
)
def test_in_shandong_emperor_and_guard_score(row, unit):
    assert_pair_scores("baohuang", row, unit)


SECRET_SOLO = [("solo first", 3), ("solo second", 0), ("solo behind two", -3)]
OPEN_SOLO = [("solo first", 6), ("solo behind one", -6)]


@pytest.mark.parametrize(("row", "unit"), SECRET_SOLO)
def test_a_secret_shandong_solo_scores(row, unit):
    assert_solo_scores("baohuang", row, unit)


@pytest.mark.parametrize(("row", "unit"), SECRET_SOLO)
def test_a_rebellion_doubles_a_secret_shandong_solo(row, unit):
    assert_solo_scores("baohuang", row, 2 * unit, *REBELLION)


@pytest.mark.parametrize(("row", "unit"), OPEN_SOLO)
def test_an_open_shandong_solo_scores(row, unit):
    assert_solo_scores("baohuang", row, unit, "0 ready declare")


@pytest.mark.parametrize(("row", "unit"), OPEN_SOLO)
def test_a_rebellion_does_not_double_an_open_shandong_solo(row, unit):
    assert_solo_scores("baohuang", row, unit, "0 ready declare", *REBELLION)


@pytest.mark.parametrize(
    ("answers", "unit"),
    [
        pytest.param(["1 ready declare"], 6, id="a declared guard"),
        pytest.param(REBELLION, 6, id="a rebellion"),
        pytest.param(["1 ready declare", *REBELLION], 6, id="both"),
        pytest.param(REBELLION[:1], 3, id="but not a lone rebel"),
    ],
)
def test_the_shandong_unit_is_doubled_once_by(answers, unit):
    assert finished(dealt("baohuang"), [0, 1], *answers).unit == unit


@pytest.mark.parametrize(("order", "unit"), [([0, 1], 4), ([2, 3, 4], -4)], ids=["win", "loss"])
def test_a_declared_qiqihar_guard_doubles_the_unit(order, unit):
    assert finished(dealt("minghuang"), order, "1 ready declare").unit == unit


def test_a_declared_qiqihar_solo_doubles_the_unit():
    assert_solo_scores("guizi", "solo first", 4, "0 ready declare")


def test_a_called_partner_scores_as_the_guard():
    deal = dealt("minghuang", {0: "H3 H4 SK", 3: "SK"})
    assert finished(deal, [3, 0], "0 call SK").scores == (4, -2, -2, 2, -2)


@pytest.mark.parametrize(
    ("order", "sweep"), [([0, 1], True), ([2, 3, 4], True), ([0, 2, 1], False)]
)
def test_a_sweep_is_one_side_all_out_before_any_of_the_other(order, sweep):
    assert finished(dealt("minghuang"), order).sweep is sweep


# Seat 2's whole hand: the eggs, then cards that make none.
NO_EGG = "S5 S5 H5 H5 S6 S6 H6 H6 S7 S7 H7 H7 SQ SQ HQ HQ S2"
EGGS = [
    pytest.param("S9 S9 H9 H9 C9", 1, id="five of a rank"),
    pytest.param("S9 S9 H9 H9 C9 C9", 2, id="six of a rank"),
    pytest.param("S9 S9 H9 H9 C9 C9 D9", 4, id="seven of a rank"),
    pytest.param("S9 S9 H9 H9 C9 C9 D9 D9", 8, id="eight of a rank"),
    pytest.param("LJ LJ BJ", 1, id="three jokers"),
    pytest.param("LJ LJ BJ BJ", 2, id="four jokers"),
]


def with_eggs(name, eggs, order, *answers):
    hand = " ".join(f"{eggs} {NO_EGG}".split()[:20])
    return finished(dealt(name, {2: hand}), order, "2 ready lay", *answers)


@pytest.mark.parametrize(("egg", "worth"), EGGS)
def test_a_bonus_egg_is_paid_by_each_other_player(egg, worth):
    outcome = with_eggs("xiadan", egg, [0, 1])
    assert outcome.scores == (4 - worth, 2 - worth, -2 + 4 * worth, -2 - worth, -2 - worth)


@pytest.mark.parametrize(("egg", "factor"), EGGS)
def test_a_stacked_egg_is_paid_one_by_each_and_multiplies_the_unit(egg, factor):
    outcome = with_eggs("minghuang", egg, [0, 1])
    assert (outcome.unit, outcome.egg_points) == (2 * factor, (-1, -1, 4, -1, -1))


def test_eggs_and_declaring_multiply_together_but_egg_payments_never_do():
    outcome = with_eggs("minghuang", "S9 S9 H9 H9 C9 C9 LJ LJ BJ BJ", [0, 1], "1 ready declare")
    assert outcome.unit == 2 * 2 * 2 * 2
    assert outcome.scores == (32 - 2, 16 - 2, -16 + 8, -16 - 2, -16 - 2)


def test_eggs_are_paid_in_a_draw():
    assert with_eggs("xiadan", "LJ LJ BJ BJ", [3, 0, 4, 1]).scores == (-2, -2, 8, -2, -2)


def test_the_rule_books_worked_example():
    outcome = with_eggs("minghuang", "S9 S9 H9 H9 C9 C9", [0, 3, 1], "1 ready declare")
    assert outcome.scores == (7, 3, 0, -5, -5)
