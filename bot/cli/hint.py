"""`minghuang hint`: a computer player's move for each unfinished record."""

import argparse
from random import Random

from bot.cli.record_input import ErrorVerdict, answer_each, read_records, standard_input
from engine import Deal, Level, choose_move, seat_view

_FINISHED: ErrorVerdict = {"error": "the deal is finished, so no seat is due", "move": None}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--level",
        choices=[level.value for level in Level],
        default=Level.NORMAL.value,
        help="help-level",
    )
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="help-search-seed")


def run(args: argparse.Namespace) -> int:
    return answer_each(
        read_records(standard_input()), lambda deal: _hint(deal, Level(args.level), args.seed)
    )


def _hint(deal: Deal, level: Level, seed: int) -> dict[str, str] | ErrorVerdict:
    if not deal.due:
        return _FINISHED
    # A generator for each record, so that a hint never depends on the lines before it.
    return {"move": str(choose_move(seat_view(deal, deal.due[0]), level, Random(seed)))}
