"""The deals to train on: any options, any tribute, and openings of every sort."""

from collections.abc import Sequence
from random import Random

import numpy as np

from engine import (
    RULE_SETS,
    Action,
    Deal,
    Move,
    Phase,
    Role,
    Rules,
    SeatView,
    apply,
    legal_moves,
    public_view,
    rule_set,
    seat_view,
    shuffled_hands,
    start_deal,
)
from engine.cards import JOKERS
from engine.moves import SEATS
from engine.simulator.deals import Deals
from engine.simulator.reading import with_hands

_OWN_MIXES = 0.2  # of the deals have every option drawn at random
_WITH_TRIBUTE = 0.4


def rule_sets(game: str) -> list[Rules]:
    """Returns the game's named rule sets, its best known first."""
    return [rules for rules in RULE_SETS.values() if game == rules.GAME]


def any_deal(game: str, rng: Random) -> Deal:
    """Returns a new deal of the game, before its first move."""
    named = rule_sets(game)
    rules = rng.choice([named[0], *named])
    if rng.random() < _OWN_MIXES:
        rules = rule_set(rules.name, **{k: rng.choice(v) for k, v in rules.CHOICES.items()})
    debts: tuple[tuple[int, int], ...] = ()
    if rules.pays_tribute and rng.random() < _WITH_TRIBUTE:
        emperor, guard, *commoners = rng.sample(SEATS, 5)
        sides = rng.sample([[emperor, emperor, guard], commoners], 2)
        debts = tuple(zip(*sides, strict=True))
    return start_deal(rules, shuffled_hands(rules, rng), debts)


def opened_by_whim(deal: Deal, rng: Random) -> Deal:
    """Returns the deal at its first lead, or void, after answers such as anyone might give."""
    while deal.phase not in (Phase.TRICKS, Phase.OVER):
        deal = apply(deal, whim(seat_view(deal, deal.due[0]), rng))
    return deal


def whim(view: SeatView, rng: Random) -> Move:
    """Returns a random answer before the tricks, which is bolder with more jokers."""
    moves, rules = legal_moves(view), view.public.rules
    if len(moves) == 1:
        return moves[0]
    jokers = sum(card.rank in JOKERS for card in view.hand)
    strong = jokers >= (4 if rules.ATTACHES_JOKERS else 2)
    alone = 0.6 if strong else 0.15
    calls = sum(move.action is Action.CALL for move in moves)

    def weight(move: Move) -> float:
        if move.action is Action.CLAIM:
            return 0.15 if strong else 0.003
        if move.action is Action.ACCEPT:
            return alone if view.public.guard_card in view.hand else 3
        if move.action is Action.CALL:
            return (alone if view.hand.count(move.cards[0]) == 4 else 6) / calls
        if view.role is Role.SOLO:
            return 2 * alone * (0.5 if move.declare else 1)
        return 0.3 if move.declare else 1

    return rng.choices(moves, [*map(weight, moves)])[0]


def simulated(deals: Sequence[Deal]) -> Deals:
    """Returns those of the deals that are in their tricks, as the simulator holds them."""
    columns = [
        with_hands(public_view(deal), deal.hands, deal.court.guard).data
        for deal in deals
        if deal.phase is Phase.TRICKS
    ]
    return Deals(np.concatenate(columns, axis=1), deals[0].rules.ATTACHES_JOKERS)
