"""Reads deal records, one JSON object a line, as they arrive."""

import codecs
import io
import json
import re
import sys
from collections.abc import Callable, Iterator, Mapping
from typing import BinaryIO, NoReturn, TypedDict, cast

from bot.errors import HostError
from engine import RULE_SETS, Deal, Fault, RuleError, from_record
from engine.dealing import MOST_PAYMENTS
from engine.records import FORMAT

LONGEST_LINE = 1_000_000  # characters
LONGEST_QUOTE = 60

_CHUNK = 1 << 16
_ENCODINGS = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
# Joining files leaves their byte-order marks inside, and Windows' `copy` adds a Ctrl-Z.
_PADDING = "\ufeff\x1a \t\u00a0\u3000"

# No valid text decodes to a lone surrogate, so one marks bad bytes and spoils only their line.
_BAD_BYTES = "\udcff"
_MARK_BAD_BYTES = "minghuang.mark"
codecs.register_error(
    _MARK_BAD_BYTES, lambda error: (_BAD_BYTES, cast(UnicodeDecodeError, error).end)
)

_CAUSES = {
    Fault.NOT_A_RECORD: "not a record: each line must be one JSON object",
    Fault.MISSING_FIELD: "the field {} is missing or null; it must be {shape}",
    Fault.MALFORMED_FIELD: "the field {} must be {shape}",
    Fault.NEWER_FORMAT: f"format {{}} is newer than format {FORMAT}; upgrade minghuang to read it",
    Fault.UNKNOWN_FORMAT: f"unknown format {{}}; expected {FORMAT}",
    Fault.UNKNOWN_RULES: f"unknown rule set {{}}; expected one of {', '.join(RULE_SETS)}",
    Fault.UNKNOWN_OPTION: "unknown option {} for this rule set",
    Fault.UNKNOWN_VALUE: "unknown value for an option: {}",
    Fault.NOT_A_CARD: "{} is not a card of these games",
    Fault.NOT_THE_DECK: "the hands are not this rule set's deck (+ extra, - missing): {}",
    Fault.HAND_SIZES: "dealing to five seats cannot give hands of the sizes {}",
    Fault.NO_TRIBUTE: "tribute is listed, but these rules have none",
    Fault.BAD_TRIBUTE: (
        f"impossible tribute {{}}: expected up to {MOST_PAYMENTS} pairs of different seats, 0 to 4"
    ),
    Fault.NOT_A_MOVE: "{} is not a move; expected a seat and an action, such as '0 play S5 D5'",
    Fault.DEAL_OVER: "{} comes after the end of the deal",
    Fault.NOT_DUE: "{} is out of turn: that seat is not due",
    Fault.WRONG_PHASE: "{} is not allowed at this stage of the deal",
    Fault.MAY_NOT_YIELD: "this seat may not yield: it must call, or it lacks the guard card",
    Fault.KEPT_FOR_LAST: "{} has cards of the lowest rank, which must go last, together and bare",
    Fault.MAY_NOT_CALL: (
        "{} may not be called: a solo names a card held once, but not H3 or H4; "
        "a called throne takes three of the four copies of a card that is no joker"
    ),
    Fault.MAY_NOT_DECLARE: "this seat may not declare under these rules",
    Fault.MAY_NOT_LAY: "this seat may not lay: it holds no egg, or these rules have none",
    Fault.MUST_LEAD: "the leader of a trick may not pass",
    Fault.NOT_HELD: "the seat plays a card that it does not hold: {}",
    Fault.NOT_A_PLAY: "the cards of {} make no play under these rules",
    Fault.DOES_NOT_BEAT: "{} does not beat the last play",
}
_SHAPES = {
    "format": f"the whole number {FORMAT}, without quotes or a decimal point",
    "rules": "the name of a rule set, in quotes",
    "options": 'an object, such as {"eggs": "off"}',
    "hands": 'five lists of cards, such as ["H3", "S10"]',
    "tribute": "a list of [payer, receiver] pairs of seat numbers",
    "moves": 'a list of moves, such as ["2 ready", "0 ready"]',
}


class ErrorVerdict(TypedDict):
    error: str
    move: int | None


def standard_input() -> BinaryIO:
    if sys.stdin is None:
        raise HostError("stdin-closed")
    return sys.stdin.buffer


def read_records(stream: BinaryIO) -> Iterator[Deal | ErrorVerdict]:
    """One item for each line that is not blank, yielded as soon as that line has ended."""
    for line in _lines(stream):
        if len(line) > LONGEST_LINE:
            yield _refusal(f"the line is too long: the limit is {LONGEST_LINE:,} characters")
        elif text := line.strip(_PADDING):
            yield _read(text)


def answer_each(
    records: Iterator[Deal | ErrorVerdict], answer: Callable[[Deal], Mapping[str, object]]
) -> int:
    """Prints a line of JSON for each record. Returns the exit status: 1 if any had an error."""
    status = 0
    for item in records:
        answered = answer(item) if isinstance(item, Deal) else item
        print(json.dumps(answered, ensure_ascii=False), flush=True)
        if "error" in answered:
            status = 1
    return status


def explain(error: RuleError) -> str:
    """The cause in one line of English. Quoted input is clipped, its control codes escaped."""
    clipped = "..." if len(error.detail) > LONGEST_QUOTE else ""
    quote = repr(error.detail[:LONGEST_QUOTE] + clipped)
    return _CAUSES[error.fault].format(quote, shape=_SHAPES.get(error.detail))


def _read(text: str) -> Deal | ErrorVerdict:
    if _BAD_BYTES in text or "\0" in text:
        return _refusal("the line is not valid UTF-8 text; save the file as UTF-8")
    try:
        return from_record(json.loads(text, parse_int=_integer, parse_constant=_no_constant))
    except RuleError as error:
        return _refusal(explain(error), error.move)
    except json.JSONDecodeError as error:
        cause = f"{error.msg.removesuffix(' at')} at column {error.colno}"
        return _refusal(f"not JSON ({cause}); each record must be whole on one line")
    except _Unreadable as error:
        return _refusal(str(error))
    except RecursionError:
        return _refusal("the JSON is nested too deeply")


class _Unreadable(Exception):
    pass


def _integer(digits: str) -> int:
    try:
        return int(digits)
    except ValueError:
        raise _Unreadable(f"a number of {len(digits):,} digits is too long") from None


def _no_constant(word: str) -> NoReturn:
    raise _Unreadable(f"not JSON ({word} is not a number)")


def _refusal(cause: str, move: int | None = None) -> ErrorVerdict:
    return {"error": cause, "move": move}


def _lines(stream: BinaryIO) -> Iterator[str]:
    """Lines ended by CR or LF. Of one that is too long, only enough to show it is kept."""
    line = ""
    for text in _decoded(stream):
        *ends, rest = re.split("[\r\n]", text)
        for end in ends:
            yield line + end
            line = ""
        if len(line) <= LONGEST_LINE:
            line += rest
    yield line


def _decoded(stream: BinaryIO) -> Iterator[str]:
    chunk = stream.read(len(codecs.BOM_UTF16))
    decoder = codecs.getincrementaldecoder(_ENCODINGS.get(chunk, "utf-8"))(_MARK_BAD_BYTES)
    # Unlike `read`, `read1` returns what has arrived without waiting for a full chunk.
    read = stream.read1 if isinstance(stream, io.BufferedIOBase) else stream.read
    while chunk:
        yield decoder.decode(chunk)
        chunk = read(_CHUNK)
    yield decoder.decode(b"", final=True)
