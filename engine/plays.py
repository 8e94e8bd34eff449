"""The shape of a play, and which shape beats which."""

from enum import StrEnum, auto
from operator import gt
from typing import NamedTuple

from engine.cards import Rank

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
