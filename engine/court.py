"""Who holds which role in a deal, and what the opening made of it."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from engine.cards import Card, Rank


class Role(StrEnum):
    EMPEROR = auto()
    GUARD = auto()
    COMMONER = auto()
    SOLO = auto()


class Egg(NamedTuple):
    rank: Rank | None
    """None for jokers, whose kinds are not published."""
    size: int

    @property
    def step(self) -> int:
        return self.size - (3 if self.rank is None else 5)


@dataclass(frozen=True, slots=True)
class Court:
    """Holds the secret of the guard, so it never goes into a view before the deal is over."""

    emperor: int
    guard: int
    guard_card: Card | None
    """None until one is called, where none is marked; and after a claim."""
    guard_known: bool = False
    declared: bool = False
    rebels: tuple[int, ...] = ()
    eggs: tuple[tuple[int, Egg], ...] = ()
    redoubled: bool = False

    @property
    def solo(self) -> bool:
        return self.emperor == self.guard

    @property
    def side(self) -> set[int]:
        """The emperor's side."""
        return {self.emperor, self.guard}

    def role(self, seat: int) -> Role:
        if seat == self.emperor:
            return Role.SOLO if self.solo else Role.EMPEROR
        return Role.GUARD if seat == self.guard else Role.COMMONER
