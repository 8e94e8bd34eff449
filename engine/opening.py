"""The moves before the first trick: the throne, the call and the five answers."""

from dataclasses import replace

from engine.cards import without
from engine.court import Role
from engine.errors import Fault, RuleError
from engine.events import Called, Crowned, EggLaid, Event, GuardRevealed, Rebelled, Yielded
from engine.moves import SEATS, Move
from engine.state import Deal, Phase

FEWEST_REBELS = 2


def accept_throne(deal: Deal, move: Move) -> Deal:
    return _crown(replace(deal, moves=(*deal.moves, move)))


def yield_throne(deal: Deal, move: Move) -> Deal:
    card, heir = deal.rules.EMPEROR_CARD, deal.rules.after(move.seat)
    hands = list(deal.with_hand(move.seat, without(deal.hands[move.seat], [card])))
    hands[heir] = deal.rules.in_order((*hands[heir], card))
    deal = replace(
        deal,
        hands=tuple(hands),
        court=replace(deal.court, emperor=heir),
        turn=heir,
        events=(*deal.events, Yielded(move.seat)),
        moves=(*deal.moves, move),
    )
    return _crown(deal) if len(deal.moves) == len(SEATS) else deal


def _crown(deal: Deal) -> Deal:
    return replace(deal, phase=Phase.OPENING, events=(*deal.events, Crowned(deal.turn)))


def call_partner(deal: Deal, move: Move) -> Deal:
    (card,) = move.cards
    solo = deal.court.role(move.seat) is Role.SOLO
    if not solo or card not in deal.rules.callable_cards(deal.hands[move.seat]):
        raise RuleError(Fault.MAY_NOT_CALL, card.name)
    guard = next(seat for seat in SEATS if seat != move.seat and card in deal.hands[seat])
    return replace(
        deal,
        court=replace(deal.court, guard=guard, guard_card=card),
        answers=(),
        events=(*deal.events, Called(move.seat, card)),
        moves=(*deal.moves, move),
    )


def answer(deal: Deal, move: Move) -> Deal:
    if move.declare and not deal.rules.may_declare(deal.court.role(move.seat)):
        raise RuleError(Fault.MAY_NOT_DECLARE)
    if move.lay and not deal.rules.eggs_in(deal.hands[move.seat]):
        raise RuleError(Fault.MAY_NOT_LAY)
    deal = replace(deal, answers=(*deal.answers, move), moves=(*deal.moves, move))
    return deal if deal.due else _publish(deal)


def _publish(deal: Deal) -> Deal:
    # By seat, since the order of the answers is not for the table to know.
    answers = sorted(deal.answers, key=lambda move: move.seat)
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
    known = declared or bool(rebels)
    events: list[Event] = [Rebelled(rebels)] if rebels else []
    if known:
        events.append(GuardRevealed(court.guard, court.solo, declared))
    events += [EggLaid(*laid) for laid in eggs]
    return replace(
        deal,
        phase=Phase.TRICKS,
        court=replace(court, guard_known=known, declared=declared, rebels=rebels, eggs=eggs),
        answers=(),
        events=(*deal.events, *events),
    )
