"""The computers' worst moves, and how well the coach tells bad moves from good."""

import asyncio
import time
from itertools import count, islice
from random import Random
from statistics import fmean

from bot.arena.match import fresh_deal, player, states
from engine import RULE_SETS, Level, choose_move
from engine.cards import ranks_of
from engine.coach import FULL_BUDGET, decisions, review
from engine.coach.judging import judge
from engine.players.options import move_of
from tests.bench.figures import Figure, progress
from tests.players.endgames import LIES, MOST_CARDS, with_blunders
from tests.players.shouts import shouts_in

REVIEWS = 5
SHOUTS = {"early_unmasking": "an early unmasking", "joker_on_ally": "a joker on a known ally"}
METHOD = (
    "Deals among five `normal`, from seeds that nothing was trained on. Unmasking early, a joker"
    " on an ally and a missed feed are as `tests/players/shouts.py` defines them."
    f" Endgames are those of `minghuang` with the sides known and at most {MOST_CARDS} cards left."
    f" Each is solved with open hands in {LIES} random lies of the unseen cards: a blunder is a"
    " move that another never trails and beats at least half the time, and a best move trails"
    " none. Shares have 95% Wilson intervals."
)


async def run(options):
    return await asyncio.to_thread(lambda: [*_figures(options)])


def _figures(options):
    for name, rules in RULE_SETS.items():
        progress(name)
        deals = [shouts_in(_deal(rules, seed)) for seed in range(options.computer_deals)]
        for shout, words in SHOUTS.items():
            yield Figure(f"{name}: deals with {words}", _share([n[shout] > 0 for n in deals]))
        missed, chances = (
            sum(n[key] for n in deals) for key in ("ally_not_fed", "chances_to_feed")
        )
        if chances:
            yield Figure(f"{name}: feeds missed", _share([n < missed for n in range(chances)]))
    progress("endgames")
    positions = [*islice(with_blunders(RULE_SETS["minghuang"], count(10**6)), options.endgames)]
    rng = Random(1)
    for level in Level:
        made = [ranks_of(choose_move(view, level, rng).cards) in bad for view, bad, _ in positions]
        yield Figure(f"`{level}`: blunders, where one can be made", _share(made))
    for measure, kind in (("planted blunders found", 0), ("best moves faulted", 1)):
        tried = [(view, rng.choice(moves[kind])) for view, *moves in positions if moves[kind]]
        faulted = [bool(judge(0, v, move_of(v, ranks), rng, FULL_BUDGET)) for v, ranks in tried]
        yield Figure(f"coach: {measure}", _share(faulted))
    for name in ("minghuang", "weifang"):
        seconds = [_review_seconds(RULE_SETS[name], seed) for seed in range(REVIEWS)]
        shown = f"mean {fmean(seconds):.1f} s, most {max(seconds):.1f} s, of {REVIEWS}"
        yield Figure(f"coach: CPU for a review in `{name}`", shown)


def _deal(rules, seed):
    rng = Random(f"computers {seed}")
    return states(fresh_deal(rules, rng), [player(Level.NORMAL)] * 5, rng)


def _review_seconds(rules, seed):
    *_, deal = _deal(rules, seed)
    began = time.process_time()
    review([*decisions(deal, seed % 5)], seed)
    return time.process_time() - began


def _share(outcomes, z=1.96):
    n, share = len(outcomes), fmean(outcomes)
    middle, half = share + z * z / 2 / n, z * (share * (1 - share) / n + (z / 2 / n) ** 2) ** 0.5
    low, high = ((middle + sign * half) / (1 + z * z / n) for sign in (-1, 1))
    return f"{share:.1%} of {n:,} ({abs(low):.1%} to {high:.1%})"
