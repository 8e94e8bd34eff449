"""The Qiqihar game: two decks, the ♥3 and the ♥4, calls and eggs."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Literal

from engine.cards import HEART_THREE, JOKERS, PACK, PRINTED_JOKERS, Card, Hand, Rank, without
from engine.combos import RUN_RANKS, combination, combinations_in
from engine.court import Court, Egg, Role
from engine.plays import Kind, Ranks, Shape
from engine.rules import Rules
from engine.stages.opening import Opening
from engine.stages.tricks import Tricks

_HEART_FOUR = Card.parse("H4")
_WITHOUT_THREES = tuple(card for card in PACK if card.rank is not Rank.THREE)
_ORDERS = {
    "four_high": (*RUN_RANKS, Rank.TWO, Rank.FOUR, *PRINTED_JOKERS),
    "ace_high": (Rank.TWO, Rank.FOUR, *RUN_RANKS, *PRINTED_JOKERS),
}
_STRENGTHS = {name: {rank: n for n, rank in enumerate(order)} for name, order in _ORDERS.items()}
# The places of emperor and guard -> the unit when scoring by places, and by catch.
_UNITS = {
    (1, 2): (2, 2),
    (1, 3): (1, 1),
    (1, 4): (1, 0),
    (1, 5): (0, 0),
    (2, 3): (1, 1),
    (2, 4): (0, 0),
    (2, 5): (-1, -1),
    (3, 4): (-1, 0),
    (3, 5): (-1, -1),
    (4, 5): (-2, -2),
}


@dataclass(frozen=True, kw_only=True)
class Qiqihar(Rules):
    """The rules of 明皇暗保 and its variants; each field is an option that a group may set."""

    declare: Literal["any", "solo", "off"]
    eggs: Literal["stack", "bonus", "off"]
    egg_worth: Literal["doubling", "rising", "flat"] = "doubling"
    scoring: Literal["places", "catch"] = "places"
    order: Literal["four_high", "ace_high"] = "four_high"
    combos: bool = False

    GAME = "qiqihar"
    EMPEROR_CARD = HEART_THREE
    cards = (*without(_WITHOUT_THREES * 2, [_HEART_FOUR]), HEART_THREE)
    guard_card = _HEART_FOUR
    stages = MappingProxyType({stage.PHASE: stage for stage in (Opening(), Tricks())})

    @property
    def has_combinations(self) -> bool:
        return self.combos

    @property
    def strength(self) -> Mapping[Rank, int]:
        return _STRENGTHS[self.order]

    def shape(self, ranks: Ranks) -> Shape | None:
        if len(set(ranks)) == 1:
            return Shape(Kind.SET, len(ranks), (self.strength[ranks[0]],))
        if self.combos and (found := combination(ranks)):
            kind, top = found
            return Shape(kind, len(ranks), (self.strength[top],))
        return None

    def candidate_plays(self, counts: Mapping[Rank, int], top: Shape | None) -> Iterator[Ranks]:
        if top is None:
            for rank, count in counts.items():
                yield from ((rank,) * size for size in range(1, count + 1))
        elif top.kind is Kind.SET:
            yield from ((rank,) * top.size for rank, count in counts.items() if count >= top.size)
            return
        if self.combos:
            yield from combinations_in(counts)

    def may_declare(self, role: Role) -> bool:
        if role is Role.SOLO:
            return self.declare != "off"
        return role is Role.GUARD and self.declare == "any"

    def base_unit(self, court: Court, places: Sequence[int]) -> int:
        if court.solo:
            return 3 - places[0]
        by_places, by_catch = _UNITS[places[0], places[1]]
        return by_catch if self.scoring == "catch" else by_places

    def partner_cards(self, hand: Hand) -> Hand:
        hearts = (HEART_THREE, _HEART_FOUR)
        return tuple(card for card in hand if hand.count(card) == 1 and card not in hearts)

    def eggs_in(self, hand: Hand) -> tuple[Egg, ...]:
        if self.eggs == "off":
            return ()
        sizes = Counter(None if card.rank in JOKERS else card.rank for card in hand)
        return tuple(egg for rank, size in sizes.items() if (egg := Egg(rank, size)).step >= 0)

    def egg_value(self, egg: Egg) -> tuple[int, int]:
        worth = {"doubling": 1 << egg.step, "rising": egg.step + 1, "flat": 1}[self.egg_worth]
        return (1, worth) if self.eggs == "stack" else (worth, 1)
