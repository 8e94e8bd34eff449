"""The only exit for a deal's information: built field by field from what may be known."""

from dataclasses import dataclass, replace
from math import prod

from engine.cards import Card, Hand, without
from engine.court import Court, Egg, Role
from engine.dealing import Hands, Payment
from engine.events import Called, Event, Forced, Played
from engine.rules import Rules
from engine.scoring import Outcome
from engine.state import Deal, Phase


@dataclass(frozen=True, slots=True)
class PublicView:
    """All that a spectator knows; `dealt`, `hands` and `payments` are filled in at the end."""

    rules: Rules
    phase: Phase
    step: int
    counts: tuple[int, ...]
    emperor: int  # until the throne is taken, whoever holds the emperor card
    guard_card: Card | None  # None after a claim, and before the call if no card is marked
    guard: int | None  # None while the guard is secret, and the emperor's seat for a known solo
    declared: bool
    rebels: tuple[int, ...]
    eggs: tuple[tuple[int, Egg], ...]
    answered: int
    turn: int | None  # None at the end, and while several answer, since who has is secret
    top: Played | None
    passes: int
    out: tuple[int, ...]
    events: tuple[Event, ...]
    outcome: Outcome | None
    dealt: Hands | None
    hands: Hands | None = None
    payments: tuple[Payment, ...] = ()
    asked: tuple[int, ...] = ()  # the seats that answer at once, even after they have answered
    added: Hand = ()
    call: Called | None = None
    redoubled: bool = False
    caught: tuple[int, ...] = ()

    @property
    def deck(self) -> Hand:
        """Every card in this deal, with the star that a call may have put on one."""
        if self.call and self.call.shown and self.guard_card:
            return (*without(self.rules.cards, [self.call.card]), self.guard_card)
        return self.rules.cards

    @property
    def placed(self) -> tuple[int, ...]:
        """The seats that take no more turns."""
        return self.out + self.caught

    @property
    def crowned(self) -> bool:
        """Whether the roles are fixed."""
        undecided = self.phase in (Phase.CLAIM, Phase.THRONE)
        return not (undecided or (self.outcome and self.outcome.void))

    @property
    def claimed(self) -> bool:
        """Whether the emperor took the throne by a claim (抢独), and so plays alone."""
        return self.declared and self.guard_card is None

    @property
    def forced(self) -> bool:
        """Whether the holder of the emperor card must call, because all five yielded (逼位)."""
        return self.phase is Phase.THRONE and any(type(event) is Forced for event in self.events)

    @property
    def stakes(self) -> int:
        """The factor by which doubling, redoubling and stacked eggs multiply the unit."""
        doubled = self.rules.is_doubled(self.court_if(-1 if self.guard is None else self.guard))
        eggs = prod(self.rules.egg_value(egg)[1] for _, egg in self.eggs)
        return (1 + doubled) * (1 + self.redoubled) * eggs

    @property
    def waiting(self) -> tuple[int, ...]:
        """The seats that may still answer the last play, in turn."""
        if self.top is None:
            return ()
        around = (self.rules.after(self.top.seat, steps) for steps in range(1, len(self.counts)))
        return tuple(seat for seat in around if seat not in self.placed)[self.passes :]

    def could_be_guard(self, seat: int) -> bool:
        """Tell whether the seat could hold a secret guard card, by its place and by any call."""
        if seat in self.caught:
            if not self.guard_card or self.guard_card.rank is not self.rules.kept.rank:
                return False
        elif seat in self.out:
            return False
        return not (self.call and not self.call.shown and seat == self.emperor)

    @property
    def emperors_cards(self) -> Hand:
        """The cards that all knew the emperor to hold at the first lead."""
        call = self.call
        added = (card for card in self.added if not (call and card == call.card))
        called = call.shown or filter(None, (call.card, self.rules.guard_card)) if call else ()
        return (self.rules.EMPEROR_CARD, *added, *called)

    @property
    def plain_stakes(self) -> int:
        """The points that each commoner stands to pay for one `plain_unit`."""
        open_solo = self.declared and self.guard == self.emperor
        return self.stakes * (1 + (open_solo and not self.rules.OPEN_SOLO_DOUBLES))

    def place_of(self, seat: int) -> int | None:
        """Return the seat's place, from 1, or None if it is neither out nor caught."""
        if seat in self.caught:
            return len(self.counts) - self.caught.index(seat)
        return self.out.index(seat) + 1 if seat in self.out else None

    def court_if(self, guard: int) -> Court:
        """Return the court supposing that this seat is the guard, without eggs or a redouble."""
        known = self.guard is not None
        return Court(self.emperor, guard, self.guard_card, known, self.declared, self.rebels)


@dataclass(frozen=True, slots=True)
class SeatView:
    """All that one player knows; `role` is None until the throne is taken."""

    public: PublicView
    seat: int
    hand: Hand
    role: Role | None
    due: bool
    payments: tuple[Payment, ...]  # only the tribute that this seat paid or received

    @property
    def secret_card(self) -> Card | None:
        """The card whose play would reveal this seat."""
        hidden = self.role in (Role.GUARD, Role.SOLO) and self.public.guard is None
        return self.public.guard_card if hidden else None


def public_view(deal: Deal) -> PublicView:
    """Return what a spectator may know of the deal, which is everything once it is over."""
    court, over = deal.court, deal.phase is Phase.OVER
    return PublicView(
        rules=deal.rules,
        phase=deal.phase,
        step=deal.step,
        counts=tuple(map(len, deal.hands)),
        emperor=court.emperor,
        guard_card=court.guard_card,
        guard=court.guard if court.guard_known or (over and court.guard_card) else None,
        declared=court.declared,
        rebels=court.rebels,
        eggs=court.eggs,
        answered=len(deal.answers),
        turn=None if over or deal.asked else deal.turn,
        top=deal.top,
        passes=deal.passes,
        out=deal.out,
        events=deal.events,
        outcome=deal.outcome,
        dealt=deal.dealt if over else None,
        hands=deal.hands if over else None,
        payments=deal.payments if over else (),
        asked=deal.asked,
        added=deal.added,
        call=deal.call,
        redoubled=court.redoubled,
        caught=deal.caught,
    )


def with_only_hand(view: PublicView, seat: int) -> PublicView:
    """Return a finished deal's view with every other seat's cards hidden again."""
    if view.hands is None:
        return view
    hands = tuple(hand if each == seat else () for each, hand in enumerate(view.hands))
    return replace(view, hands=hands, dealt=None, payments=())


def seat_view(deal: Deal, seat: int) -> SeatView:
    """Return what the player in this seat may know: the public view, their hand and role."""
    return seat_view_beside(public_view(deal), deal, seat)


def seat_view_beside(public: PublicView, deal: Deal, seat: int) -> SeatView:
    """Build a seat's view around the deal's public view, to save computing that again."""
    return SeatView(
        public=public,
        seat=seat,
        hand=deal.hands[seat],
        role=deal.court.role(seat) if public.crowned else None,
        due=seat in deal.due,
        payments=tuple(paid for paid in deal.payments if seat in (paid.payer, paid.receiver)),
    )
