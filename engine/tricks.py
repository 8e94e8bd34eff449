"""The trick loop that both games share."""

from dataclasses import replace

from engine.cards import without
from engine.errors import Fault, RuleError
from engine.events import Event, GuardRevealed, Passed, Played, WentOut
from engine.moves import SEATS, Move
from engine.scoring import score
from engine.state import Deal, Phase


def play(deal: Deal, move: Move) -> Deal:
    rules, court, seat = deal.rules, deal.court, move.seat
    hand = without(deal.hands[seat], move.cards)
    shape = rules.shape(tuple([card.rank for card in move.cards]))
    if shape is None:
        raise RuleError(Fault.NOT_A_PLAY, str(move))
    if deal.top and not shape.beats(deal.top.shape):
        raise RuleError(Fault.DOES_NOT_BEAT, str(move))

    played = Played(seat, move.cards, shape, leads=deal.top is None)
    events: list[Event] = [played]
    if seat == court.guard and not court.guard_known and court.guard_card in move.cards:
        court = replace(court, guard_known=True)
        events.append(GuardRevealed(seat, court.solo))
    out = deal.out
    if not hand:
        out = (*out, seat)
        events.append(WentOut(seat, len(out)))
    over = not hand and rules.is_over(court, out)
    return replace(
        deal,
        phase=Phase.OVER if over else Phase.TRICKS,
        hands=deal.with_hand(seat, hand),
        court=court,
        turn=_next_with_cards(deal, seat),
        events=(*deal.events, *events),
        moves=(*deal.moves, move),
        top=played,
        passes=0,
        out=out,
        outcome=score(rules, court, out) if over else None,
    )


def pass_turn(deal: Deal, move: Move) -> Deal:
    if deal.top is None:
        raise RuleError(Fault.MUST_LEAD)
    winner = deal.top.seat
    winner_is_in = winner not in deal.out
    trick_goes_on = deal.passes + 1 < len(SEATS) - len(deal.out) - winner_is_in
    if trick_goes_on:
        turn = _next_with_cards(deal, move.seat)
    else:
        turn = winner if winner_is_in else _next_with_cards(deal, winner)
    return replace(
        deal,
        turn=turn,
        events=(*deal.events, Passed(move.seat)),
        moves=(*deal.moves, move),
        top=deal.top if trick_goes_on else None,
        passes=deal.passes + 1 if trick_goes_on else 0,
    )


def _next_with_cards(deal: Deal, seat: int) -> int:
    seat = deal.rules.after(seat)
    while seat in deal.out:
        seat = deal.rules.after(seat)
    return seat
