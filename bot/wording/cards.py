"""Cards as players read them."""

from collections.abc import Iterable
from functools import cache

from bot.wording.translator import Translator
from engine.cards import JOKERS, Card, Rank
from engine.court import Egg

_SUITS = {"S": "♠", "H": "♥", "C": "♣", "D": "♦"}
LONGEST_SPELT_OUT = 4


def rank_text(t: Translator, rank: Rank) -> str:
    """Returns the rank's face, or a joker's name."""
    return t(f"card-{rank.face}") if rank in JOKERS else rank.face


def card_text(t: Translator, card: Card) -> str:
    """Returns the card with its suit, and with a star if it is a marked one."""
    if card.rank is Rank.TOP_JOKER:
        return rank_text(t, card.rank)
    text = _SUITS[card.suit] + card.name[1:] if card.suit else rank_text(t, card.rank)
    return text.removesuffix("*") + "★" * card.name.endswith("*")


def cards_text(t: Translator, cards: Iterable[Card]) -> str:
    """Returns the cards one by one, with spaces between them."""
    return " ".join(card_text(t, card) for card in cards)


@cache
def set_text(t: Translator, rank: Rank, count: int) -> str:
    """Writes cards of one rank as in a hand: `777`, `10·10`, `K×6`."""
    face = rank_text(t, rank)
    if count == 1 or (len(face) == 1 and count <= LONGEST_SPELT_OUT):
        return face * count
    return "·".join([face] * count) if rank is Rank.TEN and count <= 3 else f"{face}×{count}"


@cache
def set_name(t: Translator, rank: Rank, count: int) -> str:
    """Names cards of one rank as players say them: `对K`, `五个6`."""
    if count == 1:
        return rank_text(t, rank)
    numeral = t("numerals").split()[count - 1]
    details = {"rank": rank_text(t, rank), "numeral": numeral, "spelt": set_text(t, rank, count)}
    return t("play-pair" if count == 2 else "play-many", **details)


def egg_text(t: Translator, egg: Egg) -> str:
    """Names an egg by its cards."""
    if egg.rank is None:
        return t("egg-of-jokers", size=egg.size)
    return set_name(t, egg.rank, egg.size)
