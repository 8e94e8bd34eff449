"""The one way from a deal to the next."""

from engine import opening, tricks
from engine.errors import Fault, RuleError
from engine.moves import Action, Move
from engine.state import Deal, Phase

_STEPS = {
    (Phase.THRONE, Action.ACCEPT): opening.accept_throne,
    (Phase.THRONE, Action.YIELD): opening.yield_throne,
    (Phase.OPENING, Action.CALL): opening.call_partner,
    (Phase.OPENING, Action.READY): opening.answer,
    (Phase.TRICKS, Action.PLAY): tricks.play,
    (Phase.TRICKS, Action.PASS): tricks.pass_turn,
}


def apply(deal: Deal, move: Move) -> Deal:
    """The deal after the move. Raises `RuleError` if the move is illegal."""
    if deal.phase is Phase.OVER:
        raise RuleError(Fault.DEAL_OVER, str(move))
    if move.seat not in deal.due:
        raise RuleError(Fault.NOT_DUE, str(move))
    step = _STEPS.get((deal.phase, move.action))
    if step is None:
        raise RuleError(Fault.WRONG_PHASE, str(move))
    return step(deal, move)
