"""Endgames from the computers' own deals, and the moves in them that are provably wrong."""

import json
from functools import cache
from itertools import islice
from pathlib import Path
from random import Random

from bot.arena.match import fresh_deal, player, states
from engine import Level, Phase, from_record, rule_set
from engine.players.endgame import cards_in_play, solved
from engine.players.options import options
from engine.players.sampled_deals import random_samples
from engine.players.suspicion import suspects
from tests.players.positions import due_view

MOST_CARDS = 12
LIES = 24
REFERENCE = Path(__file__).parents[1] / "fixtures" / "blunders.jsonl"


def endgames(rules, seed, most_cards=MOST_CARDS, level=Level.NORMAL):
    """The positions of one deal with so few cards left, and a choice to make."""
    rng = Random(f"endgames {seed}")
    for deal in states(fresh_deal(rules, rng), [player(level)] * 5, rng):
        if deal.phase is Phase.TRICKS:
            view = due_view(deal)
            if cards_in_play(view) <= most_cards and len(options(view)) > 1:
                yield deal


def lies(view, rng):
    return islice(random_samples(view, dict.fromkeys(suspects(view), 1), rng), LIES)


def graded(view):
    """The blunders, and the moves that trail no other, over random lies of the unseen cards.

    A blunder is a move that another never trails, and beats at least half the time.
    """
    choices = options(view)
    results = solved(view, choices, lies(view, Random("grading")), 10**7)
    blunders, faultless = [], []
    for ranks, own in zip(choices, results, strict=True):
        gaps = [
            [theirs - ours for ours, theirs in zip(own, other, strict=True)] for other in results
        ]
        if any(min(each) >= 0 and 2 * sum(gap > 0 for gap in each) >= LIES for each in gaps):
            blunders.append(ranks)
        elif max(map(max, gaps)) == 0:
            faultless.append(ranks)
    return blunders, faultless


def with_blunders(rules, seeds, level=Level.NORMAL):
    """Views with the sides known in which a blunder can be made, each with its grading."""
    for seed in seeds:
        for deal in endgames(rules, seed, level=level):
            if deal.court.guard_known and (grades := graded(view := due_view(deal)))[0]:
                yield view, *grades


def reference_blunders():
    """Views, each with the moves that a separate program found to be blunders there."""
    for line in REFERENCE.read_text(encoding="utf-8").splitlines():
        record = json.loads(line)
        view = due_view(from_record(record))
        named = {" ".join(r.face for r in ranks) or "pass": ranks for ranks in options(view)}
        yield view, [named[name] for name in record["blunders"]]


@cache
def graded_positions():
    return [*islice(with_blunders(rule_set("minghuang"), range(99), Level.EASY), 20)]
