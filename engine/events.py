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
class Yielded:
    seat: int


@dataclass(frozen=True, slots=True)
class Crowned:
    seat: int


@dataclass(frozen=True, slots=True)
class Called:
    seat: int
    card: Card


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


Event = (
    TributePaid
    | Yielded
    | Crowned
    | Called
    | Rebelled
    | GuardRevealed
    | EggLaid
    | Played
    | Passed
    | WentOut
)
