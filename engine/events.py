"""What the whole table sees happen. No event holds a secret."""

from dataclasses import dataclass

from engine.cards import Card, Hand
from engine.court import Egg
from engine.plays import Shape


@dataclass(frozen=True, slots=True)
class TributePaid:
    seat: int
    receiver: int


@dataclass(frozen=True, slots=True)
class Claimed:
    seat: int


@dataclass(frozen=True, slots=True)
class Yielded:
    seat: int
    added: Card | None = None
    """添2: a card of the yielder's that goes along with the emperor card."""


@dataclass(frozen=True, slots=True)
class Forced:
    """逼位: everyone has yielded, and this seat must call."""

    seat: int


@dataclass(frozen=True, slots=True)
class Voided:
    """流局: everyone has yielded, and nobody can be made to call."""


@dataclass(frozen=True, slots=True)
class Redoubled:
    pass


@dataclass(frozen=True, slots=True)
class Crowned:
    seat: int


@dataclass(frozen=True, slots=True)
class Called:
    seat: int
    card: Card
    shown: Hand = ()
    """The caller's copies, where they are shown. Such a caller may hold the last one too."""


@dataclass(frozen=True, slots=True)
class Rebelled:
    seats: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class GuardRevealed:
    seat: int
    solo: bool
    declared: bool = False


@dataclass(frozen=True, slots=True)
class EggLaid:
    seat: int
    egg: Egg


@dataclass(frozen=True, slots=True)
class Played:
    seat: int
    cards: Hand
    shape: Shape
    leads: bool


@dataclass(frozen=True, slots=True)
class Passed:
    seat: int


@dataclass(frozen=True, slots=True)
class WentOut:
    seat: int
    place: int


@dataclass(frozen=True, slots=True)
class Caught:
    seat: int
    place: int


Event = (
    TributePaid
    | Claimed
    | Yielded
    | Forced
    | Voided
    | Redoubled
    | Crowned
    | Called
    | Rebelled
    | GuardRevealed
    | EggLaid
    | Played
    | Passed
    | WentOut
    | Caught
)


def trick_number(happened: tuple[Event, ...]) -> int:
    """Of the latest trick, from 1; 0 before the first lead."""
    return sum(type(event) is Played and event.leads for event in happened)


def last_in_trick(happened: tuple[Event, ...]) -> dict[int, int]:
    """By seat, the index of its last play or pass in the latest trick."""
    found: dict[int, int] = {}
    for index in reversed(range(len(happened))):
        event = happened[index]
        if isinstance(event, Played | Passed):
            found.setdefault(event.seat, index)
            if type(event) is Played and event.leads:
                break
    return found
