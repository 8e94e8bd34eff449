"""Fits one game's weights, and writes them: `python -m bot.arena.tune GAME ...`.

First it improves the playouts' shrewd style. Then, round by round, `normal` plays with its present
weights, playouts value its options, and new weights are fitted to all the values so far.
"""

import argparse
import json
import re
import sys
from collections.abc import Sequence
from dataclasses import asdict, fields
from functools import partial
from importlib.util import find_spec
from itertools import chain
from pathlib import Path
from random import Random
from typing import Any

if not find_spec("numpy"):
    sys.exit("Tuning needs numpy: pip install -e '.[tune]'")

from bot.arena import fitting
from bot.arena.lessons import Lessons, lessons_from_deal
from bot.arena.match import fresh_deal
from bot.arena.workers import all_cores, for_each_deal
from engine import RULE_SETS, Rules
from engine.moves import SEATS
from engine.players import tuned
from engine.players.layers import counts_of, layers_of
from engine.players.network import Network, Row
from engine.players.playout import Playout, Trick
from engine.players.stances import Stance
from engine.players.styles import Limits, plain_style, shrewd_style
from engine.players.suspicion import Clues
from engine.scoring import SHARES

Weights = dict[str, Any]

_DEALS_A_GENERATION = 300
_PLAIN_SHARE = 0.4
_DIGITS = 4
_INSIDE_A_ROW = re.compile(r"\n *(?=[-\d])|(?<=\d)\n *(?=\])")
_CLUES = [clue.name for clue in fields(Clues)]
_UNTUNED: Weights = {
    "commands": [],
    # It spends anything on a foe, splits only its highest ranks, and beats an ally only low down.
    "limits": Limits(*((depth, *[0.0] * 6) for depth in (0.0, 4.0, 8.0)))._asdict(),
    "suspicion": asdict(Clues(is_emperor=-1.0, chances_on_emperor=1.0, spent_on_emperor=-2.0)),
    "judgement": Network([], [], [])._asdict(),
    "stances": {str(stance): [] for stance in Stance},
}


def tune_limits(rules: Rules, generations: int, rng: Random) -> Weights:
    """Returns the shrewd style's limits that score most among plain and shrewd seats."""
    ranks = len(rules.strength)

    def judge(population: fitting.Matrix) -> list[float]:
        tried = [shrewd_style(ranks, _limits(member)) for member in population]
        totals = [0.0] * len(population)
        for _ in range(_DEALS_A_GENERATION):
            deal = fresh_deal(rules, rng)
            playout, start = Playout(rules, deal.court), Trick(deal.court.emperor)
            hands = [layers_of(counts_of(rules, hand)) for hand in deal.hands]
            sizes = [*map(len, deal.hands)]
            for seat in SEATS:
                share = SHARES[deal.court.role(seat)]
                styles = [
                    plain_style(rules) if rng.random() < _PLAIN_SHARE else rng.choice(tried)
                    for _ in SEATS
                ]
                for index, style in enumerate(tried):
                    styles[seat] = style
                    totals[index] += share * playout.unit(hands, sizes, styles, start)
        return totals

    best = fitting.evolve([*chain(*tuned.tuning_for(rules).limits)], judge, generations, rng)
    return {"limits": _limits(best)._asdict()}


def tune_judgement(lessons: Lessons, stances: dict[str, Row], rng: Random) -> Weights:
    """Returns weights fitted to the lessons, keeping those of a stance that no deal offered."""
    for stance in Stance:
        if examples := [(terms, points) for s, terms, points in lessons.stances if s is stance]:
            stances = stances | {str(stance): fitting.fit_line(examples)}
    return {
        "suspicion": dict(zip(_CLUES, fitting.fit_likeliest(lessons.guards), strict=True)),
        "judgement": fitting.fit_network(lessons.moves, rng)._asdict(),
        "stances": stances,
    }


def _limits(values: Row) -> Limits:
    width = len(values) // len(Limits._fields)
    return Limits(*(tuple(values[at : at + width]) for at in range(0, len(values), width)))


def _saved(game: str, weights: Weights) -> Weights:
    """Rounds the weights, writes them, puts them in force, and returns them."""
    rounded: Weights = json.loads(json.dumps(weights), parse_float=_rounded)
    text = _INSIDE_A_ROW.sub("", json.dumps(rounded, indent=1))
    Path(str(tuned.FOLDER), f"{game}.json").write_text(text + "\n", encoding="utf-8")
    tuned.TUNINGS[game] = tuned.tuning_from(rounded)
    return rounded


def _rounded(number: str) -> float:
    return round(float(number), _DIGITS) + 0.0


def main(arguments: Sequence[str] | None = None) -> None:
    """Fits the weights of the game that the arguments name, and writes them after each round."""
    parser = argparse.ArgumentParser(description="Fits one game's weights, and writes them.")
    parser.add_argument("game", choices=sorted(tuned.TUNINGS))
    parser.add_argument("--afresh", action="store_true", help="forget the present weights first")
    parser.add_argument("--generations", type=int, default=0, help="for the shrewd style")
    parser.add_argument(
        "--deals", type=int, nargs="+", default=[], help="for each round of normal's"
    )
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--workers", type=int, default=all_cores(), help="changes no result")
    args = parser.parse_args(arguments)
    game, rng, lessons = args.game, Random(f"tuning {args.seed}"), Lessons()
    family = [rules for rules in RULE_SETS.values() if game == rules.GAME]
    weights = _UNTUNED if args.afresh else tuned.stored_weights(game)
    weights = _saved(game, weights | {"commands": [*weights["commands"], _command(args)]})
    if args.generations:
        weights = _saved(game, weights | tune_limits(family[0], args.generations, rng))
    for number, deals in enumerate(args.deals):
        trained = bool(weights["judgement"]["traits"])
        job = partial(lessons_from_deal, family, f"tuning {args.seed} {number}", trained)
        for more in for_each_deal(job, deals, args.workers):
            lessons.extend(more)
        weights = _saved(game, weights | tune_judgement(lessons, weights["stances"], rng))


def _command(args: argparse.Namespace) -> str:
    rounds = ["--deals", *map(str, args.deals)] * bool(args.deals)
    words = [args.game, *["--afresh"] * args.afresh, f"--generations {args.generations}", *rounds]
    return f"python -m bot.arena.tune {' '.join(words)} --seed {args.seed}"


if __name__ == "__main__":
    main()
