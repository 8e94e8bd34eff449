"""叫保: the throne is taken by calling a guard card. With 添2, 逼位 and 流局."""

from collections import Counter
from dataclasses import dataclass, replace

from engine.cards import Card, Hand, without
from engine.dealing import payable
from engine.errors import Fault
from engine.events import Called, Forced, Voided, Yielded
from engine.moves import SEATS, Action, Move
from engine.rules import Rules
from engine.scoring import VOID
from engine.stages.base import Stage, require, with_events, with_move
from engine.stages.thrones import count_yields
from engine.state import Deal, Phase
from engine.views import SeatView

SHOWN, COPIES = 3, 4


@dataclass(frozen=True)
class CalledThrone(Stage):
    """The holder of the emperor card calls a guard card or yields to the previous seat."""

    paying: bool
    """Under 添2, each yield after the first adds the yielder's highest card to the emperor card."""

    PHASE = Phase.THRONE
    ACTIONS = (Action.YIELD, Action.CALL)

    def moves(self, view: SeatView) -> list[Move]:
        """List the calls that get a partner before those that make a solo."""
        public = view.public
        named = sorted(callable_cards(public.rules, view.hand), key=view.hand.count)
        calls = [Move(view.seat, Action.CALL, (card,)) for card in named]
        return calls if public.forced else [Move(view.seat, Action.YIELD), *calls]

    def apply(self, deal: Deal, move: Move) -> Deal:
        deal = with_move(deal, move)
        if move.action is Action.CALL:
            return self.finish(_call(deal, move.seat, *move.cards))
        require(count_yields(deal) <= len(SEATS), Fault.MAY_NOT_YIELD)
        deal = self._yield(deal, move.seat)
        return _force_a_call(deal) if count_yields(deal) == len(SEATS) else deal

    def yielded_cards(self, view: SeatView) -> Hand:
        """Return the cards that a yield hands on, with the yielder's own last if one is due."""
        public = view.public
        pays = self.paying and any(type(event) is Yielded for event in public.events)
        own = payable(public.rules, without(view.hand, public.added))[:pays]
        return (public.rules.EMPEROR_CARD, *public.added, *own)

    def _yield(self, deal: Deal, seat: int) -> Deal:
        added = None
        if self.paying and count_yields(deal) > 1:
            added = payable(deal.rules, _own_cards(deal, seat))[0]
            deal = replace(deal, added=(*deal.added, added))
        heir = deal.rules.after(seat, -1)
        return with_events(deal.with_emperor_card_at(heir), Yielded(seat, added))


def callable_cards(rules: Rules, hand: Hand) -> list[Card]:
    """List the cards that may be called: no joker, with four in the deck and three held."""
    often = (card for card, held in Counter(hand).items() if held >= SHOWN and card.suit)
    return [card for card in often if rules.cards.count(card) == COPIES]


def _call(deal: Deal, seat: int, card: Card) -> Deal:
    """Make the fourth copy of the card the guard card; the three shown stay in the hand."""
    rules = deal.rules
    require(card in callable_cards(rules, deal.hands[seat]), Fault.MAY_NOT_CALL, card)
    guard = next(s for s in SEATS if deal.hands[s].count(card) > (SHOWN if s == seat else 0))
    guard_card, call = rules.ranked(card.starred), Called(seat, card, (card,) * SHOWN)
    hand = rules.in_order((*without(deal.hands[guard], [card]), guard_card))
    court = replace(deal.court, guard=guard, guard_card=guard_card)
    deal = replace(deal, hands=deal.hands_with(guard, hand), court=court, call=call)
    return with_events(deal, call)


def _force_a_call(deal: Deal) -> Deal:
    """Make the first seat that holds exactly three of a card call, or else void the deal."""
    for steps in SEATS:
        seat = deal.rules.after(deal.court.emperor, -steps)
        own = _own_cards(deal, seat)
        if any(own.count(card) == SHOWN for card in callable_cards(deal.rules, own)):
            return with_events(deal.with_emperor_card_at(seat), Forced(seat))
    return replace(with_events(deal, Voided()), phase=Phase.OVER, outcome=VOID)


def _own_cards(deal: Deal, seat: int) -> Hand:
    return without(deal.hands[seat], deal.added if seat == deal.court.emperor else ())
