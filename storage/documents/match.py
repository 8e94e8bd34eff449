"""A match: a set number of deals at one table, and how each went."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

LONGEST_MATCH = 24
USUAL_LENGTHS = (4, 8, 12)


class Scorer(NamedTuple):
    """A person, or the computers in a seat."""

    person: int | None
    seat: int | None

    @classmethod
    def of(cls, owner: int | None, seat: int) -> "Scorer":
        return cls(owner, seat if owner is None else None)


@dataclass(frozen=True, slots=True)
class ScoredDeal:
    number: int
    """At its table."""
    owners: tuple[int | None, ...]
    scores: tuple[int, ...]
    first_out: int | None
    swept: tuple[int, ...]
    """The seats that won by a sweep."""
    guard: int | None
    """None for a solo."""
    tricks_hidden: int

    def scorer(self, seat: int) -> Scorer:
        return Scorer.of(self.owners[seat], seat)


class Placing(NamedTuple):
    rank: int
    scorer: Scorer
    total: int
    points: list[int | None]
    """Deal by deal; None for one that they were not dealt."""


@dataclass(frozen=True, slots=True)
class Match:
    length: int
    scored: tuple[ScoredDeal, ...] = ()
    """A void deal is not among them, and is dealt again."""
    ready: tuple[int, ...] = ()
    """People who have asked for the next deal."""
    follows: int | None = None
    """The table of which this is a rematch."""

    @property
    def is_complete(self) -> bool:
        return len(self.scored) >= self.length

    @property
    def placings(self) -> list[Placing]:
        """First to last."""
        points: dict[Scorer, list[int | None]] = {}
        for index, deal in enumerate(self.scored):
            for seat, score in enumerate(deal.scores):
                points.setdefault(deal.scorer(seat), [None] * len(self.scored))[index] = score
        totals = {scorer: sum(filter(None, each)) for scorer, each in points.items()}
        return [
            Placing(rank_among(totals[scorer], totals.values()), scorer, totals[scorer], each)
            for scorer, each in sorted(
                points.items(), key=lambda item: (-totals[item[0]], item[0].person is None)
            )
        ]


def rank_among(total: int, totals: Iterable[int]) -> int:
    """Equal totals share one."""
    return 1 + sum(other > total for other in totals)
