"""Hands and plays as bit masks, for playouts.

Each rank is one bit, the lowest rank the lowest bit. `layers[n]` has the bits of the ranks of
which a hand holds at least `n`, so "any pair above this one?" is a single `&`.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.cards import JOKERS, Card
from engine.plays import Ranks
from engine.rules import Rules

Layers = list[int]
DEPTH = 27  # past the largest play: sixteen of a rank with nine jokers


class Play(NamedTuple):
    bit: int
    """The main rank; of a run, the highest."""
    width: int
    """Cards of each main rank."""
    length: int = 1
    attached: tuple[int, ...] = ()
    """A bit for each attached card, low to high."""

    @property
    def cards(self) -> list[int]:
        return [self.bit >> step for step in range(self.length)] * self.width + [*self.attached]

    @property
    def is_mixed(self) -> bool:
        return self.length > 1 or bool(self.attached)


def play_from(rules: Rules, ranks: Ranks) -> Play:
    """A legal play in bits."""
    strength = rules.strength
    if ranks.count(ranks[0]) == len(ranks):
        return Play(1 << strength[ranks[0]], len(ranks))
    bits = sorted(1 << strength[rank] for rank in ranks)
    counts = Counter(bits)
    width = counts[bits[0]] if rules.ATTACHES_JOKERS else max(counts.values())
    main = bits[:1] if rules.ATTACHES_JOKERS else [b for b in counts if counts[b] == width]
    return Play(main[-1], width, len(main), tuple(bit for bit in bits if bit not in main))


def counts_of(rules: Rules, cards: Iterable[Card]) -> list[int]:
    """How many of each rank, low to high."""
    strength = rules.strength
    counts = [0] * len(strength)
    for card in cards:
        counts[strength[card.rank]] += 1
    return counts


def joker_bits(rules: Rules) -> tuple[int, ...]:
    """Low to high."""
    return tuple(1 << position for rank, position in rules.strength.items() if rank in JOKERS)


def layers_of(counts: Sequence[int]) -> Layers:
    layers = [0] * DEPTH
    bit = 1
    for count in counts:
        while count:
            layers[count] |= bit
            count -= 1
        bit += bit
    return layers


def count_in(layers: Layers, bit: int) -> int:
    count = 0
    while layers[count + 1] & bit:
        count += 1
    return count


def discard(layers: Layers, play: Play) -> int:
    """Take the play's cards from the hand, and say how many they were."""
    cards = play.cards
    for bit in cards:
        layers[count_in(layers, bit)] ^= bit
    return len(cards)
