"""Shandong 保皇: four decks, a throne, attached jokers and rebellion, with each town's options."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Literal

from engine.cards import JOKERS, PACK, PRINTED_JOKERS, Card, Hand, Rank, cards, without
from engine.court import Court, Role
from engine.plays import KeepLast, Kind, Ranks, Shape
from engine.rules import Rules
from engine.stages.base import Stage
from engine.stages.called_throne import CalledThrone
from engine.stages.claims import Claims
from engine.stages.opening import Opening
from engine.stages.redouble import Redouble
from engine.stages.thrones import FreeThrone, SoloYieldsThrone
from engine.stages.tricks import Tricks
from engine.state import Phase

_ORDER = (*(rank for rank in Rank if Rank.THREE <= rank <= Rank.ACE), Rank.TWO, *PRINTED_JOKERS)
_FIVE_THREES = tuple(card.counting_as(Rank.THREE) for card in cards("S3 S3 H3 C3 D3"))
_FROM_SIX = tuple(card for card in PACK if not Rank.THREE <= card.rank < Rank.SIX) * 4
_DECKS = {
    "168": _FROM_SIX,
    "165": without(_FROM_SIX, cards("H6 C6 D6")),
    "216": PACK * 4,
    "205": (*(card for card in PACK * 4 if card.rank is not Rank.THREE), *_FIVE_THREES),
}
_THRONES: dict[str, Stage] = {
    "free": FreeThrone(),
    "solo_yields": SoloYieldsThrone(),
    "called": CalledThrone(paying=False),
    "called_paying": CalledThrone(paying=True),
}


@dataclass(frozen=True, kw_only=True)
class Shandong(Rules):
    """The rules of 保皇 and its regional forms; each field is an option that a group may set."""

    deck: Literal["168", "165", "216", "205"] = "168"
    throne: Literal["free", "solo_yields", "called", "called_paying"] = "free"
    guard_high: bool = False
    keep_last: Literal["off", "soft", "hard"] = "off"
    claim: bool = False
    redouble: bool = False
    tribute: bool = True

    GAME = "shandong"
    EMPEROR_CARD = Card.parse("BJ*")
    ATTACHES_JOKERS = True
    OPEN_SOLO_DOUBLES = False

    @cached_property
    def cards(self) -> Hand:
        marked = [*filter(None, (self.guard_card, self.EMPEROR_CARD))]
        return (*without(_DECKS[self.deck], [card.unstarred for card in marked]), *marked)

    @property
    def dealt_first(self) -> Hand:
        return _FIVE_THREES if self.deck == "205" else ()

    @cached_property
    def guard_card(self) -> Card | None:
        called = isinstance(_THRONES[self.throne], CalledThrone)
        return None if called else self.ranked(Card.parse("LJ*"))

    @cached_property
    def strength(self) -> Mapping[Rank, int]:
        dealt = {card.rank for card in _DECKS[self.deck]}
        order = [rank for rank in _ORDER if rank in dealt] + [Rank.TOP_JOKER] * self.guard_high
        return {rank: position for position, rank in enumerate(order)}

    def ranked(self, card: Card) -> Card:
        """Here the ♥3 is a 3, and under `guard_high` the guard card is above the jokers."""
        if self.guard_high and card.name.endswith("*") and card != self.EMPEROR_CARD:
            return card.counting_as(Rank.TOP_JOKER)
        return card.counting_as(Rank.THREE) if card.name == "H3" else super().ranked(card)

    @cached_property
    def stages(self) -> Mapping[Phase, Stage]:
        stages = (
            *([Claims()] if self.claim else []),
            _THRONES[self.throne],
            Opening(),
            *([Redouble()] if self.redouble else []),
            Tricks(),
        )
        return {stage.PHASE: stage for stage in stages}

    @property
    def pays_tribute(self) -> bool:
        return self.tribute

    def may_declare(self, role: Role) -> bool:
        return role is not Role.EMPEROR

    def shape(self, ranks: Ranks) -> Shape | None:
        if not ranks or len(set(ranks).difference(JOKERS)) > 1:
            return None
        return Shape(Kind.SET, len(ranks), tuple(sorted([self.strength[rank] for rank in ranks])))

    def candidate_plays(self, counts: Mapping[Rank, int], top: Shape | None) -> Iterator[Ranks]:
        of_each = ([(joker,) * n for n in range(counts.get(joker, 0) + 1)] for joker in JOKERS)
        for little, big, highest in product(*of_each):
            if jokers := little + big + highest:
                yield jokers
            for rank, count in counts.items():
                if rank in JOKERS:
                    continue
                if top is None:
                    yield from ((rank,) * size + jokers for size in range(1, count + 1))
                elif 0 < top.size - len(jokers) <= count:
                    yield (rank,) * (top.size - len(jokers)) + jokers

    @cached_property
    def kept(self) -> KeepLast:
        if self.keep_last == "off":
            return KeepLast()
        return KeepLast(next(iter(self.strength)), catches=self.keep_last == "hard")

    def is_over(self, court: Court, out: Sequence[int], caught: Sequence[int] = ()) -> bool:
        if court.solo and len(out) >= (1 if court.declared else 2):
            return True
        return super().is_over(court, out, caught)

    def base_unit(self, court: Court, places: Sequence[int]) -> int:
        if not court.solo:
            return 6 - sum(places)
        if court.declared:
            return 6 if places[0] == 1 else -6
        return {1: 3, 2: 0}.get(places[0], -3)
