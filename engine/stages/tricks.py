"""The trick loop that both games share."""

from collections.abc import Container
from dataclasses import replace

from engine.cards import ranks_of, without
from engine.errors import Fault, RuleError
from engine.events import Caught, Event, GuardRevealed, Passed, Played, WentOut
from engine.legal import legal_plays, play_of
from engine.moves import SEATS, Action, Move
from engine.rules import Rules
from engine.scoring import score
from engine.stages.base import Stage
from engine.state import Deal, Phase
from engine.views import SeatView


class Tricks(Stage):
    """Seats in turn beat the last play or pass, until the rules say that the deal is over."""

    PHASE = Phase.TRICKS
    ACTIONS = (Action.PLAY, Action.PASS)

    def moves(self, view: SeatView) -> list[Move]:
        moves, secret = [], view.secret_card
        for ranks in legal_plays(view):
            moves.append(move := play_of(view, ranks))
            if secret and secret.rank in ranks and secret not in move.cards:
                moves.append(play_of(view, ranks, reveal=True))
        return [*moves, Move(view.seat, Action.PASS)] if view.public.top else moves

    def apply(self, deal: Deal, move: Move) -> Deal:
        return _play(deal, move) if move.action is Action.PLAY else _pass(deal, move)


def _play(deal: Deal, move: Move) -> Deal:
    rules, court, seat, beaten = deal.rules, deal.court, move.seat, deal.top
    hand, ranks = without(deal.hands[seat], move.cards), ranks_of(move.cards)
    shape = rules.shape(ranks)
    if shape is None:
        raise RuleError(Fault.NOT_A_PLAY, str(move))
    if not rules.kept.allows(ranks, deal.hands[seat]):
        raise RuleError(Fault.KEPT_FOR_LAST, str(move))
    if beaten and not shape.beats(beaten.shape):
        raise RuleError(Fault.DOES_NOT_BEAT, str(move))

    played = Played(seat, move.cards, shape, leads=beaten is None)
    events: list[Event] = [played]
    if seat == court.guard and not court.guard_known and court.guard_card in move.cards:
        court = replace(court, guard_known=True)
        events.append(GuardRevealed(seat, court.solo))
    out, caught = deal.out, deal.caught
    if beaten and rules.kept.is_caught(card.rank for card in deal.hands[beaten.seat]):
        events.append(Caught(beaten.seat, len(SEATS) - len(caught)))
        caught = (*caught, beaten.seat)
    if not hand:
        out = (*out, seat)
        events.append(WentOut(seat, len(out)))
    over = (out, caught) != (deal.out, deal.caught) and rules.is_over(court, out, caught)
    return replace(
        deal,
        phase=Phase.OVER if over else Phase.TRICKS,
        hands=deal.hands_with(seat, hand),
        court=court,
        turn=seat if over else _next_in_play(rules, seat, out + caught),
        events=(*deal.events, *events),
        moves=(*deal.moves, move),
        top=played,
        passes=0,
        out=out,
        caught=caught,
        outcome=score(rules, court, out, caught) if over else None,
    )


def _pass(deal: Deal, move: Move) -> Deal:
    if deal.top is None:
        raise RuleError(Fault.MUST_LEAD)
    winner, placed = deal.top.seat, deal.out + deal.caught
    winner_is_in = winner not in placed
    trick_goes_on = deal.passes + 1 < len(SEATS) - len(placed) - winner_is_in
    if trick_goes_on:
        turn = _next_in_play(deal.rules, move.seat, placed)
    else:
        turn = winner if winner_is_in else _next_in_play(deal.rules, winner, placed)
    return replace(
        deal,
        turn=turn,
        events=(*deal.events, Passed(move.seat)),
        moves=(*deal.moves, move),
        top=deal.top if trick_goes_on else None,
        passes=deal.passes + 1 if trick_goes_on else 0,
    )


def _next_in_play(rules: Rules, seat: int, placed: Container[int]) -> int:
    seat = rules.after(seat)
    while seat in placed:
        seat = rules.after(seat)
    return seat
