"""Shandong 保皇: four decks, a throne, attached jokers and rebellion."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import ClassVar

from engine.cards import (
    JOKERS,
    MARKED_BIG_JOKER,
    MARKED_LITTLE_JOKER,
    PACK,
    Card,
    Hand,
    Rank,
    cards,
    without,
)
from engine.court import Court, Role
from engine.plays import Kind, Ranks, Shape
from engine.rules import OptionValue, Rules

_ORDER = (*(rank for rank in Rank if Rank.SIX <= rank <= Rank.ACE), Rank.TWO, *JOKERS)
_STRENGTH = {rank: n for n, rank in enumerate(_ORDER)}


@dataclass(frozen=True, kw_only=True)
class Shandong(Rules):
    tribute: bool = True

    CHOICES: ClassVar[Mapping[str, tuple[OptionValue, ...]]] = {
        "tribute": (True, False),
        "clockwise": (True, False),
    }
    DECK: ClassVar[Hand] = (
        *without(tuple(card for card in PACK if card.rank in _STRENGTH) * 4, cards("LJ BJ")),
        MARKED_LITTLE_JOKER,
        MARKED_BIG_JOKER,
    )
    EMPEROR_CARD: ClassVar[Card] = MARKED_BIG_JOKER
    GUARD_CARD: ClassVar[Card] = MARKED_LITTLE_JOKER
    HAS_THRONE: ClassVar[bool] = True
    OPEN_SOLO_DOUBLES: ClassVar[bool] = False

    @property
    def strength(self) -> Mapping[Rank, int]:
        return _STRENGTH

    @property
    def pays_tribute(self) -> bool:
        return self.tribute

    def shape(self, ranks: Ranks) -> Shape | None:
        if not ranks or len(set(ranks).difference(JOKERS)) > 1:
            return None
        return Shape(Kind.SET, len(ranks), tuple(sorted(_STRENGTH[rank] for rank in ranks)))

    def candidates(self, counts: Mapping[Rank, int], top: Shape | None) -> Iterator[Ranks]:
        for little, big in product(*(range(counts.get(joker, 0) + 1) for joker in JOKERS)):
            jokers = (Rank.LITTLE_JOKER,) * little + (Rank.BIG_JOKER,) * big
            if jokers:
                yield jokers
            for rank, count in counts.items():
                if rank in JOKERS:
                    continue
                if top is None:
                    yield from ((rank,) * size + jokers for size in range(1, count + 1))
                elif 0 < top.size - len(jokers) <= count:
                    yield (rank,) * (top.size - len(jokers)) + jokers

    def may_declare(self, role: Role) -> bool:
        return role is not Role.EMPEROR

    def base_unit(self, court: Court, places: Sequence[int]) -> int:
        if not court.solo:
            return 6 - sum(places)
        if court.declared:
            return 6 if places[0] == 1 else -6
        return {1: 3, 2: 0}.get(places[0], -3)

    def is_over(self, court: Court, out: Sequence[int]) -> bool:
        if not court.solo:
            return super().is_over(court, out)
        return court.emperor in out or len(out) >= (1 if court.declared else 2)
