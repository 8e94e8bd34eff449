"""The throne where a guard card is marked: who takes the emperor card, and who may refuse it."""

from dataclasses import replace

from engine.errors import Fault
from engine.events import GuardRevealed, Yielded
from engine.moves import SEATS, Action, Move
from engine.stages.base import Stage, require, with_events, with_move
from engine.state import Deal, Phase
from engine.views import SeatView


class FreeThrone(Stage):
    """Each holder may hand the emperor card to the next seat (让位), until it has gone round."""

    PHASE = Phase.THRONE
    ACTIONS = (Action.ACCEPT, Action.YIELD)

    def apply(self, deal: Deal, move: Move) -> Deal:
        deal = with_move(deal, move)
        if move.action is Action.ACCEPT:
            return self.finish(deal)
        heir = deal.rules.after(move.seat)
        deal = with_events(deal.with_emperor_card_at(heir), Yielded(move.seat))
        return self.finish(deal) if count_yields(deal) == len(SEATS) else deal


class SoloYieldsThrone(Stage):
    """Only a holder of both cards may yield (弃皇), to the seat two along, and is then known."""

    PHASE = Phase.THRONE
    ACTIONS = (Action.ACCEPT, Action.YIELD)
    YIELD_REVEALS = True

    def moves(self, view: SeatView) -> list[Move]:
        actions = self.ACTIONS if view.public.guard_card in view.hand else (Action.ACCEPT,)
        return [Move(view.seat, action) for action in actions]

    def apply(self, deal: Deal, move: Move) -> Deal:
        deal = with_move(deal, move)
        if move.action is Action.YIELD:
            require(deal.court.solo, Fault.MAY_NOT_YIELD)
            deal = deal.with_emperor_card_at(deal.rules.after(move.seat, 2))
            deal = replace(deal, court=replace(deal.court, guard_known=True))
            deal = with_events(deal, Yielded(move.seat), GuardRevealed(move.seat, solo=False))
        return self.finish(deal)


def count_yields(deal: Deal) -> int:
    """Return how many times the throne has been yielded in this deal."""
    return sum(move.action is Action.YIELD for move in deal.moves)
