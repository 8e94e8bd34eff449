import io
import json
import re
import subprocess
import sys
from functools import partial
from random import Random

import pytest

from bot.arena.report import interval
from bot.cli import main, records
from engine import Level, Move, apply, choose_move, coach, seat_view, start_deal, to_record
from tests.engine.sheet import dealt
from tests.support.deals import after, going_out, opened

OPENING = after(dealt("guizi"), "0 ready", "3 ready")
LEADING = opened(OPENING)
FINISHED = going_out(LEADING, [0, 1])


def line(deal):
    return json.dumps(to_record(deal)) + "\n"


@pytest.fixture
def piped(monkeypatch, capsys):
    def run(command, text, *flags):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        status = main([command, *flags])
        return status, [json.loads(answer) for answer in capsys.readouterr().out.splitlines()]

    return run


@pytest.fixture
def hint(piped):
    return partial(piped, "hint")


@pytest.fixture
def arena(capsys):
    def run(arguments):
        assert main(["arena", *arguments.split()]) == 0
        return re.sub(r".*CPU.*", "", capsys.readouterr().out)

    return run


def test_hint_is_normals_move_for_the_lowest_seat_that_is_due(hint):
    lead = choose_move(seat_view(LEADING, 0), Level.NORMAL, Random(0))
    assert hint(line(OPENING) + line(LEADING)) == (0, [{"move": "1 ready"}, {"move": str(lead)}])


def test_a_hint_depends_on_the_seed_and_record_alone(hint):
    nearly_over = going_out(LEADING, [0, 2, 3])
    status, answers = hint(line(nearly_over) * 2, "--level", "hard", "--seed", "7")
    assert (status, answers[0]) == (0, answers[1])
    assert apply(nearly_over, Move.parse(answers[0]["move"])) != nearly_over


def test_hint_goes_on_after_a_bad_or_finished_record_and_exits_1(hint):
    status, answers = hint(f"{{oops\n{line(FINISHED)}{line(OPENING)}")
    assert status == 1
    assert [answer["move"] for answer in answers] == [None, None, "1 ready"]
    assert "not JSON" in answers[0]["error"]
    assert "finished" in answers[1]["error"]


def test_hint_answers_a_line_while_its_input_is_still_open():
    command = [sys.executable, "-m", "bot", "hint"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(line(OPENING).encode())
        process.stdin.flush()
        assert json.loads(process.stdout.readline()) == {"move": "1 ready"}


def test_the_arena_reports_the_same_whatever_the_number_of_workers(arena):
    match = "easy --deals 10 --rules minghuang --option clockwise=false --workers"
    report = arena(f"{match} 1")
    assert report == arena(f"{match} 2")
    assert report.startswith("minghuang clockwise=false: one seat among four steady, 10 deals")


def test_every_contestant_gets_the_same_roles_and_they_add_up_to_the_deals(arena):
    rows = re.findall(r"^  (\w+) +(\d+) ", arena("normal --deals 12 --workers 1"), re.MULTILINE)
    steady, normal = rows[: len(rows) // 2], rows[len(rows) // 2 :]
    assert steady == normal
    assert steady[0] == ("overall", "12")
    assert sum(int(deals) for _, deals in steady[1:]) == 12


def test_side_against_side_a_player_is_level_with_itself_and_normal_is_ahead_of_easy(arena):
    report = arena("easy normal --sides --among easy --rules weihai --deals 6 --workers 1")
    assert report.startswith("weihai: side against side with easy, 6 deals")
    easy, normal = re.findall(r"(\S+) ± (\S+)", report)
    assert (easy, float(normal[0]) > 1) == (("+0.00", "0.00"), True)


def test_a_program_that_answers_as_hint_does_can_be_the_rival(arena, capsys):
    match, command = "steady --deals 2 --workers 1", f"{sys.executable} -m bot hint --level easy"
    assert main(["arena", *match.split(), "--program", command]) == 0
    margin = capsys.readouterr().out.splitlines()[-1]
    assert margin == arena(f"{match} --sides --among easy").splitlines()[-1]


@pytest.mark.parametrize("command", ["", "'", "no-such-program", "true", "cat"])
def test_a_program_that_gives_no_legal_move_gets_one_line(command, capsys, monkeypatch):
    monkeypatch.setenv("DEFAULT_LANGUAGE", "en")
    assert main(["arena", "easy", "--deals", "1", "--workers", "1", "--program", command])
    assert "does not answer with legal moves" in capsys.readouterr().err.splitlines()[-1]


def test_the_interval_is_1_96_standard_errors():
    assert interval([1, 3, 1, 3]) == pytest.approx((2, 1.96 * (4 / 3) ** 0.5 / 2), abs=1e-3)
    assert interval([5]) == (5, None)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("arena wizard", "wizard"),
        ("arena --deals 0", "from 1 to"),
        ("arena --workers many", "many"),
        ("arena --rules poker", "poker"),
        ("arena --option eggs", "NAME=VALUE"),
        ("arena --option eggs=fried", "fried"),
        ("hint --level steady", "steady"),
        ("hint --seed", "--seed"),
        ("hint --sead 1", "--sead"),
        ("hint extra", "extra"),
        ("review", "--seat"),
        ("review --seat 5", "from 0 to 4"),
        ("wizard", "wizard"),
    ],
)
def test_a_mistake_gets_one_line_that_names_it(arguments, cause, capsys, monkeypatch):
    monkeypatch.setenv("DEFAULT_LANGUAGE", "en")
    status = main(arguments.split())
    (complaint,) = capsys.readouterr().err.splitlines()
    assert status
    assert cause in complaint


def test_review_names_moves_of_the_record_and_goes_on_after_an_unfinished_one(piped, monkeypatch):
    monkeypatch.setattr(records, "find_mistakes", partial(coach.review, budget=60))
    deal = going_out(LEADING, [2, 3, 4])  # the emperor passes on everything
    status, (refused, reviewed) = piped("review", line(LEADING) + line(deal), "--seat", "0")
    assert (status, refused) == (1, {"error": "the deal is not finished", "move": None})
    assert reviewed["mistakes"]
    for mistake in reviewed["mistakes"]:
        before = after(start_deal(deal.rules, deal.dealt), *map(str, deal.moves[: mistake["move"]]))
        assert after(before, mistake["better"]).moves[-1] != deal.moves[mistake["move"]]
        assert (before.due, mistake["loss"] > 0) == ((0,), True)


def test_the_arena_splits_by_role_only_where_roles_are_dealt(arena):
    dealt_roles, called = (
        arena(f"easy --rules {rules} --deals 5 --workers 1") for rules in ("weihai", "qingdao")
    )
    assert ("commoner" in dealt_roles, "commoner" in called) == (True, False)
