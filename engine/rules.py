"""What a game must settle for the one trick loop to play it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from engine.cards import Card, Hand, Rank
from engine.court import Court, Egg, Role
from engine.moves import SEATS
from engine.plays import Ranks, Shape

OptionValue = str | bool


@dataclass(frozen=True, kw_only=True)
class Rules(ABC):
    """A rule set with its options. Get one from `rule_set`."""

    name: str
    clockwise: bool = True

    CHOICES: ClassVar[Mapping[str, tuple[OptionValue, ...]]]
    DECK: ClassVar[Hand]
    EMPEROR_CARD: ClassVar[Card]
    GUARD_CARD: ClassVar[Card]
    HAS_THRONE: ClassVar[bool] = False
    OPEN_SOLO_DOUBLES: ClassVar[bool] = True

    @property
    def options(self) -> dict[str, OptionValue]:
        return {option: getattr(self, option) for option in self.CHOICES}

    def after(self, seat: int) -> int:
        return (seat + (1 if self.clockwise else -1)) % len(SEATS)

    def in_order(self, cards: Iterable[Card]) -> Hand:
        """Low to high."""
        strength = self.strength
        return tuple(sorted(cards, key=lambda card: (strength[card.rank], card.name)))

    @property
    @abstractmethod
    def strength(self) -> Mapping[Rank, int]:
        """The ranks of the deck, low to high, each with its position."""

    @abstractmethod
    def shape(self, ranks: Ranks) -> Shape | None:
        """What cards of these ranks make, if they make a play."""

    @abstractmethod
    def candidates(self, counts: Mapping[Rank, int], top: Shape | None) -> Iterator[Ranks]:
        """At least every play within these counts that could beat `top`, each once."""

    @abstractmethod
    def may_declare(self, role: Role) -> bool: ...

    @abstractmethod
    def base_unit(self, court: Court, places: Sequence[int]) -> int:
        """The unit before doubling, from the ascending places of the emperor's side."""

    def is_doubled(self, court: Court) -> bool:
        if court.solo and court.declared:
            return self.OPEN_SOLO_DOUBLES
        return court.declared or bool(court.rebels)

    def is_over(self, court: Court, out: Sequence[int]) -> bool:
        side = court.side
        gone = len(side.intersection(out))
        return gone == len(side) or len(out) - gone == len(SEATS) - len(side)

    @property
    def pays_tribute(self) -> bool:
        return False

    def callable_cards(self, hand: Hand) -> Hand:
        """What a solo emperor with this hand may name to get a partner."""
        return ()

    def eggs_in(self, hand: Hand) -> tuple[Egg, ...]:
        return ()

    def egg_value(self, egg: Egg) -> tuple[int, int]:
        """What each other player pays for the egg, and what it multiplies the unit by."""
        return 0, 1
