import json
from pathlib import Path

import pytest

from engine import RULE_SETS, Fault, Move, RuleError, from_record, to_record
from engine.records import verdict
from tests.engine.sheet import dealt
from tests.support.deals import going_out, opened

CASES = Path(__file__).parents[3] / "shared" / "cases"
SAMPLE = Path(__file__).parents[1] / "fixtures" / "deals.jsonl"


def record(name="minghuang", **changes):
    return to_record(dealt(name)) | changes


def refusal(record):
    with pytest.raises(RuleError) as raised:
        from_record(record)
    return raised.value.fault, raised.value.move


def cases_in(path):
    """Records that a separate program made from the rule book, each with its verdict."""
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def test_a_sample_of_reference_records_in_every_rule_set_get_their_verdicts():
    cases = cases_in(SAMPLE)
    assert_verdicts(cases)
    kinds = {(case["rules"], case["expect"].get("finished", "bad")) for case in cases}
    assert kinds >= {(name, kind) for name in RULE_SETS for kind in (True, "bad")}
    assert any(kind is False for _, kind in kinds)


@pytest.mark.skipif(not CASES.exists(), reason="the reference records are not here")
@pytest.mark.parametrize("name", ["deals.jsonl", "regional.jsonl"])
def test_every_reference_record_gets_its_verdict(name):
    assert_verdicts(cases_in(CASES / name))


def assert_verdicts(cases):
    assert cases
    for line, case in enumerate(cases, start=1):
        if "error" in case["expect"]:
            assert refusal(case)[1] == case["expect"]["move"], f"line {line}"
        else:
            assert verdict(from_record(case)) == case["expect"], f"line {line}"


def test_an_unfinished_deal_lists_the_seats_that_are_due():
    deal = from_record(record(moves=["3 ready", "0 ready"]))
    assert verdict(deal) == {"finished": False, "due": [1, 2, 4]}


@pytest.mark.parametrize(("on", "owed"), [(True, [[2, 0], [3, 0], [4, 1]]), (False, [])])
def test_a_finished_deal_gives_its_scores_and_any_tribute_owed(on, owed):
    deal = going_out(opened(dealt("baohuang", options={"tribute": on})), [0, 1])
    assert verdict(deal) == {"finished": True, "scores": [6, 3, -3, -3, -3], "tribute": owed}


def test_unknown_keys_are_ignored():
    assert from_record(record(chat=None, note={"any": ["thing"]})) == dealt("minghuang")


def test_options_override_the_rule_set_and_may_be_left_out():
    assert from_record(record(options={"eggs": "off"})).rules.options["eggs"] == "off"
    bare = {key: value for key, value in record().items() if key != "options"}
    assert from_record(bare) == dealt("minghuang")


@pytest.mark.parametrize(
    "text", ["0 accept", "4 yield", "1 call BJ", "2 ready declare lay", "0 play D5 S5", "1 pass"]
)
def test_a_move_is_written_as_it_is_read(text):
    assert str(Move.parse(text)) == text


def moved_card():
    first, second, *rest = record()["hands"]
    return [first[1:], [*second, first[0]], *rest]


FAULTS_OUTSIDE_MOVES = {
    "a list": ([], Fault.NOT_A_RECORD),
    "no format": ({}, Fault.MISSING_FIELD),
    "no moves": (record(moves=None), Fault.MISSING_FIELD),
    "a format of true": (record(format=True), Fault.MALFORMED_FIELD),
    "a newer format": (record(format=2), Fault.NEWER_FORMAT),
    "format zero": (record(format=0), Fault.UNKNOWN_FORMAT),
    "an unknown rule set": (record(rules="doudizhu"), Fault.UNKNOWN_RULES),
    "an option of the other game": (record(options={"tribute": True}), Fault.UNKNOWN_OPTION),
    "the name as an option": (record(options={"name": "guizi"}), Fault.UNKNOWN_OPTION),
    "an unknown value": (record(options={"eggs": "fried"}), Fault.UNKNOWN_VALUE),
    "one for true": (record(options={"combos": 1}), Fault.UNKNOWN_VALUE),
    "hands as text": (record(hands=["H3 S5"]), Fault.MALFORMED_FIELD),
    "a one of spades": (record(hands=[["S1"]]), Fault.NOT_A_CARD),
    "the other game's deck": (record(hands=record("baohuang")["hands"]), Fault.NOT_THE_DECK),
    "uneven hands": (record(hands=moved_card()), Fault.HAND_SIZES),
    "a sixth hand": (record(hands=[*record()["hands"], []]), Fault.HAND_SIZES),
    "tribute in Qiqihar": (record(tribute=[[1, 0]]), Fault.NO_TRIBUTE),
    "tribute when it is off": (
        record("baohuang", options={"tribute": False}, tribute=[[1, 0]]),
        Fault.NO_TRIBUTE,
    ),
    "tribute to oneself": (record("baohuang", tribute=[[1, 1]]), Fault.BAD_TRIBUTE),
    "tribute to no seat": (record("baohuang", tribute=[[1, -1]]), Fault.BAD_TRIBUTE),
    "five payments": (record("baohuang", tribute=[[1, 0]] * 5), Fault.BAD_TRIBUTE),
    "tribute without a receiver": (record("baohuang", tribute=[[1]]), Fault.MALFORMED_FIELD),
}


@pytest.mark.parametrize(("bad", "fault"), FAULTS_OUTSIDE_MOVES.values(), ids=FAULTS_OUTSIDE_MOVES)
def test_a_fault_outside_the_moves_has_no_index(bad, fault):
    assert refusal(bad) == (fault, None)


@pytest.mark.parametrize(
    "move", ["", "5 ready", "0 fold", "0 play", "0 pass S5", "0 call", "0 ready lay lay", 7, None]
)
def test_what_is_no_move_is_refused_with_its_index(move):
    assert refusal(record(moves=["1 ready", move, "9 nonsense"])) == (Fault.NOT_A_MOVE, 1)
