"""Computer players. Each sees a `SeatView` and nothing else."""

from enum import StrEnum, auto
from functools import partial
from random import Random

from engine.errors import Fault, RuleError
from engine.moves import Move
from engine.players.simple import easy_move
from engine.players.values import Player, best, by_habit
from engine.views import SeatView

__all__ = ["FULL_BUDGET", "Level", "choose_move", "player_for"]

FULL_BUDGET = 4000
"""`hard`'s work for a move, at four simulated moves each."""


class Level(StrEnum):
    EASY = auto()
    NORMAL = auto()
    HARD = auto()


def choose_move(view: SeatView, level: Level, rng: Random) -> Move:
    """A legal move for a seat that is due. The same view and seed give the same move."""
    if not view.due:
        raise RuleError(Fault.NOT_DUE, str(view.seat))
    return best(player_for(level)(view, rng))


def player_for(level: Level, budget: int = FULL_BUDGET) -> Player:
    """`budget` is `hard`'s."""
    if level == Level.EASY:
        return by_habit(easy_move)
    # Imported late, so that only a process in which these levels play loads numpy.
    from engine.players.hard import hard_values
    from engine.players.normal import normal_values

    return partial(hard_values, budget=budget) if level == Level.HARD else normal_values
