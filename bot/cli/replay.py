"""`minghuang replay`: a verdict for each record."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from bot.cli.record_input import ErrorVerdict, answer_each, read_records, standard_input
from bot.errors import HostError
from engine import Deal
from engine.records import verdict

STANDARD_INPUT = "-"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        nargs="?",
        default=STANDARD_INPUT,
        metavar="FILE",
        help="help-records",
    )


def run(args: argparse.Namespace) -> int:
    return answer_each(_records(args.file), verdict)


def _records(file: str) -> Iterator[Deal | ErrorVerdict]:
    try:
        if file == STANDARD_INPUT:
            yield from read_records(standard_input())
        else:
            with Path(file).open("rb") as stream:
                yield from read_records(stream)
    except OSError as error:
        raise HostError("unreadable", path=repr(file), why=error.strerror) from None
