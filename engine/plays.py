"""The shape of a play, which shape beats which, and the rank that must be played last."""

from collections.abc import Iterable, Sized
from enum import StrEnum, auto
from operator import gt
from typing import NamedTuple

from engine.cards import Hand, Rank

Ranks = tuple[Rank, ...]


class Kind(StrEnum):
    """A play is a set or, in 花牌, one of the combinations; only the same kind can beat it."""

    SET = auto()  # one rank; in Shandong, with any jokers attached
    FULL_HOUSE = auto()  # 三带
    RUN = auto()  # 顺子
    PAIR_RUN = auto()  # 连对
    PLANE = auto()  # 飞机
    WINGED_PLANE = auto()  # 飞机带翅膀


class Shape(NamedTuple):
    """A shape is all that matters about a play when it is compared with another."""

    kind: Kind
    size: int
    power: tuple[int, ...]  # a better play exceeds each of these strengths with the one opposite

    def beats(self, other: "Shape") -> bool:
        """Tell whether this is of the same kind and size as the other, and stronger."""
        return (
            self.kind is other.kind
            and self.size == other.size
            and all(map(gt, self.power, other.power))
        )


class KeepLast(NamedTuple):
    """Under 憋6 or 憋三, `rank` must be a hand's last play; under 闷 the rule also `catches`."""

    rank: Rank | None = None
    catches: bool = False

    def allows(self, ranks: Ranks, hand: Sized) -> bool:
        """Tell whether the play leaves the kept rank alone, or is a whole hand of just that."""
        return self.rank not in ranks or ranks.count(self.rank) == len(hand)

    def is_caught(self, held: Iterable[Rank]) -> bool:
        """Tell whether a seat that holds these ranks is caught when its play is beaten."""
        return self.catches and {*held} == {self.rank}

    def cards_in(self, hand: Hand) -> Hand:
        """Return the hand's cards of the kept rank, which are none if no rank is kept."""
        return tuple(card for card in hand if card.rank is self.rank)
