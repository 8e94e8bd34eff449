"""`minghuang arena`: computer players compared on the same deals."""

import argparse
from collections.abc import Callable

from bot.arena.match import PLAYERS, STEADY, Match
from bot.arena.report import report
from bot.arena.workers import MOST_WORKERS, all_cores, for_each_deal
from bot.cli.words import say
from bot.errors import HostError
from engine import RULE_SETS, Level, RuleError, rule_set
from engine.players import FULL_BUDGET
from engine.rules import OptionValue

MOST_DEALS = 1_000_000
LARGEST_BUDGET = 1_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "contestants",
        nargs="*",
        type=_player,
        default=[Level.EASY.value, Level.NORMAL.value],
        metavar="PLAYER",
        help="help-contestants",
    )
    add(
        "--among",
        type=_player,
        default=STEADY,
        metavar="PLAYER",
        help="help-among",
    )
    add("--rules", choices=[*RULE_SETS], default="guizi", help="help-default")
    add(
        "--option",
        type=_option,
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="help-option",
    )
    add("--deals", type=_up_to(MOST_DEALS), default=500, metavar="N", help="help-default")
    add("--seed", type=int, default=0, metavar="N", help="help-deal-seed")
    add(
        "--budget",
        type=_up_to(LARGEST_BUDGET),
        default=FULL_BUDGET,
        metavar="N",
        help="help-budget",
    )
    add(
        "--workers",
        type=_up_to(MOST_WORKERS),
        default=all_cores(),
        metavar="N",
        help="help-workers",
    )


def run(args: argparse.Namespace) -> int:
    try:
        rules = rule_set(args.rules, **dict(args.option))
    except RuleError as error:
        raise HostError("bad-option", option=repr(error.detail)) from None
    contestants = tuple(dict.fromkeys([args.among, *args.contestants]))
    match = Match(rules, contestants, args.among, args.seed, args.budget)
    print(report(match, for_each_deal(match.play, args.deals, args.workers)))
    return 0


def _player(text: str) -> str:
    if text not in PLAYERS:
        raise argparse.ArgumentTypeError(
            say("not-one-of", text=repr(text), choices=", ".join(PLAYERS))
        )
    return text


def _option(text: str) -> tuple[str, OptionValue]:
    name, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(say("not-an-option", text=repr(text)))
    return name, {"true": True, "false": False}.get(value, value)


def _up_to(most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not (text.isdecimal() and len(text) <= len(str(most)) and 1 <= int(text) <= most):
            raise argparse.ArgumentTypeError(say("not-up-to", text=repr(text), most=most))
        return int(text)

    return number
