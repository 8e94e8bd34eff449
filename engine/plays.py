"""The shape of a play, and which shape beats which."""

from collections.abc import Iterable, Sized
from enum import StrEnum, auto
from operator import gt
from typing import NamedTuple

from engine.cards import Hand, Rank

Ranks = tuple[Rank, ...]


class Kind(StrEnum):
    SET = auto()  # one rank; in Shandong, with any jokers attached
    FULL_HOUSE = auto()  # 三带
    RUN = auto()  # 顺子
    PAIR_RUN = auto()  # 连对
    PLANE = auto()  # 飞机
    WINGED_PLANE = auto()  # 飞机带翅膀


class Shape(NamedTuple):
    kind: Kind
    size: int
    power: tuple[int, ...]
    """Strengths that a better play must exceed, each against the one opposite."""

    def beats(self, other: "Shape") -> bool:
        return (
            self.kind is other.kind
            and self.size == other.size
            and all(map(gt, self.power, other.power))
        )


class KeepLast(NamedTuple):
    rank: Rank | None = None
    """None where nothing is kept."""
    catches: bool = False

    def allows(self, ranks: Ranks, hand: Sized) -> bool:
        """The kept cards go last, all together, with nothing attached."""
        return self.rank not in ranks or ranks.count(self.rank) == len(hand)

    def is_caught(self, held: Iterable[Rank]) -> bool:
        """For the hand of a seat whose play has just been beaten."""
        return self.catches and {*held} == {self.rank}

    def cards_in(self, hand: Hand) -> Hand:
        return tuple(card for card in hand if card.rank is self.rank)
