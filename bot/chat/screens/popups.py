"""What only the presser sees. Each fits a pop-up's 200 characters."""

from collections import Counter

from bot.chat.screens.hand_text import own_hand_text
from bot.wording.cards import rank_text
from bot.wording.markup import lines
from bot.wording.terms import role_name
from bot.wording.translator import Translator
from engine.events import Played
from engine.views import SeatView


def peek_text(t: Translator, view: SeatView) -> str:
    role = view.role and t("hand-role", role=role_name(t, view.public.rules, view.role))
    return lines(role, t("hand-cards", cards=len(view.hand)), own_hand_text(t, view))


def counter_text(t: Translator, view: SeatView) -> str:
    """The ranks that are neither played nor in one's own hand, high to low."""
    rules = view.public.rules
    unseen = Counter(card.rank for card in rules.DECK)
    played = [card for event in view.public.events if type(event) is Played for card in event.cards]
    unseen.subtract(card.rank for card in (*view.hand, *played))
    left = [
        f"{rank_text(t, rank)}×{unseen[rank]}"
        for rank in reversed([*rules.strength])
        if unseen[rank]
    ]
    return lines(t("counter-title"), *("   ".join(left[n : n + 4]) for n in range(0, len(left), 4)))
