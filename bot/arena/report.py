"""The arena's results as a table of text."""

import shlex
from collections.abc import Iterator, Sequence
from math import sqrt
from statistics import NormalDist, fmean, stdev

from bot.arena.match import Match, Result
from bot.arena.sides import Sides
from engine import RULE_SETS, Role, Rules

_Z = NormalDist().inv_cdf(0.975)
_ROW = "{:<12}{:>7}{:>18}{:>18}"


def report(match: Match, deals: Sequence[Sequence[Result]]) -> str:
    """Returns a table of each contestant's results, measured against the first contestant's."""
    lines = [
        f"{_rules(match.rules)}: one seat among four {match.among}, "
        f"{len(deals)} deals, seed {match.seed}, budget {match.budget}",
        "Points per deal, with 95% intervals. Roles are as dealt.",
    ]
    columns = [*zip(*deals, strict=True)]
    for name, results in zip(match.contestants, columns, strict=True):
        heading = "" if results is columns[0] else f"above {match.contestants[0]}"
        lines += ["", _ROW.format(name, "deals", "points", heading)]
        lines += [*_points(results, columns[0]), _guesses(results), _cost(results)]
    return "\n".join(line.rstrip() for line in lines)


def sides_report(sides: Sides, deals: Sequence[Sequence[float]]) -> str:
    """Returns each contestant's margin over the rival."""
    rival = sides.rival if isinstance(sides.rival, str) else shlex.join(sides.rival)
    columns = zip(sides.contestants, zip(*deals, strict=True), strict=True)
    lines = [
        f"{_rules(sides.rules)}: side against side with {rival}, "
        f"{len(deals)} deals, seed {sides.seed}, budget {sides.budget}",
        "Units per deal, with 95% intervals.",
        "",
        *(f"{name:<12}{_shown(margins, '+.2f')}" for name, margins in columns),
    ]
    return "\n".join(lines)


def interval(values: Sequence[float]) -> tuple[float, float | None]:
    """Returns the mean and half the width of its 95% interval, or None for one value's."""
    return fmean(values), _Z * stdev(values) / sqrt(len(values)) if len(values) > 1 else None


def _rules(rules: Rules) -> str:
    usual = RULE_SETS[rules.name].options
    changed = [f"{k}={v}".lower() for k, v in rules.options.items() if v != usual[k]]
    return " ".join([rules.name, *changed])


def _points(results: Sequence[Result], baseline: Sequence[Result]) -> Iterator[str]:
    for role in (None, *Role):
        pairs = [
            pair for pair in zip(results, baseline, strict=True) if role in (None, pair[0].role)
        ]
        if pairs:
            points = _shown([ours.points for ours, _ in pairs], "+.2f")
            margin = _shown([ours.points - theirs.points for ours, theirs in pairs], "+.2f")
            label = f"  {role or 'overall'}"
            yield _ROW.format(label, len(pairs), points, "" if results is baseline else margin)


def _guesses(results: Sequence[Result]) -> str:
    guesses = [result.guess for result in results if result.guess]
    if not guesses:
        return "  the guard was never in doubt at mid-deal"
    return (
        f"  names the guard at mid-deal: {_shown([guess.right for guess in guesses], '.0%')} "
        f"of {len(guesses)} (chance {fmean(guess.chance for guess in guesses):.0%})"
    )


def _cost(results: Sequence[Result]) -> str:
    mean = sum(result.cpu_seconds for result in results) / sum(result.moves for result in results)
    slowest = max(result.slowest_move for result in results)
    return f"  CPU a move: mean {mean * 1000:.2f} ms, most {slowest * 1000:.2f} ms"


def _shown(values: Sequence[float], style: str) -> str:
    mean, half = interval(values)
    return f"{mean:{style}} ± {'?' if half is None else format(half, style.lstrip('+'))}"
