"""Cards, their ranks and their notation."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from engine.errors import Fault, RuleError

SUITS = "SHCD"
FROM_FULL_WIDTH = {code + ord("Ａ") - ord("A"): code for code in range(ord("!"), ord("~") + 1)}


class Rank(IntEnum):
    """A rank is what a card counts as; the rules decide which rank beats which."""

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
        """The rank as the card notation writes it, such as `10`, `Q` or `BJ`."""
        return _FACES[self]


_FACES = dict(zip(Rank, "2 3 4 5 6 7 8 9 10 J Q K A LJ BJ TJ".split(), strict=True))  # noqa: SIM905
PRINTED_JOKERS = (Rank.LITTLE_JOKER, Rank.BIG_JOKER)
JOKERS = (*PRINTED_JOKERS, Rank.TOP_JOKER)


class Card(NamedTuple):
    """One card, with the rank that it counts as and its name in the notation, such as `S10`."""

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
        """The suit is one of the letters `SHCD`, or empty for a joker."""
        return self.name[0] if self.name[0] in SUITS else ""

    @property
    def starred(self) -> "Card":
        """The marked copy of this card, such as `H9*`, which is an emperor or guard card."""
        return _BY_NAME[f"{self.name}*"]

    @property
    def unstarred(self) -> "Card":
        """The ordinary copy of this card, without any mark."""
        return _BY_NAME[self.name.removesuffix("*")]

    def counting_as(self, rank: Rank) -> "Card":
        """Return a card that is equal to this one but counts as the given rank."""
        usual = _BY_NAME[self.name]
        return usual if usual.rank is rank else _RerankedCard(rank, self.name)

    def __repr__(self) -> str:
        return self.name


class _RerankedCard(Card):
    """A card of unusual rank compares by name, so that all others stay fast, plain tuples."""

    __slots__ = ()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Card) and other.name == self.name

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(_BY_NAME[self.name])


Hand = tuple[Card, ...]

HEART_THREE = Card(Rank.FOUR, "H3")

_SUITED = [Card(rank, suit + rank.face) for rank in Rank if rank not in JOKERS for suit in SUITS]
PACK: Hand = (*_SUITED, *(Card(rank, rank.face) for rank in PRINTED_JOKERS))
_BY_NAME = {card.name: card for card in (*PACK, *(Card(c.rank, f"{c.name}*") for c in PACK))}
_BY_NAME["H3"] = HEART_THREE
PACK = tuple(_BY_NAME[card.name].counting_as(card.rank) for card in PACK)


def cards(text: str) -> Hand:
    """Parse card names that are separated by spaces, such as `S5 D5 LJ`."""
    return tuple(Card.parse(name) for name in text.split())


def without(hand: Hand, removed: Iterable[Card]) -> Hand:
    """Return the hand less one copy of each removed card; raise `RuleError` if one is missing."""
    left = list(hand)
    for card in removed:
        try:
            left.remove(card)
        except ValueError:
            raise RuleError(Fault.NOT_HELD, card.name) from None
    return tuple(left)


def in_notation_order(hand: Iterable[Card]) -> Hand:
    """Sort cards as records write them, in an order that is the same under all rules."""
    return tuple(sorted(hand, key=lambda card: _BY_NAME[card.name]))


def ranks_of(hand: Iterable[Card]) -> tuple[Rank, ...]:
    """Return the cards' ranks, sorted so that any jokers come last."""
    return tuple(sorted([card.rank for card in hand]))
