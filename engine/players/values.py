"""What every computer player is: something that values a seat's moves from its view."""

from collections.abc import Callable
from random import Random

from engine.moves import Move
from engine.views import SeatView

Values = dict[Move, float]
"""Higher is better. Only the gaps mean anything, and a move left out is below all the rest."""

Player = Callable[[SeatView, Random], Values]


def best(values: Values) -> Move:
    """The first of those valued highest."""
    return max(values, key=values.__getitem__)


def by_habit(habit: Callable[[SeatView], Move]) -> Player:
    """A player that thinks of one move only."""
    return lambda view, _: {habit(view): 0.0}
