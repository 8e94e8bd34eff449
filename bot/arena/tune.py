"""Refits one game's weights in place: `python -m bot.arena.tune GAME ...`.

First it improves the playouts' shrewd style. Then, round by round, `normal` plays with its present
weights, playouts value its options, and new weights are fitted to all the values so far.
"""

import argparse
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import fields
from itertools import chain, cycle, islice
from pathlib import Path
from random import Random

from tqdm import tqdm

from bot.arena import fitting
from bot.arena.fitting import Matrix, Row
from bot.arena.lessons import Lessons
from bot.arena.match import fresh_deal
from engine import RULE_SETS, Rules
from engine.moves import SEATS
from engine.players import weights
from engine.players.judgement import Traits
from engine.players.layers import counts_of, layers_of
from engine.players.playout import Playout, Trick
from engine.players.styles import Limits, plain_style, shrewd_style
from engine.players.suspicion import Clues
from engine.players.tuned import TUNINGS, tuning_from
from engine.scoring import SHARES

Tables = Mapping[str, Mapping[str, Row]]

_HEADER = """\
\"""Written by `python -m bot.arena.tune`. `tuned.py` says what each table holds.\"""

# ruff: noqa: E501
# fmt: off
BY_GAME: dict[str, dict[str, dict[str, tuple[float, ...]]]] = {"""
_DEALS_A_GENERATION = 400
_PLAIN_SHARE = 0.4


def tune_limits(rules: Rules, generations: int, rng: Random) -> Tables:
    """The shrewd style that scores most in one seat, among plain and shrewd seats."""
    ranks = len(rules.strength)

    def judge(brood: Matrix) -> list[float]:
        tried = [shrewd_style(ranks, _limits(member)) for member in brood]
        totals = [0.0] * len(brood)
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

    best = fitting.evolve([*chain(*TUNINGS[rules.GAME].limits)], judge, generations, rng)
    return {"limits": _limits(best)._asdict()}


def tune_judgement(lessons: Lessons, rng: Random) -> Tables:
    def moves(choices: list[fitting.Choice]) -> Mapping[str, Row]:
        rows = fitting.ascend(choices, fitting.toward_most_value, 6000, 0.1, rng)
        return _named(Traits._fields, rows)

    clues = fitting.ascend(lessons.suspicion, fitting.toward_likelihood, 1500, 0.05, rng)
    return {
        "suspicion": _named((clue.name for clue in fields(Clues)), clues),
        "leading": moves(lessons.leading),
        "following": moves(lessons.following),
        "stances": {
            str(stance): fitting.ascend(choices, fitting.toward_least_squares, 1500, 0.1, rng)[0]
            for stance, choices in sorted(lessons.stances.items())
        },
    }


def _limits(values: Row) -> Limits:
    width = len(values) // len(Limits._fields)
    return Limits(*(tuple(values[at : at + width]) for at in range(0, len(values), width)))


def _named(names: Iterable[str], rows: Matrix) -> Mapping[str, Row]:
    return dict(zip(names, rows, strict=True))


def _save(game: str, tables: Tables) -> None:
    for name, table in tables.items():
        digits = 1 if name in ("leading", "following") else 2
        weights.BY_GAME[game][name] = {
            key: tuple(round(value, digits) + 0.0 for value in row) for key, row in table.items()
        }
    TUNINGS[game] = tuning_from(weights.BY_GAME[game])
    Path(weights.__file__).write_text("\n".join(_source_lines()), encoding="utf-8")


def _source_lines() -> Iterator[str]:
    yield _HEADER
    for game, tables in weights.BY_GAME.items():
        yield f'    "{game}": {{'
        for name, table in tables.items():
            yield f'        "{name}": {{'
            yield from (f'            "{key}": {row},' for key, row in table.items())
            yield "        },"
        yield "    },"
    yield "}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description="Refits one game's weights, in place.")
    parser.add_argument("game", choices=[*TUNINGS])
    parser.add_argument("--generations", type=int, default=0, help="for the shrewd style")
    parser.add_argument(
        "--deals", type=int, nargs="+", default=[], help="for each round of normal's"
    )
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    family = [rules for rules in RULE_SETS.values() if args.game == rules.GAME]
    rule_sets = [rules for rules in family if rules.cards == family[0].cards]  # see `hand_terms`
    rng = Random(f"tuning {args.seed}")
    if args.generations:
        _save(args.game, tune_limits(rule_sets[0], args.generations, rng))
    lessons = Lessons()
    for deals in args.deals:
        for rules in tqdm(islice(cycle(rule_sets), deals), total=deals, unit="deal"):
            lessons.learn_from_deal(rules, rng)
        _save(args.game, tune_judgement(lessons, rng))


if __name__ == "__main__":
    main()
