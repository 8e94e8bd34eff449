"""A hand written out as text."""

from collections.abc import Iterable
from itertools import groupby
from operator import attrgetter

from bot.chat.screens.layout import wrapped
from bot.wording.cards import card_text, set_text
from bot.wording.translator import Translator
from engine.cards import Card, Hand, Rank
from engine.legal import own_guard_card
from engine.views import SeatView


def hand_text(
    t: Translator,
    hand: Hand,
    singled_out: Iterable[Card | None] = (),
    label: str = "",
    kept: Rank | None = None,
) -> str:
    """Writes a hand rank by rank, with suits only for the cards `singled_out`."""
    special = set(singled_out)
    groups = [label] if label else []
    for rank, same in groupby(hand, key=attrgetter("rank")):
        held = list(same)
        text = set_text(t, rank, len(held))
        if not special.isdisjoint(held):
            marked = [card_text(t, card) for card in held if card in special]
            rest = len(held) - len(marked)
            text = " ".join([set_text(t, rank, rest), *marked] if rest else marked)
        groups.append(f"🔒{text}" if rank is kept else text)
    return wrapped(groups, "  ")


def own_hand_text(t: Translator, view: SeatView) -> str:
    """Writes the seat's own hand, marking the cards that carry a role or are kept."""
    rules = view.public.rules
    return hand_text(t, view.hand, [rules.EMPEROR_CARD, own_guard_card(view)], kept=rules.kept.rank)
