"""The choices before the tricks, each valued by a network: claims, thrones, calls and stakes."""

from collections.abc import Sequence
from math import prod

import numpy as np

from engine.cards import JOKERS
from engine.court import Role
from engine.events import Yielded
from engine.legal import legal_moves
from engine.moves import Action, Move
from engine.players.features import FLAG, LEVEL_MARKS, encoded, hand_features
from engine.players.network import network_for
from engine.players.values import Values
from engine.simulator.arrays import BIG, Array, levels
from engine.simulator.reading import counted, seats_in_order
from engine.state import Phase
from engine.views import SeatView

POINTS = 4  # to one of the network's outputs
# The points that a choice must gain over the plain one, if it raises a stake that partners share.
# A guard asks more, since its secret is worth more among people than among copies of itself.
_TO_RAISE, _TO_UNMASK = 0.2, 0.6
_TO_GO_ALONE = 0.6  # over a call, in play only: the solo was valued among foes who are often weak
_TO_CALL_LOWER = 0.05  # for each rank: calls differ little, and people call a high card


def opening_values(view: SeatView) -> Values:
    """In points, of which only the gaps are meant."""
    moves = legal_moves(view)
    if len(moves) == 1:
        return {moves[0]: 0.0}
    worths = network_for(view.public.rules.GAME).worth(opening_inputs([(view, moves)])).tolist()
    alone = _TO_GO_ALONE * (view.role is Role.SOLO)
    return {
        move: POINTS * worth - caution(view, move) - alone * (move.action is Action.READY)
        for move, worth in zip(moves, worths, strict=True)
    }


def caution(view: SeatView, move: Move) -> float:
    if move.declare and view.role is Role.GUARD and view.secret_card:
        return _TO_UNMASK
    if move.action is Action.CALL and view.role is Role.SOLO:
        return _TO_CALL_LOWER * (BIG - levels(view.public.rules)[move.cards[0].rank])
    return _TO_RAISE * (move.declare or move.action in (Action.CLAIM, Action.DOUBLE))


def opening_inputs(questions: Sequence[tuple[SeatView, list[Move]]]) -> Array:
    """A row for each move of each view. All must be of one game."""
    hands, flags, numbers, called = [], [], [], []
    for view, moves in questions:
        rules, level = view.public.rules, levels(view.public.rules)
        hand, (facts, counts) = counted(rules, view.hand), _situation(view)
        for move in moves:
            card = move.cards[0] if move.cards else view.public.guard_card
            copies = view.hand.count(move.cards[0]) if move.cards else 0
            hands.append(hand)
            flags.append(
                [*facts, move.declare, move.lay, copies == 4, *_one_of(move.action, _BOLD)]
            )
            numbers.append([*counts, hand[level[card.rank]] if card else 0])
            called.append(level[card.rank] if card else 0)
    features = [
        *hand_features(np.array(hands, np.int8).T.copy(), rules.ATTACHES_JOKERS),
        (np.array(flags).T, FLAG),
        (np.array(numbers, np.int8).T, (1, 2, 3, 4)),
        (np.array(called, np.int8), LEVEL_MARKS),
    ]
    return encoded(features, len(hands)).T


_BOLD = (Action.CLAIM, Action.YIELD, Action.CALL, Action.DOUBLE)


def _situation(view: SeatView) -> tuple[list[bool], list[int]]:
    public, rules = view.public, view.public.rules
    eggs, secret = rules.eggs_in(view.hand), view.secret_card
    egg_ranks = {rank for egg in eggs for rank in ([egg.rank] if egg.rank else JOKERS)}
    order = seats_in_order(public)
    facts = [
        *_one_of(public.phase, (Phase.CLAIM, Phase.THRONE, Phase.REDOUBLE)),
        *_one_of(view.role, tuple(Role)),
        *_one_of(view.seat, order),
        *(
            each
            for name, value in rules.options.items()
            for each in _one_of(value, rules.CHOICES[name])
        ),
        public.guard_card in view.hand,
        public.guard is not None,
        public.guard == public.emperor,
        public.declared,
        public.call is not None,
        view.seat in public.rebels,
        secret is not None and secret.rank in egg_ranks,
    ]
    counts = [
        sum(type(event) is Yielded for event in public.events),
        len(public.rebels),
        sum(rules.egg_value(egg)[0] for egg in eggs),
        min(prod(rules.egg_value(egg)[1] for egg in eggs) // 2, 4),
    ]
    return facts, counts


def _one_of(value: object, values: Sequence[object]) -> list[bool]:
    return [value == each for each in values]
