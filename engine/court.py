"""Who holds which role in a deal, and what the opening made of it."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from engine.cards import Card, Rank


class Role(StrEnum):
    """A seat's role decides its side; a solo is an emperor who is also the guard."""

    EMPEROR = auto()
    GUARD = auto()
    COMMONER = auto()
    SOLO = auto()


class Egg(NamedTuple):
    """An egg (蛋) is `size` cards of one rank, or of any jokers, for which `rank` is None."""

    rank: Rank | None
    size: int

    @property
    def step(self) -> int:
        """The number of cards by which the egg exceeds the smallest egg; it sets the worth."""
        return self.size - (3 if self.rank is None else 5)


@dataclass(frozen=True, slots=True)
class Court:
    """The roles and the opening's results, which name the secret guard and so go into no view."""

    emperor: int
    guard: int
    guard_card: Card | None  # None after a claim, and before the call if no card is marked
    guard_known: bool = False
    declared: bool = False
    rebels: tuple[int, ...] = ()
    eggs: tuple[tuple[int, Egg], ...] = ()
    redoubled: bool = False

    @property
    def solo(self) -> bool:
        """Whether the emperor is also the guard, and so plays alone against four."""
        return self.emperor == self.guard

    @property
    def side(self) -> set[int]:
        """The seats on the emperor's side: the emperor's and the guard's, or a solo's one."""
        return {self.emperor, self.guard}

    def role(self, seat: int) -> Role:
        """Return the seat's true role, whether or not it is public yet."""
        if seat == self.emperor:
            return Role.SOLO if self.solo else Role.EMPEROR
        return Role.GUARD if seat == self.guard else Role.COMMONER
