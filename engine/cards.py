"""Cards, their ranks and their notation."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from engine.errors import Fault, RuleError

SUITS = "SHCD"
FROM_FULL_WIDTH = {code + ord("Ａ") - ord("A"): code for code in range(ord("!"), ord("~") + 1)}


class Rank(IntEnum):
    """What a card counts as. Which rank beats which is up to the rules."""

    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14
    LITTLE_JOKER = 15
    BIG_JOKER = 16
    TOP_JOKER = 17  # 特画: a guard card that ranks above the jokers, whatever is printed on it

    @property
    def face(self) -> str:
        return _FACES[self]


_FACES = dict(zip(Rank, "2 3 4 5 6 7 8 9 10 J Q K A LJ BJ TJ".split(), strict=True))  # noqa: SIM905
PRINTED_JOKERS = (Rank.LITTLE_JOKER, Rank.BIG_JOKER)
JOKERS = (*PRINTED_JOKERS, Rank.TOP_JOKER)


class Card(NamedTuple):
    rank: Rank
    name: str

    @staticmethod
    def parse(text: str) -> "Card":
        """Read `S10`, `hq` or `H9*`, also in the full-width letters of a Chinese keyboard."""
        try:
            return _BY_NAME[text.translate(FROM_FULL_WIDTH).strip().upper()]
        except KeyError:
            raise RuleError(Fault.NOT_A_CARD, text) from None

    @property
    def suit(self) -> str:
        """One of `SHCD`; empty for a joker."""
        return self.name[0] if self.name[0] in SUITS else ""

    @property
    def starred(self) -> "Card":
        return _BY_NAME[f"{self.name}*"]

    @property
    def unstarred(self) -> "Card":
        return _BY_NAME[self.name.removesuffix("*")]

    def counting_as(self, rank: Rank) -> "Card":
        """The same card, and equal to it, under rules that give it this rank."""
        usual = _BY_NAME[self.name]
        return usual if usual.rank is rank else _RerankedCard(rank, self.name)

    def __repr__(self) -> str:
        return self.name


class _RerankedCard(Card):
    """A class of its own, so that all other cards keep the speed of plain tuples."""

    __slots__ = ()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Card) and other.name == self.name

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(_BY_NAME[self.name])


Hand = tuple[Card, ...]

HEART_THREE = Card(Rank.FOUR, "H3")
MARKED_LITTLE_JOKER = Card(Rank.LITTLE_JOKER, "LJ*")
MARKED_BIG_JOKER = Card(Rank.BIG_JOKER, "BJ*")

_SUITED = [Card(rank, suit + rank.face) for rank in Rank if rank not in JOKERS for suit in SUITS]
PACK: Hand = (*_SUITED, *(Card(rank, rank.face) for rank in PRINTED_JOKERS))
_BY_NAME = {card.name: card for card in (*PACK, *(Card(c.rank, f"{c.name}*") for c in PACK))}
_BY_NAME["H3"] = HEART_THREE
PACK = tuple(_BY_NAME[card.name].counting_as(card.rank) for card in PACK)


def cards(text: str) -> Hand:
    return tuple(Card.parse(name) for name in text.split())


def without(hand: Hand, removed: Iterable[Card]) -> Hand:
    """The hand less one copy of each removed card."""
    left = list(hand)
    for card in removed:
        try:
            left.remove(card)
        except ValueError:
            raise RuleError(Fault.NOT_HELD, card.name) from None
    return tuple(left)


def in_notation_order(hand: Iterable[Card]) -> Hand:
    """An order that is the same under all rules."""
    return tuple(sorted(hand, key=lambda card: _BY_NAME[card.name]))


def ranks_of(hand: Iterable[Card]) -> tuple[Rank, ...]:
    """A set's own rank first, and any jokers last."""
    return tuple(sorted([card.rank for card in hand]))
