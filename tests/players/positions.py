"""Positions for the computer players' tests."""

from dataclasses import replace
from functools import cache
from random import Random

from engine import RULE_SETS, Phase, rule_set, seat_view
from engine.cards import cards
from tests.engine.sheet import dealt
from tests.support.deals import after, opened, random_playout

VARIANTS = {
    **RULE_SETS,
    "everything": rule_set("minghuang", combos=True, order="ace_high", clockwise=False),
    "baohuang-anticlockwise": rule_set("baohuang", clockwise=False),
    "soft": rule_set("qingdao", keep_last="soft", throne="called_paying", redouble=True),
    "high": rule_set("weihai", guard_high=True, deck="216", tribute=True),
}


@cache
def unfinished(variant, seed):
    """Every position of a deal played at random, which reaches corners that good play avoids."""
    return [deal for deal in random_playout(VARIANTS[variant], Random(seed)) if deal.due]


def sampled(variant, seed, count):
    """A position of each early phase, and some from the tricks."""
    deals, rng = unfinished(variant, seed), Random(seed)
    early = {deal.phase: deal for deal in deals if deal.phase is not Phase.TRICKS}
    return [*early.values(), *rng.sample([d for d in deals if d.phase is Phase.TRICKS], count)]


def due_view(deal):
    return seat_view(deal, deal.due[0])


def facing(named, *moves, rules="guizi"):
    """The view of whoever is due after these moves. Seat 0 is emperor and seat 1 guard."""
    return due_view(after(opened(dealt(rules, named)), *moves))


def holding(view, hand):
    """The same view with a small hand, for rules that look at nothing else."""
    return replace(view, hand=view.public.rules.in_order(cards(hand)))


def faces(move):
    return " ".join(card.rank.face for card in move.cards) or move.action
