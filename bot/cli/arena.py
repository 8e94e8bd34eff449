"""`minghuang arena`: computer players compared on the same deals."""

import shlex
from contextlib import suppress

import click

from bot.arena.match import PLAYERS, STEADY, Match
from bot.arena.report import report, sides_report
from bot.arena.sides import Sides
from bot.arena.workers import MOST_WORKERS, all_cores, for_each_deal
from bot.cli.words import Command, OneOf, Whole, say
from bot.errors import HostError
from engine import RULE_SETS, RuleError, rule_set
from engine.players import FULL_BUDGET
from engine.rules import OptionValue


def _option(text: str) -> tuple[str, OptionValue]:
    name, equals, value = text.partition("=")
    if not equals:
        raise click.BadParameter(say("not-an-option", text=repr(text)))
    return name, {"true": True, "false": False}.get(value, value)


def _command(text: str) -> tuple[str, ...]:
    with suppress(ValueError):
        if words := shlex.split(text):
            return tuple(words)
    raise click.BadParameter(say("bad-program", command=repr(text)))


@click.command(cls=Command)
@click.argument("players", nargs=-1, type=OneOf(PLAYERS), metavar="[PLAYER]...")
@click.option("--among", type=OneOf(PLAYERS), default=STEADY, metavar="PLAYER")
@click.option("--sides", is_flag=True)
@click.option("--program", type=_command, metavar="COMMAND")
@click.option("--rules", type=OneOf(RULE_SETS), default="guizi")
@click.option("--option", type=_option, multiple=True, metavar="NAME=VALUE")
@click.option("--deals", type=Whole(1, 1_000_000), default=500)
@click.option("--seed", "deal_seed", type=Whole(), default=0)
@click.option("--budget", type=Whole(1, 1_000_000), default=FULL_BUDGET)
@click.option("--workers", type=Whole(1, MOST_WORKERS), default=all_cores())
def arena(
    players: tuple[str, ...],
    among: str,
    sides: bool,
    program: tuple[str, ...] | None,
    rules: str,
    option: tuple[tuple[str, OptionValue], ...],
    deals: int,
    deal_seed: int,
    budget: int,
    workers: int,
) -> None:
    """Plays each player in one seat of the same deals, or on one side, and prints the results."""
    try:
        chosen = rule_set(rules, **dict(option))
    except RuleError as error:
        raise HostError("bad-option", option=repr(error.detail)) from None
    players = players or ("easy", "normal")
    if sides or program:
        duel = Sides(chosen, tuple(dict.fromkeys(players)), program or among, deal_seed, budget)
        print(sides_report(duel, for_each_deal(duel.play, deals, workers)))
    else:
        match = Match(chosen, tuple(dict.fromkeys([among, *players])), among, deal_seed, budget)
        print(report(match, for_each_deal(match.play, deals, workers)))
