"""Computer players. Each sees a `SeatView` and nothing else."""

from enum import StrEnum, auto
from random import Random

from engine.errors import Fault, RuleError
from engine.moves import Move
from engine.players.bidding import bid
from engine.players.judgement import judged_move
from engine.players.openings import judged_opening, searched_opening
from engine.players.search import FULL_BUDGET, searched_move
from engine.players.simple import easy_move
from engine.players.suspicion import guard_odds, suspects
from engine.players.worlds import Beliefs
from engine.state import Phase
from engine.views import SeatView

__all__ = ["FULL_BUDGET", "Level", "choose_move", "hard_move", "name_guard"]


class Level(StrEnum):
    EASY = auto()
    NORMAL = auto()
    HARD = auto()


def choose_move(view: SeatView, level: Level, rng: Random) -> Move:
    """A legal move for a seat that is due. The same view and seed give the same move."""
    if not view.due:
        raise RuleError(Fault.NOT_DUE, str(view.seat))
    if level == Level.EASY:
        return easy_move(view)
    return hard_move(view, rng) if level == Level.HARD else _normal_move(view)


def hard_move(view: SeatView, rng: Random, budget: int = FULL_BUDGET) -> Move:
    if view.public.phase is Phase.TRICKS:
        return searched_move(view, rng, budget)
    return searched_opening(view, rng, budget) if view.public.phase is Phase.OPENING else bid(view)


def name_guard(view: SeatView, level: Level, rng: Random) -> int:
    """The seat that this level takes for the guard. `easy` reads nothing into the play."""
    if level == Level.EASY:
        return rng.choice(suspects(view))
    odds = Beliefs(view, rng).guard_odds if level == Level.HARD else guard_odds(view)
    return odds.index(max(odds))


def _normal_move(view: SeatView) -> Move:
    if view.public.phase is Phase.TRICKS:
        return judged_move(view)
    return judged_opening(view) if view.public.phase is Phase.OPENING else bid(view)
