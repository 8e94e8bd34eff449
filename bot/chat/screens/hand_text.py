"""A hand written out as text."""

from collections.abc import Iterable
from itertools import groupby

from bot.chat.screens.layout import wrapped
from bot.wording.cards import card_text, set_text
from bot.wording.translator import Translator
from engine.cards import Card, Hand
from engine.views import SeatView


def hand_text(t: Translator, hand: Hand, singled_out: Iterable[Card] = (), label: str = "") -> str:
    """Rank by rank. Only the cards that carry a role show their suit."""
    special = set(singled_out)
    groups = [label] if label else []
    for rank, same in groupby(hand, key=lambda card: card.rank):
        held = list(same)
        marked = [card_text(t, card) for card in held if card in special]
        rest = len(held) - len(marked)
        groups.append(" ".join([set_text(t, rank, rest), *marked] if rest else marked))
    return wrapped(groups, "  ")


def own_hand_text(t: Translator, view: SeatView) -> str:
    public = view.public
    holds_guard_card = view.role is None or view.secret_card or public.guard == view.seat
    marked = [public.rules.EMPEROR_CARD, *([public.guard_card] if holds_guard_card else [])]
    return hand_text(t, view.hand, marked)
