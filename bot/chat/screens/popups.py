"""What only the presser sees. Each fits a pop-up's 200 characters."""

from bot.chat.screens.hand_text import own_hand_text
from bot.wording.cards import rank_text
from bot.wording.terms import role_name
from bot.wording.text import lines
from bot.wording.translator import Translator
from engine.cards import Rank
from engine.views import SeatView


def peek_text(t: Translator, view: SeatView) -> str:
    """Returns the seat's role and cards."""
    role = view.role and t("hand-role", role=role_name(t, view.public.rules, view.role))
    return lines(role, t("hand-cards", cards=len(view.hand)), own_hand_text(t, view))


def counter_text(t: Translator, unseen: list[tuple[Rank, int]]) -> str:
    """Lists how many of each rank are still unseen, high to low."""
    left = [f"{rank_text(t, rank)}×{count}" for rank, count in unseen if count]
    return lines(t("counter-title"), *("   ".join(left[n : n + 4]) for n in range(0, len(left), 4)))
