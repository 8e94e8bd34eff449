"""The commands that answer deal records as they arrive: `replay`, `hint` and `review`."""

import json
import re
import sys
from collections.abc import Callable, Iterator, Mapping
from io import BufferedIOBase
from random import Random
from typing import cast

import click
import webencodings

from bot.cli.words import Command, OneOf, Whole
from bot.errors import HostError
from engine import RULE_SETS, Deal, Fault, Level, RuleError, choose_move, from_record, seat_view
from engine.coach import decisions
from engine.coach import review as find_mistakes
from engine.dealing import MOST_PAYMENTS
from engine.moves import SEATS
from engine.records import FORMAT, verdict

Answer = Mapping[str, object]

LONGEST_LINE = 1_000_000  # characters
LONGEST_QUOTE = 60
STANDARD_INPUT = "-"

# Joining files leaves their byte-order marks inside, and Windows' `copy` adds a Ctrl-Z.
_PADDING = "\ufeff\x1a \t\u00a0\u3000"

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


@click.command(cls=Command)
@click.argument("records", default=STANDARD_INPUT, metavar="[FILE]")
def replay(records: str) -> int:
    """Prints a verdict for each record."""
    return _answer_each(records, verdict)


@click.command(cls=Command)
@click.option("--level", type=OneOf([level.value for level in Level]), default=Level.NORMAL.value)
@click.option("--seed", type=Whole(), default=0)
def hint(level: str, seed: int) -> int:
    """Prints a computer player's move for the first seat that is due in each record."""

    def answer(deal: Deal) -> Answer:
        if not deal.due:
            return _refusal("the deal is finished, so no seat is due")
        # A generator for each record, so that a hint never depends on the lines before it.
        return {"move": str(choose_move(seat_view(deal, deal.due[0]), Level(level), Random(seed)))}

    return _answer_each(STANDARD_INPUT, answer)


@click.command(cls=Command)
@click.option("--seat", type=Whole(min(SEATS), max(SEATS)), required=True)
@click.option("--seed", type=Whole(), default=0)
def review(seat: int, seed: int) -> int:
    """Prints one seat's clear mistakes in each finished record, costliest first."""

    def answer(deal: Deal) -> Answer:
        if deal.due:
            return _refusal("the deal is not finished")
        mistakes = [
            {"move": mistake.move, "better": str(mistake.better), "loss": round(mistake.loss, 1)}
            for mistake in find_mistakes([*decisions(deal, seat)], seed)
        ]
        return {"mistakes": mistakes}

    return _answer_each(STANDARD_INPUT, answer)


def read_records(stream: BufferedIOBase) -> Iterator[Deal | Answer]:
    """Yields a deal or a refusal for each line that is not blank, as soon as the line ends."""
    for line in _lines(stream):
        if len(line) > LONGEST_LINE:
            yield _refusal(f"the line is too long: the limit is {LONGEST_LINE:,} characters")
        elif text := line.strip(_PADDING):
            yield _parse(text)


def explain(error: RuleError) -> str:
    """Returns the cause in one line of English, with any quoted input clipped and escaped."""
    clipped = "..." if len(error.detail) > LONGEST_QUOTE else ""
    quote = repr(error.detail[:LONGEST_QUOTE] + clipped)
    return _CAUSES[error.fault].format(quote, shape=_SHAPES.get(error.detail))


def _answer_each(file: str, answer: Callable[[Deal], Answer]) -> int:
    """Prints a line of JSON for each record, and returns 1 if any was refused, or else 0."""
    status = 0
    for item in _records_in(file):
        answered = answer(item) if isinstance(item, Deal) else item
        print(json.dumps(answered, ensure_ascii=False), flush=True)
        status |= "error" in answered
    return status


def _records_in(file: str) -> Iterator[Deal | Answer]:
    if file == STANDARD_INPUT and sys.stdin is None:
        raise HostError("stdin-closed")
    try:
        with click.open_file(file, "rb") as stream:
            yield from read_records(cast(BufferedIOBase, stream))
    except OSError as error:
        raise HostError("unreadable", path=repr(file), why=error.strerror) from None


def _parse(text: str) -> Deal | Answer:
    try:
        record = json.loads(text)
        # Passed over as an unknown key, an optional one in capitals would change the verdict.
        for key in record if isinstance(record, dict) else ():
            if key.lower() in _SHAPES and record.get(key.lower()) is None and not key.islower():
                return _refusal(f"the key {key!r} must be in lower case")
        return from_record(record)
    except RuleError as error:
        return _refusal(explain(error), error.move)
    except json.JSONDecodeError as error:
        cause = f"{error.msg.removesuffix(' at')} at column {error.colno}"
        return _refusal(f"not JSON ({cause}); each record must be whole on one line, in UTF-8")
    except ValueError:
        return _refusal("a number has too many digits")
    except RecursionError:
        return _refusal("the JSON is nested too deeply")


def _refusal(cause: str, move: int | None = None) -> Answer:
    return {"error": cause, "move": move}


def _lines(stream: BufferedIOBase) -> Iterator[str]:
    """Yields lines ended by CR or LF, keeping only the start of one that is too long."""
    # Unlike `read`, `read1` returns what has arrived without waiting for a full chunk.
    texts, _ = webencodings.iter_decode(iter(stream.read1, b""), "utf-8")
    line = ""
    for text in texts:
        *ends, rest = re.split("[\r\n]", text)
        for end in ends:
            yield line + end
            line = ""
        if len(line) <= LONGEST_LINE:
            line += rest
    yield line
