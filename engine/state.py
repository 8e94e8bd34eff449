"""The whole truth about a deal at one moment."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from engine.cards import Card, Hand, without
from engine.court import Court
from engine.dealing import Debts, Hands, Payment, check_hands, pay_tribute
from engine.events import Called, Event, Played, TributePaid
from engine.moves import SEATS, Move
from engine.rules import Rules
from engine.scoring import Outcome


class Phase(StrEnum):
    """A phase names the stage that a deal is in; the rules decide which ones it has."""

    CLAIM = auto()
    THRONE = auto()
    OPENING = auto()
    REDOUBLE = auto()
    TRICKS = auto()
    OVER = auto()


@dataclass(frozen=True, slots=True)
class Deal:
    """An immutable deal with all its secrets: `apply` gives the next, and players get views."""

    rules: Rules
    dealt: Hands
    payments: tuple[Payment, ...]
    phase: Phase
    hands: Hands
    court: Court
    turn: int
    events: tuple[Event, ...]
    moves: tuple[Move, ...] = ()
    asked: tuple[int, ...] = ()  # the seats that answer at once, in a stage where several do
    answers: tuple[Move, ...] = ()
    added: Hand = ()  # under 添2, the cards that travel with the emperor card
    call: Called | None = None
    top: Played | None = None
    passes: int = 0
    out: tuple[int, ...] = ()
    caught: tuple[int, ...] = ()  # in the order of catching; their cards stay in `hands`
    outcome: Outcome | None = None

    @property
    def due(self) -> tuple[int, ...]:
        """The seats that may move, ascending."""
        if self.asked:
            answered = {answer.seat for answer in self.answers}
            return tuple(seat for seat in self.asked if seat not in answered)
        return () if self.phase is Phase.OVER else (self.turn,)

    @property
    def step(self) -> int:
        """A number for the question now asked; while several answer it, only a call moves it."""
        return len(self.moves) - len(self.answers)

    @property
    def tribute(self) -> Debts:
        """The (payer, receiver) pairs whose tribute was paid before the deal began."""
        return tuple((payment.payer, payment.receiver) for payment in self.payments)

    def hands_with(self, seat: int, hand: Hand) -> Hands:
        """Return all five hands, with this seat's replaced."""
        return (*self.hands[:seat], hand, *self.hands[seat + 1 :])

    def with_emperor_card_at(self, heir: int) -> "Deal":
        """Return the deal with the emperor card, any added cards and the turn given to `heir`."""
        moving, hands = (self.rules.EMPEROR_CARD, *self.added), list(self.hands)
        hands[self.court.emperor] = without(hands[self.court.emperor], moving)
        hands[heir] = self.rules.in_order((*hands[heir], *moving))
        return replace(self, hands=tuple(hands), court=replace(self.court, emperor=heir), turn=heir)


def start_deal(rules: Rules, hands: Sequence[Sequence[Card]], tribute: Debts = ()) -> Deal:
    """Begin a deal from the hands as dealt, by seat, paying any (payer, receiver) tribute."""
    hands = [[rules.ranked(card) for card in hand] for hand in hands]
    check_hands(rules, hands)
    dealt = tuple(rules.in_order(hand) for hand in hands)
    held, payments = pay_tribute(rules, dealt, tribute)
    emperor = next(seat for seat in SEATS if rules.EMPEROR_CARD in held[seat])
    guard = next((seat for seat in SEATS if rules.guard_card in held[seat]), emperor)
    first = next(iter(rules.stages.values()))
    events = tuple(TributePaid(*debt) for debt in tribute)
    court = Court(emperor, guard, rules.guard_card)
    return first.begin(Deal(rules, dealt, payments, first.PHASE, held, court, emperor, events))
