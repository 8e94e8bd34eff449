"""Why one move was better than another. Each reason is a fact that the player could see."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from engine.cards import JOKERS, Rank, ranks_of
from engine.moves import Move
from engine.players.counting import unbeatable_test
from engine.players.endings import rivals_of
from engine.players.suspicion import known_ally
from engine.risks import Risk, risks
from engine.views import SeatView

FEW_CARDS = 5
HIGH_RANKS = 4


class Why(StrEnum):
    """The coach can give these grounds for preferring a move, the most telling first."""

    GOES_OUT = auto()
    EXPOSED = auto()
    OVERTOOK_ALLY = auto()
    SPARED_FOE = auto()
    FED_FOE = auto()
    STARVED_ALLY = auto()
    BROKE_SET = auto()
    SPENT_HIGH = auto()
    UNBEATABLE = auto()
    CLEARS_RANK = auto()
    ODDS = auto()


class Reason(NamedTuple):
    """A ground for preferring a move, with the seat or rank that it is about, if any."""

    why: Why
    seat: int | None = None
    rank: Rank | None = None
    percents: tuple[int, int] = (0, 0)
    """The better move did better, and worse, in these percentages of the deals tried."""


def reason_for(view: SeatView, made: Move, better: Move, gaps: Sequence[int]) -> Reason:
    """Return the most telling reason that holds; `gaps` are what `better` gained in each deal."""
    if len(better.cards) == len(view.hand):
        return Reason(Why.GOES_OUT)
    if Risk.CAPTURE in risks(view, made) and Risk.CAPTURE not in risks(view, better):
        return Reason(Why.EXPOSED)
    if reason := _about_a_seat(view, made, better) or _about_the_hand(view, made, better):
        return reason
    won, lost = (round(100 * sum(sign * gap > 0 for gap in gaps) / len(gaps)) for sign in (1, -1))
    return Reason(Why.ODDS, percents=(won, lost))


def _about_a_seat(view: SeatView, made: Move, better: Move) -> Reason | None:
    public, top = view.public, view.public.top
    if top and top.seat not in public.placed:
        ally = known_ally(view, top.seat)
        if ally and not better.cards:
            return Reason(Why.OVERTOOK_ALLY, top.seat)
        if ally is False and not made.cards and public.counts[top.seat] <= FEW_CARDS:
            return Reason(Why.SPARED_FOE, top.seat)
    if top is None and len(made.cards) != len(better.cards):
        rivals = rivals_of(public.rules.clockwise, public.placed)[view.seat]
        if known_ally(view, rivals[0]) and public.counts[rivals[0]] == len(better.cards):
            return Reason(Why.STARVED_ALLY, rivals[0])
        for seat in rivals:
            if known_ally(view, seat) is False and public.counts[seat] == len(made.cards):
                return Reason(Why.FED_FOE, seat)
    return None


def _about_the_hand(view: SeatView, made: Move, better: Move) -> Reason | None:
    strength, held = view.public.rules.strength, ranks_of(view.hand)
    spent, instead = ranks_of(made.cards), ranks_of(better.cards)

    def broken(ranks: tuple[Rank, ...]) -> list[Rank]:
        return [r for r in ranks if r not in JOKERS and ranks.count(r) < held.count(r)]

    if broken(spent) and not broken(instead):
        return Reason(Why.BROKE_SET, rank=broken(spent)[0])
    highest = max(spent, key=strength.__getitem__, default=None)
    is_high = highest and strength[highest] >= len(strength) - HIGH_RANKS
    if highest and is_high and all(strength[rank] < strength[highest] for rank in instead):
        return Reason(Why.SPENT_HIGH, rank=highest)
    is_unbeatable = unbeatable_test(view)
    if instead and is_unbeatable(instead) and not (spent and is_unbeatable(spent)):
        return Reason(Why.UNBEATABLE)
    if not spent and not broken(instead) and instead[0] not in JOKERS:
        return Reason(Why.CLEARS_RANK, rank=instead[0])
    return None
