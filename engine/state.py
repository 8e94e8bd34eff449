"""The whole truth about a deal at one moment."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from engine.cards import Card, Hand
from engine.court import Court
from engine.dealing import Debts, Hands, Payment, check_hands, pay_tribute
from engine.events import Crowned, Event, Played, TributePaid
from engine.moves import SEATS, Move
from engine.rules import Rules
from engine.scoring import Outcome


class Phase(StrEnum):
    THRONE = auto()
    OPENING = auto()
    TRICKS = auto()
    OVER = auto()


@dataclass(frozen=True, slots=True)
class Deal:
    """Immutable: `apply` returns the next one. Show players only views of it."""

    rules: Rules
    dealt: Hands
    payments: tuple[Payment, ...]
    phase: Phase
    hands: Hands
    court: Court
    turn: int
    events: tuple[Event, ...]
    moves: tuple[Move, ...] = ()
    answers: tuple[Move, ...] = ()
    top: Played | None = None
    passes: int = 0
    out: tuple[int, ...] = ()
    outcome: Outcome | None = None

    @property
    def due(self) -> tuple[int, ...]:
        """The seats that may move, ascending."""
        if self.phase is Phase.OPENING:
            answered = {answer.seat for answer in self.answers}
            return tuple(seat for seat in SEATS if seat not in answered)
        return () if self.phase is Phase.OVER else (self.turn,)

    @property
    def step(self) -> int:
        """Names the question being asked. In the opening only a call changes it."""
        return len(self.moves) - len(self.answers)

    @property
    def tribute(self) -> Debts:
        return tuple((payment.payer, payment.receiver) for payment in self.payments)

    def with_hand(self, seat: int, hand: Hand) -> Hands:
        return (*self.hands[:seat], hand, *self.hands[seat + 1 :])


def start_deal(rules: Rules, hands: Sequence[Sequence[Card]], tribute: Debts = ()) -> Deal:
    """A deal from the hands as dealt, by seat, with any (payer, receiver) tribute paid."""
    check_hands(rules, hands)
    dealt = tuple(rules.in_order(hand) for hand in hands)
    held, payments = pay_tribute(rules, dealt, tribute)
    emperor, guard = (
        next(seat for seat in SEATS if card in held[seat])
        for card in (rules.EMPEROR_CARD, rules.GUARD_CARD)
    )
    events: tuple[Event, ...] = tuple(TributePaid(*debt) for debt in tribute)
    return Deal(
        rules=rules,
        dealt=dealt,
        payments=payments,
        phase=Phase.THRONE if rules.HAS_THRONE else Phase.OPENING,
        hands=held,
        court=Court(emperor, guard, rules.GUARD_CARD),
        turn=emperor,
        events=events if rules.HAS_THRONE else (*events, Crowned(emperor)),
    )
