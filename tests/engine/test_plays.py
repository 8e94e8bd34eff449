from itertools import pairwise

import pytest

from engine.plays import Kind
from tests.engine.sheet import beats, shape


@pytest.mark.parametrize(
    ("name", "low_to_high"),
    [
        pytest.param("minghuang", "S5 S6 S7 S8 S9 S10 SJ SQ SK SA S2 S4 LJ BJ", id="four_high"),
        pytest.param("zhuaren", "S2 S4 S5 S6 S7 S8 S9 S10 SJ SQ SK SA LJ BJ", id="ace_high"),
        pytest.param("baohuang", "S6 S7 S8 S9 S10 SJ SQ SK SA S2 LJ BJ", id="shandong"),
    ],
)
def test_each_rank_beats_the_one_below(name, low_to_high):
    for low, high in pairwise(low_to_high.split()):
        assert beats(high, low, name)
        assert not beats(low, high, name)


def test_suits_never_rank():
    assert not beats("S9", "D9")
    assert not beats("D9", "S9")


def test_the_heart_three_pairs_with_a_four():
    assert beats("H3 S4", "S2 D2")


def test_the_heart_three_neither_beats_a_four_nor_loses_to_one():
    assert not beats("H3", "S4")
    assert not beats("S4", "H3")


def test_the_heart_three_is_as_low_as_a_four_when_aces_are_high():
    assert beats("S5", "H3", "zhuaren")
    assert beats("H3", "S2", "zhuaren")


def test_eight_of_a_rank_are_one_play():
    assert beats("H3 H4 S4 S4 C4 C4 D4 D4", "S5 S5 H5 H5 C5 C5 D5 D5")


def test_only_as_many_cards_beat_a_set():
    assert not beats("SA", "S5 D5")
    assert not beats("SA DA CA", "S5 D5")


def test_an_egg_is_no_bomb():
    assert not beats("SA SA HA HA CA", "S5")


def test_qiqihar_jokers_are_separate_ranks_and_not_wild():
    assert beats("BJ BJ", "LJ LJ")
    assert shape("LJ BJ") is None
    assert shape("S9 BJ") is None


COMBINATIONS = {
    "a triple and a pair": ("S5 D5 C5 SK DK", Kind.FULL_HOUSE),
    "a triple and two like jokers": ("S5 D5 C5 BJ BJ", Kind.FULL_HOUSE),
    "three fours with the heart three, and a pair": ("H3 S4 D4 S6 D6", Kind.FULL_HOUSE),
    "five singles": ("S5 D6 C7 S8 H9", Kind.RUN),
    "singles from five to ace": ("S5 S6 S7 S8 S9 S10 SJ SQ SK SA", Kind.RUN),
    "three pairs": ("SQ DQ SK DK SA DA", Kind.PAIR_RUN),
    "two triples": ("S5 D5 C5 S6 D6 C6", Kind.PLANE),
    "two triples and two pairs": ("S5 D5 C5 S6 D6 C6 S2 D2 LJ LJ", Kind.WINGED_PLANE),
}
NO_COMBINATIONS = {
    "a triple and a single": "S5 D5 C5 SK",
    "a triple and unlike jokers": "S5 D5 C5 LJ BJ",
    "four and a pair": "S5 D5 C5 H5 SK DK",
    "four singles": "S5 S6 S7 S8",
    "singles with a gap": "S5 S6 S7 S8 S10",
    "a run down to four": "S4 S5 S6 S7 S8",
    "a run up to two": "SJ SQ SK SA S2",
    "a run up to a joker": "SJ SQ SK SA LJ",
    "two pairs": "S5 D5 S6 D6",
    "triples of aces and twos": "SA DA CA S2 D2 C2",
    "triples with a gap": "S5 D5 C5 S7 D7 C7",
    "a run of fours of a kind": "S5 D5 C5 H5 S6 D6 C6 H6",
    "a plane with one wing": "S5 D5 C5 S6 D6 C6 S9 D9",
    "a plane with single wings": "S5 D5 C5 S6 D6 C6 S9 SK",
    "a plane with both wings of one rank": "S5 D5 C5 S6 D6 C6 S9 D9 C9 H9",
    "a plane with a wing from its run": "S5 D5 C5 S6 D6 C6 H5 H5 S9 D9",
}


@pytest.mark.parametrize(("play", "kind"), COMBINATIONS.values(), ids=COMBINATIONS)
def test_a_combination_is_a_play_only_with_combos(play, kind):
    assert shape(play, "huapai").kind is kind
    assert shape(play, "minghuang") is None


@pytest.mark.parametrize("play", NO_COMBINATIONS.values(), ids=NO_COMBINATIONS)
def test_even_with_combos_these_make_no_play(play):
    assert shape(play, "huapai") is None


def test_attached_pairs_do_not_count():
    assert beats("S7 D7 C7 S5 D5", "S6 D6 C6 BJ BJ", "huapai")
    assert not beats("H6 H6 S6 BJ BJ", "S6 D6 C6 S5 D5", "huapai")


def test_wings_do_not_count():
    low, high = "S7 D7 C7 S8 D8 C8 SA DA BJ BJ", "H8 H8 S8 S9 D9 C9 S5 D5 S6 D6"
    assert beats(high, low, "huapai")
    assert not beats(low, high, "huapai")


def test_only_a_higher_run_of_the_same_length_beats_a_run():
    assert beats("S6 S7 S8 S9 S10", "D5 D6 D7 D8 D9", "huapai")
    assert not beats("S6 S7 S8 S9 S10 SJ", "D5 D6 D7 D8 D9", "huapai")


def test_one_kind_never_beats_another():
    assert not beats("SK DK CK SA DA CA", "S5 D5 S6 D6 S7 D7", "huapai")
    assert not beats("SA SA DA DA CA", "S5 D5 C5 S6 D6", "huapai")


def test_shandong_jokers_attach_to_one_rank_or_go_alone():
    assert shape("S9 D9 LJ BJ", "baohuang").size == 4
    assert shape("LJ LJ BJ", "baohuang").size == 3
    assert shape("S9 S10 LJ", "baohuang") is None


def test_each_shandong_card_must_beat_the_one_opposite():
    assert beats("S10 D10 BJ", "S9 D9 LJ", "baohuang")
    assert not beats("S2 D2 LJ", "S9 D9 LJ", "baohuang")
    assert not beats("S9 BJ BJ", "H9 D9 C9", "baohuang")


def test_a_shandong_joker_makes_up_the_number():
    assert beats("S10 D10 LJ", "S9 D9 C9", "baohuang")


def test_a_shandong_play_with_a_big_joker_cannot_be_beaten():
    assert not beats("BJ BJ*", "S6 BJ", "baohuang")


def test_the_marked_jokers_play_as_ordinary_ones():
    assert not beats("BJ*", "BJ", "baohuang")
    assert not beats("LJ*", "LJ", "baohuang")
    assert beats("BJ", "LJ*", "baohuang")
