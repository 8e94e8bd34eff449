import io
import json
import os
import subprocess
import sys
from random import Random

import pytest

from bot.cli import main
from bot.cli.records import LONGEST_LINE, explain, read_records
from engine import Fault, RuleError, rule_set, to_record
from tests.support.deals import after, arranged_deal, going_out, opened

START = arranged_deal(rule_set("guizi"), {0: "H3", 1: "H4"}, Random(1))
END = going_out(opened(START), [0, 1])


def line(deal=START, **changes):
    return json.dumps(to_record(deal) | {"players": ["阿明"]} | changes, ensure_ascii=False)


FINISHED, UNFINISHED = line(END), line(after(START, "3 ready", "0 ready"))
TEXT = f"{FINISHED}\n{UNFINISHED}\n"
VERDICTS = [
    {"finished": True, "scores": [4, 2, -2, -2, -2], "tribute": []},
    {"finished": False, "due": [1, 2, 4]},
]


@pytest.fixture
def replay(tmp_path, capsys):
    """Runs the command on a file of these bytes, for its status and verdicts."""

    def run(content):
        file = tmp_path / "deals.jsonl"
        file.write_bytes(content)
        status = main(["replay", str(file)])
        return status, [json.loads(verdict) for verdict in capsys.readouterr().out.splitlines()]

    return run


def backwards():
    record = to_record(END)
    moves = [move.split() for move in record["moves"]]
    return line(
        hands=[hand[::-1] for hand in record["hands"]],
        moves=[" ".join(words[:2] + words[:1:-1]) for words in moves],
    )


SAME_RECORDS = {
    "plain": TEXT.encode(),
    "no last newline": TEXT.rstrip().encode(),
    "BOM": TEXT.encode("utf-8-sig"),
    "joined files with BOMs": f"\ufeff{FINISHED}\n\ufeff\ufeff{UNFINISHED}\n\x1a".encode(),
    "CRLF": TEXT.replace("\n", "\r\n").encode(),
    "CR": TEXT.replace("\n", "\r").encode(),
    "blank lines": f"\n \t\n{FINISHED}\n\r\n\n  {UNFINISHED} \n\n".encode(),
    "PowerShell's UTF-16": ("\ufeff" + TEXT.replace("\n", "\r\n")).encode("utf-16-le"),
    "big-endian UTF-16": f"\ufeff{TEXT}".encode("utf-16-be"),
    "lower case": TEXT.lower().encode(),
    "spaces around a card": TEXT.replace('"H3"', '" H3 "').encode(),
    "full-width letters": TEXT.replace("H3", "Ｈ３").replace("3 ready", "３　ｒｅａｄｙ").encode(),
    "cards in any order": f"{backwards()}\n{UNFINISHED}".encode(),
    "a line separator in a name": TEXT.replace("阿明", "a\u2028b\x85c").encode(),
    "a name in another encoding": TEXT.encode("gbk"),
    "half an emoji in a name": TEXT.replace("阿明", r"\ud83d").encode(),
    "a line at the limit": f"{FINISHED:<{LONGEST_LINE}}\r\n{UNFINISHED}".encode(),
}


@pytest.mark.parametrize("content", SAME_RECORDS.values(), ids=SAME_RECORDS)
def test_however_the_file_was_saved_it_reads_the_same(replay, content):
    assert replay(content) == (0, VERDICTS)


def test_an_empty_file_has_no_verdicts(replay):
    assert replay(b"") == (0, [])


BAD_LINES = {
    "not JSON": (b"0 play S5", "not JSON"),
    "cut short": (FINISHED[:100].encode(), "not JSON"),
    "NaN": (b'{"format": NaN}', "'format' must be"),
    "a list": (b"[1]", "one JSON object"),
    "deep nesting": (b"[" * 100_000, "nested too deeply"),
    "a huge integer": (b'{"format": ' + b"9" * 5000 + b"}", "too many digits"),
    "a large format": (line(format=10**400).encode(), "newer"),
    "UTF-16 with no mark": (UNFINISHED.encode("utf-16-le"), "UTF-8"),
    "an encoded surrogate": (b'{"format": 1, "rules": "\xed\xa0\x80"}', "unknown rule set"),
    "an escaped surrogate": (rb'{"format": 1, "rules": "\ud800"}', r"rule set '\ud800'"),
    "a format in quotes": (line(format="1").encode(), "'format' must be the whole number 1"),
    "no moves": (line(moves=None).encode(), "'moves' is missing or null; it must be a list"),
    "an unknown option": (line(options={"bombs": True}).encode(), "unknown option 'bombs'"),
    "a key in capitals": (line(options=None, Options={"eggs": "off"}).encode(), "'Options'"),
    "not the deck": (line(hands=[["H3"] * 5000]).encode(), "+H3"),
    "over the limit": (f"{FINISHED:<{LONGEST_LINE + 1}}".encode(), "1,000,000 characters"),
    "blank until past the limit": (b" " * 2 * LONGEST_LINE + b"{}", "too long"),
}


@pytest.mark.parametrize(("bad", "cause"), BAD_LINES.values(), ids=BAD_LINES)
def test_a_bad_line_gets_a_short_verdict_naming_the_cause_and_the_rest_are_read(replay, bad, cause):
    status, (first, refusal, last) = replay(
        b"\n".join([FINISHED.encode(), bad, UNFINISHED.encode()])
    )
    assert (status, [first, last]) == (1, VERDICTS)
    assert refusal == {"error": refusal["error"], "move": None}
    assert cause in refusal["error"]
    assert len(refusal["error"]) < 200


def test_utf16_cut_in_the_middle_of_a_character_spoils_only_its_last_line(replay):
    status, (first, refusal) = replay(f"\ufeff{TEXT}".encode("utf-16-le")[:-5])
    assert (status, first) == (1, VERDICTS[0])
    assert "UTF-8" in refusal["error"]


def test_the_first_illegal_move_is_indexed_from_zero_and_quoted(replay):
    status, (refusal,) = replay(line(moves=["1 ready", "1 ready", "nonsense"]).encode())
    assert (status, refusal["move"]) == (1, 1)
    assert "'1 ready' is out of turn" in refusal["error"]


@pytest.mark.parametrize("fault", list(Fault))
def test_every_fault_has_a_cause_of_one_short_line(fault):
    cause = explain(RuleError(fault, "{0}\n\x1b[2J" + "x" * 1000))
    assert cause.isprintable()
    assert 20 < len(cause) < 250


@pytest.mark.parametrize("name", ["absent.jsonl", "."], ids=["missing", "directory"])
def test_a_file_that_cannot_be_read_gets_one_line(home, capsys, name):
    assert main(["replay", str(home / name)]) == 1
    out, err = capsys.readouterr()
    assert out == ""
    assert err.startswith("minghuang: cannot read")
    assert err.count("\n") == 1


class Trickle(io.RawIOBase):
    """Gives up one byte at a time, as the slowest pipe would."""

    def __init__(self, content):
        self.source = io.BytesIO(content)

    def readable(self):
        return True

    def readinto(self, buffer):
        return self.source.readinto(memoryview(buffer)[:1])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_is_yielded_without_reading_past_its_line(encoding):
    pipe = Trickle(TEXT.encode(encoding))
    assert next(read_records(io.BufferedReader(pipe))) == END
    assert pipe.source.tell() == len(f"{FINISHED}\n".encode(encoding))


def test_standard_input_is_read_and_verdicts_are_utf8_whatever_the_locale():
    done = subprocess.run(
        [sys.executable, "-m", "bot", "replay"],
        input=line(rules="斗地主").encode(),
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
    )
    assert (done.returncode, done.stderr) == (1, b"")
    assert "斗地主" in done.stdout.decode()
