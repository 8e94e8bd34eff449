"""Suits for a play whose player named only its ranks."""

from collections import Counter
from dataclasses import replace
from random import Random

from engine.legal import own_guard_card
from engine.moves import Action, Move
from engine.views import SeatView


def with_random_suits(view: SeatView, move: Move, seed: int) -> Move:
    """Redraw a play's suits, since the engine's own choice could betray the rest of the hand."""
    if move.action is not Action.PLAY or Counter(move.cards) - Counter(view.hand):
        return move
    rng, marked = Random(seed), (view.public.rules.EMPEROR_CARD, own_guard_card(view))
    cards = [card for card in move.cards if card in marked]
    for rank, count in Counter(card.rank for card in move.cards if card not in marked).items():
        cards += rng.sample([c for c in view.hand if c.rank is rank and c not in marked], count)
    return replace(move, cards=tuple(cards))
