"""What a hand can expect to score in each part that it could play, without playing it out."""

from enum import StrEnum, auto
from functools import lru_cache
from operator import add, mul
from random import Random

from engine.cards import Hand, Rank
from engine.court import Role
from engine.dealing import shuffled_hands
from engine.players.layers import counts_of
from engine.players.situation import rule_terms
from engine.players.styles import HIGH_RANKS
from engine.players.tuned import tuning_for
from engine.rules import Rules
from engine.rulesets import RULE_SETS

# Playouts flatter the seat, whose opponents there are often plain. So each unit at stake is marked
# down by this much.
_CAUTION = 0.6
_SAMPLE_DEALS = 40


class Stance(StrEnum):
    EMPEROR = auto()
    CALLER = auto()
    SOLO = auto()
    OPEN_SOLO = auto()
    GUARD = auto()
    OPEN_GUARD = auto()
    COMMONER = auto()
    REBEL = auto()


DECLARED = {Role.SOLO: Stance.OPEN_SOLO, Role.GUARD: Stance.OPEN_GUARD, Role.COMMONER: Stance.REBEL}
STAKES = {
    Stance.EMPEROR: 2,
    Stance.CALLER: 2,
    Stance.SOLO: 4,
    Stance.OPEN_SOLO: 8,
    Stance.GUARD: 1,
    Stance.OPEN_GUARD: 2,
    Stance.COMMONER: 1,
    Stance.REBEL: 2,
}


def estimated_points(rules: Rules, hand: Hand, stance: Stance) -> float:
    points: float = sum(map(mul, tuning_for(rules).stances[stance], hand_terms(rules, hand)))
    return points - _CAUTION * STAKES[stance]


def hand_terms(rules: Rules, hand: Hand) -> list[float]:
    """A constant, the count of each of the five highest ranks, how ragged the rest is, the rules.

    A game has one set of weights, so a hand of another deck is measured against its own kind.
    """
    shifted = map(add, _terms(rules, hand), _shifts(rules))
    return [*shifted, *rule_terms(rules)]


def _terms(rules: Rules, hand: Hand) -> list[float]:
    counts = counts_of(rules, hand)
    if Rank.TOP_JOKER in rules.strength:
        counts[-2:] = [sum(counts[-2:])]
    if rules.kept.rank:
        counts[0] = 0
    low = counts[:-HIGH_RANKS]
    burdens = [
        sum(1 - rank / len(counts) for rank, count in enumerate(low) if count == size)
        for size in (1, 2, 3, 4)
    ]
    return [1, *counts[-5:], *burdens]


@lru_cache(maxsize=64)
def _shifts(rules: Rules) -> list[float]:
    """From a usual hand under these rules to one under the first rule set of the game."""
    plain = next(other for other in RULE_SETS.values() if other.GAME == rules.GAME)
    if (rules.cards, rules.kept) == (plain.cards, plain.kept):
        return [0.0] * len(_terms(rules, ()))
    return [to - start for start, to in zip(_usual_terms(rules), _usual_terms(plain), strict=True)]


def _usual_terms(rules: Rules) -> list[float]:
    rng = Random(0)
    hands = [hand for _ in range(_SAMPLE_DEALS) for hand in shuffled_hands(rules, rng)]
    columns = zip(*(_terms(rules, hand) for hand in hands), strict=True)
    return [sum(column) / len(hands) for column in columns]
