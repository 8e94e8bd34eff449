"""The only exit for a deal's information: built field by field from what may be known."""

from dataclasses import dataclass

from engine.cards import Card, Hand
from engine.court import Egg, Role
from engine.dealing import Hands, Payment
from engine.events import Event, Played
from engine.rules import Rules
from engine.scoring import Outcome
from engine.state import Deal, Phase


@dataclass(frozen=True, slots=True)
class PublicView:
    """What a spectator knows."""

    rules: Rules
    phase: Phase
    step: int
    counts: tuple[int, ...]
    emperor: int
    """Until the throne is taken, whoever holds the emperor card."""
    guard_card: Card
    guard: int | None
    """None while secret; the emperor's seat for a known solo."""
    declared: bool
    rebels: tuple[int, ...]
    eggs: tuple[tuple[int, Egg], ...]
    answered: int
    turn: int | None
    """None in the opening, where who has answered is secret, and at the end."""
    top: Played | None
    passes: int
    out: tuple[int, ...]
    events: tuple[Event, ...]
    outcome: Outcome | None
    dealt: Hands | None
    """Shown once the deal is over."""
    hands: Hands | None = None
    """The cards that each seat was left with, likewise."""
    payments: tuple[Payment, ...] = ()
    """The cards paid in tribute, likewise."""


@dataclass(frozen=True, slots=True)
class SeatView:
    """What one player knows."""

    public: PublicView
    seat: int
    hand: Hand
    role: Role | None
    """None until the throne is taken."""
    due: bool
    payments: tuple[Payment, ...]
    """Tribute that this seat paid or received."""

    @property
    def secret_card(self) -> Card | None:
        """The card whose play would reveal this seat."""
        hidden = self.role in (Role.GUARD, Role.SOLO) and self.public.guard is None
        return self.public.guard_card if hidden else None


def public_view(deal: Deal) -> PublicView:
    court, over = deal.court, deal.phase is Phase.OVER
    return PublicView(
        rules=deal.rules,
        phase=deal.phase,
        step=deal.step,
        counts=tuple(map(len, deal.hands)),
        emperor=court.emperor,
        guard_card=court.guard_card,
        guard=court.guard if court.guard_known or over else None,
        declared=court.declared,
        rebels=court.rebels,
        eggs=court.eggs,
        answered=len(deal.answers),
        turn=None if over or deal.phase is Phase.OPENING else deal.turn,
        top=deal.top,
        passes=deal.passes,
        out=deal.out,
        events=deal.events,
        outcome=deal.outcome,
        dealt=deal.dealt if over else None,
        hands=deal.hands if over else None,
        payments=deal.payments if over else (),
    )


def seat_view(deal: Deal, seat: int) -> SeatView:
    return seat_view_beside(public_view(deal), deal, seat)


def seat_view_beside(public: PublicView, deal: Deal, seat: int) -> SeatView:
    """For a caller who has the deal's public view already."""
    return SeatView(
        public=public,
        seat=seat,
        hand=deal.hands[seat],
        role=None if deal.phase is Phase.THRONE else deal.court.role(seat),
        due=seat in deal.due,
        payments=tuple(paid for paid in deal.payments if seat in (paid.payer, paid.receiver)),
    )
