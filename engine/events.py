"""What the whole table sees happen. No event holds a secret."""

from dataclasses import dataclass

from engine.cards import Card, Hand
from engine.court import Egg
from engine.plays import Shape


@dataclass(frozen=True, slots=True)
class TributePaid:
    """The seat gave `receiver` a card as tribute (进贡); only those two know which."""

    seat: int
    receiver: int


@dataclass(frozen=True, slots=True)
class Claimed:
    """The seat claimed the throne (抢独), to play alone against four."""

    seat: int


@dataclass(frozen=True, slots=True)
class Yielded:
    """The seat passed the emperor card on (让位), under 添2 with its own card `added`."""

    seat: int
    added: Card | None = None


@dataclass(frozen=True, slots=True)
class Forced:
    """Everyone has yielded, and this seat must call a guard card (逼位)."""

    seat: int


@dataclass(frozen=True, slots=True)
class Voided:
    """Everyone has yielded and nobody can be made to call, so the deal is void (流局)."""


@dataclass(frozen=True, slots=True)
class Redoubled:
    """The stakes were doubled a second time (踢), by players who are not named."""


@dataclass(frozen=True, slots=True)
class Crowned:
    """The seat became emperor, which fixed every role."""

    seat: int


@dataclass(frozen=True, slots=True)
class Called:
    """The emperor named a card (叫牌), and whoever holds its remaining copy is the guard."""

    seat: int
    card: Card
    shown: Hand = ()  # in 保皇, three copies; the caller may secretly hold the fourth too


@dataclass(frozen=True, slots=True)
class Rebelled:
    """These commoners made a rebellion (造反), and so are known."""

    seats: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class GuardRevealed:
    """The seat became known as the guard or as a solo, by declaring (明保) or otherwise."""

    seat: int
    solo: bool
    declared: bool = False


@dataclass(frozen=True, slots=True)
class EggLaid:
    """The seat laid an egg (下蛋), whose cards stay in its hand."""

    seat: int
    egg: Egg


@dataclass(frozen=True, slots=True)
class Played:
    """The seat played cards, which either led a new trick or beat the last play."""

    seat: int
    cards: Hand
    shape: Shape
    leads: bool


@dataclass(frozen=True, slots=True)
class Passed:
    """The seat let its turn in a trick go by."""

    seat: int


@dataclass(frozen=True, slots=True)
class WentOut:
    """The seat played its last card and took a place, counted from 1."""

    seat: int
    place: int


@dataclass(frozen=True, slots=True)
class Caught:
    """The seat was beaten holding only the rank kept for last (闷), and takes no more turns."""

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
    """Return the latest trick's number, counted from 1, or 0 before the first lead."""
    return sum(type(event) is Played and event.leads for event in happened)


def last_in_trick(happened: tuple[Event, ...]) -> dict[int, int]:
    """Map each seat to the index of its last play or pass in the latest trick."""
    found: dict[int, int] = {}
    for index in reversed(range(len(happened))):
        event = happened[index]
        if isinstance(event, Played | Passed):
            found.setdefault(event.seat, index)
            if type(event) is Played and event.leads:
                break
    return found
