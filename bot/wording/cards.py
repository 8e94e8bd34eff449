"""Cards as players read them."""

from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache

from bot.wording.translator import Translator
from engine.cards import JOKERS, Card, Hand, Rank
from engine.court import Egg
from engine.plays import Kind
from engine.rules import Rules

_SUITS = {"S": "♠", "H": "♥", "C": "♣", "D": "♦"}
LONGEST_SPELT_OUT = 4


def rank_text(t: Translator, rank: Rank) -> str:
    return t(f"card-{rank.face}") if rank in JOKERS else rank.face


def card_text(t: Translator, card: Card) -> str:
    if card.suit:
        return _SUITS[card.suit] + card.name[1:]
    return rank_text(t, card.rank) + ("★" if card.name.endswith("*") else "")


@lru_cache(maxsize=1024)
def cards_text(t: Translator, rules: Rules, cards: Hand) -> str:
    """A play with its suits, its main part first."""
    counts = Counter(card.rank for card in cards)
    ordered = sorted(rules.in_order(cards), key=lambda card: _main_first(counts, card.rank))
    return " ".join([card_text(t, card) for card in ordered])


@cache
def set_text(t: Translator, rank: Rank, count: int) -> str:
    """`777`, `10·10`, `K×6`."""
    face = rank_text(t, rank)
    if count == 1 or (len(face) == 1 and count <= LONGEST_SPELT_OUT):
        return face * count
    return "·".join([face] * count) if rank is Rank.TEN and count <= 3 else f"{face}×{count}"


def ranks_text(t: Translator, rules: Rules, ranks: Iterable[Rank], kind: Kind) -> str:
    """A play without suits, short enough for a button: `5→9`, `QQQ+77`."""
    counts = Counter(sorted(ranks, key=rules.strength.__getitem__))
    order = sorted(counts, key=lambda rank: _main_first(counts, rank))
    sets = [set_text(t, rank, counts[rank]) for rank in order]
    if kind in (Kind.SET, Kind.FULL_HOUSE):
        return "+".join(sets)
    main = sum(count == max(counts.values()) for count in counts.values())
    run = f"{sets[0]}→{sets[main - 1]}" if main > 2 else " ".join(sets[:main])
    return "+".join([run, *sets[main:]])


def egg_text(t: Translator, egg: Egg) -> str:
    if egg.rank is None:
        return t("egg-of-jokers", size=egg.size)
    return t("egg-of-rank", size=egg.size, rank=egg.rank.face)


def _main_first(counts: Counter[Rank], rank: Rank) -> tuple[bool, int]:
    return rank in JOKERS, -counts[rank] if rank not in JOKERS else 0
