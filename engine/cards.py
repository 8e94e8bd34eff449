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

    @property
    def face(self) -> str:
        return _FACES[self]


_FACES = dict(zip(Rank, "2 4 5 6 7 8 9 10 J Q K A LJ BJ".split(), strict=True))  # noqa: SIM905
JOKERS = (Rank.LITTLE_JOKER, Rank.BIG_JOKER)


class Card(NamedTuple):
    rank: Rank
    name: str

    @staticmethod
    def parse(text: str) -> "Card":
        """Read `S10`, `hq` or `LJ*`, also in the full-width letters of a Chinese keyboard."""
        try:
            return _BY_NAME[text.translate(FROM_FULL_WIDTH).strip().upper()]
        except KeyError:
            raise RuleError(Fault.NOT_A_CARD, text) from None

    @property
    def suit(self) -> str:
        """One of `SHCD`; empty for a joker."""
        return "" if self.rank in JOKERS else self.name[0]

    def __repr__(self) -> str:
        return self.name


Hand = tuple[Card, ...]

HEART_THREE = Card(Rank.FOUR, "H3")
MARKED_LITTLE_JOKER = Card(Rank.LITTLE_JOKER, "LJ*")
MARKED_BIG_JOKER = Card(Rank.BIG_JOKER, "BJ*")

# Neither game keeps the 3s, bar the one that counts as a 4.
PACK: Hand = (
    *(Card(rank, suit + rank.face) for rank in Rank if rank not in JOKERS for suit in SUITS),
    *(Card(rank, rank.face) for rank in JOKERS),
)
_BY_NAME = {c.name: c for c in (*PACK, HEART_THREE, MARKED_LITTLE_JOKER, MARKED_BIG_JOKER)}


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
