"""憋6, 憋三 and 闷: a rank that must be a hand's last play, and being caught with nothing else."""

from collections.abc import Iterable, Sized
from typing import NamedTuple

from engine.cards import Hand, Rank
from engine.plays import Ranks


class KeepLast(NamedTuple):
    rank: Rank | None = None
    """None where nothing is kept."""
    catches: bool = False

    def allows(self, ranks: Ranks, hand: Sized) -> bool:
        """The kept cards go last, all together, with nothing attached."""
        return self.rank not in ranks or ranks.count(self.rank) == len(hand)

    def is_caught(self, held: Iterable[Rank]) -> bool:
        """For the hand of a seat whose play has just been beaten."""
        return self.catches and {*held} == {self.rank}

    def cards_in(self, hand: Hand) -> Hand:
        return tuple(card for card in hand if card.rank is self.rank)
