"""`minghuang replay`: a verdict for each record."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

from bot.cli.record_input import ErrorVerdict, read_records, standard_input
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
    status = 0
    for item in _records(args.file):
        shown = verdict(item) if isinstance(item, Deal) else item
        print(json.dumps(shown, ensure_ascii=False), flush=True)
        if not isinstance(item, Deal):
            status = 1
    return status


def _records(file: str) -> Iterator[Deal | ErrorVerdict]:
    try:
        if file == STANDARD_INPUT:
            yield from read_records(standard_input())
        else:
            with Path(file).open("rb") as stream:
                yield from read_records(stream)
    except OSError as error:
        raise HostError("unreadable", path=repr(file), why=error.strerror) from None
