"""What a move puts at risk, which a player should hear of before making it."""

from collections import Counter
from enum import StrEnum, auto

from engine.cards import JOKERS, ranks_of, without
from engine.court import Role
from engine.moves import Action, Move
from engine.state import Phase
from engine.views import SeatView


class Risk(StrEnum):
    """A risk is a consequence of a move that its player may not expect."""

    CLAIM = auto()  # alone against four, and only first place wins
    ABDICATE = auto()  # the yield shows who the guard is
    DECLARE = auto()
    OPEN_SOLO = auto()
    LAY = auto()  # the egg could hold the guard card
    REVEAL = auto()
    CAPTURE = auto()  # if the play is beaten, its player is caught


def risks(view: SeatView, move: Move) -> list[Risk]:
    """List what the seat should be warned of before it makes this move."""
    public, secret = view.public, view.secret_card
    if move.action is Action.CLAIM:
        return [Risk.CLAIM]
    if move.action is Action.YIELD:
        throne = public.rules.stages.get(Phase.THRONE)
        return [Risk.ABDICATE] if throne and throne.YIELD_REVEALS else []
    if move.action is Action.PLAY:
        return [Risk.REVEAL] * (secret in move.cards) + [Risk.CAPTURE] * _risks_capture(view, move)
    if secret and move.declare:
        must_be_first = view.role is Role.SOLO and not public.rules.OPEN_SOLO_DOUBLES
        return [Risk.OPEN_SOLO if must_be_first else Risk.DECLARE]
    if secret and move.lay:
        rank = None if secret.rank in JOKERS else secret.rank
        return [Risk.LAY] * any(egg.rank == rank for egg in public.rules.eggs_in(view.hand))
    return []


def _risks_capture(view: SeatView, move: Move) -> bool:
    """Tell whether the play could get its player caught, without counting cards for them."""
    public, rules = view.public, view.public.rules
    if not rules.kept.catches or Counter(move.cards) - Counter(view.hand):
        return False
    shape = rules.shape(ranks_of(map(rules.ranked, move.cards)))
    if shape is None or not rules.kept.is_caught(ranks_of(without(view.hand, move.cards))):
        return False
    elsewhere = Counter(ranks_of(public.deck)) - Counter(ranks_of(view.hand))
    return rules.can_beat(elsewhere, shape)
