"""Computer players. Each sees a `SeatView` and nothing else."""

from enum import StrEnum, auto
from random import Random

from engine.moves import Move
from engine.players.simple import easy_move, steady_move
from engine.views import SeatView


class Level(StrEnum):
    EASY = auto()
    NORMAL = auto()
    HARD = auto()


def choose_move(view: SeatView, level: Level, rng: Random) -> Move:
    """A legal move for a seat that is due. The same view and seed give the same move."""
    return easy_move(view) if level is Level.EASY else steady_move(view)
