"""Counting the cards that a seat has not seen. Counts are by rank, from the weakest."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache

from engine.cards import Card, Rank
from engine.events import Played
from engine.plays import Ranks
from engine.rules import Rules
from engine.views import PublicView, SeatView


def counts_of(rules: Rules, cards: Iterable[Card]) -> list[int]:
    strength = rules.strength
    counts = [0] * len(strength)
    for card in cards:
        counts[strength[card.rank]] += 1
    return counts


def played_by(public: PublicView, seat: int) -> list[Card]:
    plays = (event for event in public.events if type(event) is Played and event.seat == seat)
    return [card for play in plays for card in play.cards]


def unseen_counts(view: SeatView) -> list[int]:
    """How many of each rank the other seats hold between them."""
    rules = view.public.rules
    played = [card for e in view.public.events if type(e) is Played for card in e.cards]
    seen = counts_of(rules, [*view.hand, *played])
    deck = _deck_counts(rules) if view.public.call is None else counts_of(rules, view.public.deck)
    return [dealt - gone for dealt, gone in zip(deck, seen, strict=True)]


def unseen_by_rank(view: SeatView) -> list[tuple[Rank, int]]:
    """High to low."""
    return [*zip(view.public.rules.strength, unseen_counts(view), strict=True)][::-1]


def unbeatable_test(view: SeatView) -> Callable[[Ranks], bool]:
    """A test of whether no play of the cards that the seat has not seen could beat some ranks."""
    rules = view.public.rules
    unseen = {rank: count for rank, count in unseen_by_rank(view) if count}

    @cache
    def is_unbeatable(ranks: Ranks) -> bool:
        shape = rules.shape(ranks)
        assert shape is not None
        return not rules.can_beat(unseen, shape)

    return is_unbeatable


@lru_cache(maxsize=256)
def _deck_counts(rules: Rules) -> list[int]:
    return counts_of(rules, rules.cards)
