"""Shuffling, checking the hands as dealt, and paying tribute from them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from random import Random
from typing import NamedTuple

from engine.cards import JOKERS, SUITS, Card, Hand, without
from engine.errors import Fault, RuleError
from engine.moves import SEATS
from engine.rules import Rules

Hands = tuple[Hand, ...]
Debts = tuple[tuple[int, int], ...]
MOST_PAYMENTS = 4  # to or from a solo


class Payment(NamedTuple):
    """One card that a loser of the last deal gave to a winner as tribute (进贡)."""

    payer: int
    receiver: int
    card: Card


def shuffled_hands(rules: Rules, rng: Random, first: int | None = None) -> Hands:
    """Deal one card at a time, starting with `first` or else with a random seat."""
    deck, one_each = list(without(rules.cards, rules.dealt_first)), list(rules.dealt_first)
    rng.shuffle(deck)
    rng.shuffle(one_each)
    deck = one_each + deck
    seat = rng.choice(SEATS) if first is None else first
    hands: dict[int, Hand] = {}
    for offset in SEATS:
        hands[seat] = rules.in_order(deck[offset :: len(SEATS)])
        seat = rules.after(seat)
    return tuple(hands[seat] for seat in SEATS)


def check_hands(rules: Rules, hands: Sequence[Sequence[Card]]) -> None:
    """Raise `RuleError` unless dealing the rules' deck could have given these hands."""
    deck, dealt = Counter(rules.cards), Counter(chain(*hands))
    if dealt != deck:
        extra = [f"+{card}" for card in (dealt - deck).elements()]
        missing = [f"-{card}" for card in (deck - dealt).elements()]
        raise RuleError(Fault.NOT_THE_DECK, " ".join(extra + missing))
    if rules.dealt_first:
        ones = [[card for card in hand if card in rules.dealt_first] for hand in hands]
        if uneven := next((cards for cards in ones if len(cards) > 1), None):
            raise RuleError(Fault.NOT_THE_DECK, " ".join(f"+{card}" for card in uneven[1:]))
    sizes = [len(hand) for hand in hands]
    from_first = [len(rules.cards[offset :: len(SEATS)]) for offset in SEATS]
    if all(sizes != from_first[turn:] + from_first[:turn] for turn in SEATS):
        raise RuleError(Fault.HAND_SIZES, str(sizes))


def pay_tribute(rules: Rules, dealt: Hands, debts: Debts) -> tuple[Hands, tuple[Payment, ...]]:
    """Pay each (payer, receiver) debt, and return the new hands and the payments made."""
    if debts and not rules.pays_tribute:
        raise RuleError(Fault.NO_TRIBUTE)
    hands = list(dealt)
    payments: list[Payment] = []
    for payer, receiver in debts:
        if payer == receiver or not {payer, receiver} <= {*SEATS} or len(debts) > MOST_PAYMENTS:
            raise RuleError(Fault.BAD_TRIBUTE, str([payer, receiver]))
        card = payable(rules, dealt[payer])[sum(paid.payer == payer for paid in payments)]
        hands[payer] = without(hands[payer], [card])
        hands[receiver] = rules.in_order((*hands[receiver], card))
        payments.append(Payment(payer, receiver, card))
    return tuple(hands), tuple(payments)


def payable(rules: Rules, hand: Iterable[Card]) -> list[Card]:
    """List the cards in the order that they are paid: no jokers, the highest first, ♠ ♥ ♣ ♦."""
    return sorted(
        (card for card in hand if card.rank not in JOKERS),
        key=lambda card: (-rules.strength[card.rank], SUITS.index(card.suit)),
    )
