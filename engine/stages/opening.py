"""The five answers: declaring, rebelling and laying eggs; and a solo's call for a partner."""

from dataclasses import replace

from engine.court import Role
from engine.errors import Fault
from engine.events import Called, Crowned, EggLaid, Event, GuardRevealed, Rebelled
from engine.moves import SEATS, Action, Move
from engine.stages.base import Poll, require, with_events, with_move
from engine.state import Deal, Phase
from engine.views import SeatView

FEWEST_REBELS = 2


class Opening(Poll):
    """All five answer `ready`, even with nothing to choose, so that being asked tells nothing."""

    PHASE = Phase.OPENING
    ACTIONS = (Action.READY, Action.CALL)

    def begin(self, deal: Deal) -> Deal:
        return super().begin(with_events(deal, Crowned(deal.court.emperor)))

    def moves(self, view: SeatView) -> list[Move]:
        rules = view.public.rules
        declares = [False, True] if view.role and rules.may_declare(view.role) else [False]
        lays = [False, True] if rules.eggs_in(view.hand) else [False]
        calls = rules.partner_cards(view.hand) if view.role is Role.SOLO else ()
        return [
            *(Move(view.seat, Action.READY, declare=d, lay=lay) for d in declares for lay in lays),
            *(Move(view.seat, Action.CALL, (card,)) for card in calls),
        ]

    def apply(self, deal: Deal, move: Move) -> Deal:
        if move.action is Action.CALL:
            return _call_partner(with_move(deal, move), move)
        if move.declare:
            require(deal.rules.may_declare(deal.court.role(move.seat)), Fault.MAY_NOT_DECLARE)
        if move.lay:
            require(deal.rules.eggs_in(deal.hands[move.seat]), Fault.MAY_NOT_LAY)
        return super().apply(deal, move)

    def settle(self, deal: Deal, answers: list[Move]) -> Deal:
        court = deal.court
        declared = answers[court.guard].declare
        rebels = tuple(move.seat for move in answers if move.declare and move.seat != court.guard)
        if len(rebels) < FEWEST_REBELS:
            rebels = ()
        eggs = tuple(
            (move.seat, egg)
            for move in answers
            if move.lay
            for egg in deal.rules.eggs_in(deal.hands[move.seat])
        )
        known = court.guard_known or declared or bool(rebels)
        events: list[Event] = [Rebelled(rebels)] if rebels else []
        if declared or known != court.guard_known:
            events.append(GuardRevealed(court.guard, court.solo, declared))
        events += [EggLaid(*laid) for laid in eggs]
        court = replace(court, guard_known=known, declared=declared, rebels=rebels, eggs=eggs)
        return self.finish(with_events(replace(deal, court=court), *events))


def _call_partner(deal: Deal, move: Move) -> Deal:
    """Make the called card's other copy the guard card, and ask all five again."""
    (card,) = move.cards
    solo = deal.court.role(move.seat) is Role.SOLO
    allowed = solo and card in deal.rules.partner_cards(deal.hands[move.seat])
    require(allowed, Fault.MAY_NOT_CALL, card)
    guard = next(seat for seat in SEATS if seat != move.seat and card in deal.hands[seat])
    court, call = replace(deal.court, guard=guard, guard_card=card), Called(move.seat, card)
    return with_events(replace(deal, court=court, call=call, answers=()), call)
