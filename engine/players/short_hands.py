"""Rules out the moves of a short hand among long ones that people would take for mistakes.

With so long a lead the network often stays in to hinder its foes, for about a tenth of a unit.
"""

from collections.abc import Callable

from engine.cards import JOKERS, ranks_of
from engine.legal import plays_from
from engine.players.counting import unbeatable_test, unseen_by_rank
from engine.players.endgame import cards_in_play
from engine.plays import Ranks
from engine.rules import Rules
from engine.views import SeatView

_FEW_RANKS, _MANY_CARDS = 3, 55
_MANY_ANSWERS = 6  # higher sets that the unseen cards could make


def without_plain_mistakes(view: SeatView, choices: list[Ranks]) -> list[Ranks]:
    """It takes any sure run to the end, and makes no play that is all but sure to get it caught."""
    hand = ranks_of(view.hand)
    if len({*hand}) > _FEW_RANKS or cards_in_play(view) <= _MANY_CARDS:
        return choices
    rules, unbeatable = view.public.rules, unbeatable_test(view)
    sure = [ranks for ranks in choices if ranks and _runs_out(rules, hand, ranks, unbeatable)]
    return sure or [ranks for ranks in choices if not _is_doomed(view, hand, ranks)] or choices


def _runs_out(rules: Rules, hand: Ranks, ranks: Ranks, unbeatable: Callable[[Ranks], bool]) -> bool:
    if not (rest := _less(hand, ranks)):
        return True
    leads = plays_from(rules, rest, None)
    return unbeatable(ranks) and any(_runs_out(rules, rest, lead, unbeatable) for lead in leads)


def _is_doomed(view: SeatView, hand: Ranks, ranks: Ranks) -> bool:
    rules = view.public.rules
    if not ranks or ranks[-1] in JOKERS or not rules.kept.is_caught(_less(hand, ranks)):
        return False
    higher = (n for r, n in unseen_by_rank(view) if rules.strength[r] > rules.strength[ranks[0]])
    return sum(count // len(ranks) for count in higher) >= _MANY_ANSWERS


def _less(hand: Ranks, ranks: Ranks) -> Ranks:
    rest = [*hand]
    for rank in ranks:
        rest.remove(rank)
    return tuple(rest)
