"""`minghuang review`: one seat's clear mistakes in each finished record."""

import argparse

from bot.cli.record_input import ErrorVerdict, answer_each, read_records, standard_input
from engine import Deal
from engine.coach import decisions, review
from engine.moves import SEATS

_UNFINISHED: ErrorVerdict = {"error": "the deal is not finished", "move": None}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--seat", type=int, choices=SEATS, required=True, metavar="N", help="help-seat")
    add("--seed", type=int, default=0, metavar="N", help="help-search-seed")


def run(args: argparse.Namespace) -> int:
    return answer_each(
        read_records(standard_input()), lambda deal: _mistakes(deal, args.seat, args.seed)
    )


def _mistakes(deal: Deal, seat: int, seed: int) -> dict[str, object] | ErrorVerdict:
    if deal.due:
        return _UNFINISHED
    return {
        "mistakes": [
            {"move": mistake.move, "better": str(mistake.better), "loss": round(mistake.loss, 1)}
            for mistake in review([*decisions(deal, seat)], seed)
        ]
    }
