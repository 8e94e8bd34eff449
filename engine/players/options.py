"""A seat's moves in the tricks, by their ranks alone."""

from engine.legal import legal_plays, play_of
from engine.moves import Action, Move
from engine.plays import Ranks
from engine.views import SeatView

PASS: Ranks = ()


def options(view: SeatView) -> list[Ranks]:
    """`PASS` if it is allowed, and every play, with its ranks sorted as by `ranks_of`."""
    return [PASS] * bool(view.public.top) + [tuple(sorted(ranks)) for ranks in legal_plays(view)]


def move_of(view: SeatView, ranks: Ranks) -> Move:
    return play_of(view, ranks) if ranks else Move(view.seat, Action.PASS)
