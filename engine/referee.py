"""The one way from a deal to the next."""

from dataclasses import replace

from engine.errors import Fault, RuleError
from engine.moves import Move
from engine.state import Deal, Phase


def apply(deal: Deal, move: Move) -> Deal:
    """Return the deal after the move, or raise `RuleError` if the move is illegal."""
    if deal.phase is Phase.OVER:
        raise RuleError(Fault.DEAL_OVER, str(move))
    if move.seat not in deal.due:
        raise RuleError(Fault.NOT_DUE, str(move))
    stage = deal.rules.stages[deal.phase]
    if move.action not in stage.ACTIONS:
        raise RuleError(Fault.WRONG_PHASE, str(move))
    if any(deal.rules.ranked(card).rank is not card.rank for card in move.cards):
        move = replace(move, cards=tuple(map(deal.rules.ranked, move.cards)))
    return stage.apply(deal, move)
