"""The claim, the throne and the redouble, each decided by what the hand is worth."""

from engine.cards import Card, without
from engine.court import Role
from engine.legal import legal_moves
from engine.moves import Action, Move
from engine.players.stances import Stance, estimated_points
from engine.players.values import Values
from engine.stages.called_throne import COPIES
from engine.state import Phase
from engine.views import SeatView

# Among four `normal`, claims in `qingdao` lost on average until the estimate was this far ahead.
CLAIM_MARGIN = 5.0
_TIE_BREAK = 1e-9
# The points that a hand must expect, since those who doubled have strong hands themselves.
REDOUBLE_MARGINS = {Role.COMMONER: 0.3, Role.GUARD: 0.5, Role.EMPEROR: 1.0, Role.SOLO: 2.0}


def bid_values(view: SeatView) -> Values:
    """In the seat's own points."""
    moves = legal_moves(view)
    if len(moves) == 1:
        return {moves[0]: 0.0}
    if view.public.phase is Phase.THRONE:
        return {move: _throne_points(view, move) for move in moves}
    margin = claim_margin(view) if view.public.phase is Phase.CLAIM else redouble_margin(view)
    plain, bold = moves
    return {plain: 0.0, bold: margin}


def claim_margin(view: SeatView) -> float:
    """What claiming is worth, beyond the best that the hand could do otherwise."""
    rules, hand = view.public.rules, view.hand
    crowned = hand if rules.EMPEROR_CARD in hand else (*hand, rules.EMPEROR_CARD)
    otherwise = Stance.EMPEROR if crowned is hand else Stance.COMMONER
    alone = estimated_points(rules, crowned, Stance.OPEN_SOLO)
    return alone - estimated_points(rules, hand, otherwise) - CLAIM_MARGIN


def redouble_margin(view: SeatView) -> float:
    assert view.role, "roles are fixed before the redouble"
    points = estimated_points(view.public.rules, view.hand, Stance(view.role.value))
    return points - REDOUBLE_MARGINS[view.role]


def _throne_points(view: SeatView, move: Move) -> float:
    rules, hand, preference = view.public.rules, view.hand, 0
    holds_both = view.public.guard_card in hand
    if move.action is Action.YIELD:
        hand = without(hand, rules.stages[Phase.THRONE].yielded_cards(view))
        stances = [Stance.GUARD, Stance.OPEN_GUARD] if holds_both else [Stance.COMMONER]
    else:
        if move.action is Action.CALL:
            (card,) = move.cards
            holds_both, preference = hand.count(card) == COPIES, _preference(view, card)
            if holds_both:
                hand = (*without(hand, [card]), rules.ranked(card.starred))
        stances = [Stance.SOLO, Stance.OPEN_SOLO] if holds_both else [Stance.EMPEROR]
    return (
        max(estimated_points(rules, hand, stance) for stance in stances) + _TIE_BREAK * preference
    )


def _preference(view: SeatView, card: Card) -> int:
    """The highest, which the partner is then sure to hold; or if it is to rank above the jokers,
    the lowest, of which that rids the partner."""
    rules = view.public.rules
    promoted = rules.ranked(card.starred).rank is not card.rank
    return rules.strength[card.rank] * (-1 if promoted else 1)
