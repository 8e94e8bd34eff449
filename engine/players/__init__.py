"""Computer players. Each sees a `SeatView` and nothing else."""

from enum import StrEnum, auto
from functools import partial
from random import Random

from engine.errors import Fault, RuleError
from engine.moves import Move
from engine.players.bidding import bid_values
from engine.players.normal import normal_values
from engine.players.openings import judged_opening, searched_opening
from engine.players.search import FULL_BUDGET, searched_values
from engine.players.simple import easy_move
from engine.players.suspicion import guard_odds, suspects
from engine.players.values import Player, Values, best, by_habit
from engine.players.worlds import Beliefs
from engine.state import Phase
from engine.views import SeatView

__all__ = ["FULL_BUDGET", "Level", "choose_move", "hasty_normal", "name_guard", "player_for"]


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
    return partial(_hard, budget=budget) if level == Level.HARD else _normal


def name_guard(view: SeatView, level: Level, rng: Random) -> int:
    """The seat that this level takes for the guard. `easy` reads nothing into the play."""
    if level == Level.EASY:
        return rng.choice(suspects(view))
    odds = Beliefs(view, rng).guard_odds if level == Level.HARD else guard_odds(view)
    return odds.index(max(odds))


def hasty_normal(view: SeatView, rng: Random) -> Values:
    """`normal` without its playouts, which take most of its time."""
    return _normal(view, rng, careful=False)


def _normal(view: SeatView, _: Random, careful: bool = True) -> Values:
    if view.public.phase is Phase.TRICKS:
        return normal_values(view, careful)
    return judged_opening(view) if view.public.phase is Phase.OPENING else bid_values(view)


def _hard(view: SeatView, rng: Random, budget: int) -> Values:
    if view.public.phase is Phase.TRICKS:
        return searched_values(view, rng, budget)
    is_opening = view.public.phase is Phase.OPENING
    return searched_opening(view, rng, budget) if is_opening else bid_values(view)
