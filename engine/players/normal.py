"""`normal`'s play in the tricks: judgement, a few playouts, and the last cards solved."""

from itertools import islice
from random import Random
from statistics import fmean

from engine.players.endgame import cards_in_play, doubling, solved
from engine.players.howlers import without_howlers
from engine.players.judgement import ranked
from engine.players.options import move_of, options
from engine.players.trials import Trials, affordable_playouts
from engine.players.values import Values
from engine.players.worlds import Beliefs, quick_worlds
from engine.plays import Ranks
from engine.views import SeatView

ENDGAME_CARDS = 16
_WORK = 3000
_WORLDS, _FEWEST_WORLDS = 24, 4
_WEIGHT_OF_JUDGEMENT = 0.1  # beside a solution

PLAYOUT_CARDS = 55  # with more, so few playouts tell less than judgement does
_BUDGET, _CHAINS = 45, 2
_CANDIDATES, _CLOSE = 3, 0.25  # units
_PLAYOUTS_LIKE_JUDGEMENT = 30


def normal_values(view: SeatView, careful: bool) -> Values:
    """In units won by the seat's side. If `careful`, it checks its judgement before the end too."""
    choices = options(view)
    if careful and cards_in_play(view) > PLAYOUT_CARDS:
        choices = without_howlers(view, choices)
    if len(choices) == 1:
        return {move_of(view, choices[0]): 0.0}
    # Seeded by the position, so that it is always answered alike.
    judged, rng = ranked(view, choices), Random(view.public.step)
    if cards_in_play(view) <= ENDGAME_CARDS:
        judged = _solved(view, judged, rng)
    elif careful and cards_in_play(view) <= PLAYOUT_CARDS:
        judged = _played_out(view, judged, rng)
    return {move_of(view, ranks): value for ranks, value in judged.items()}


def _solved(view: SeatView, judged: dict[Ranks, float], rng: Random) -> dict[Ranks, float]:
    results = solved(view, [*judged], islice(quick_worlds(view, rng), _WORLDS), _WORK)
    if len(results[0]) < _FEWEST_WORLDS:
        return judged
    pairs = zip(judged.items(), results, strict=True)
    return {ranks: fmean(each) + _WEIGHT_OF_JUDGEMENT * value for (ranks, value), each in pairs}


def _played_out(view: SeatView, judged: dict[Ranks, float], rng: Random) -> dict[Ranks, float]:
    least = max(judged.values()) - _CLOSE
    close = [ranks for ranks, value in judged.items() if value >= least][:_CANDIDATES]
    if len(close) == 1:
        return judged
    count = affordable_playouts(view.public, _BUDGET) // len(close)
    worlds, trials = [*islice(Beliefs(view, rng).worlds(_CHAINS), count)], Trials(view)
    totals = {ranks: sum([trials.result(world, ranks) for world in worlds]) for ranks in close}
    return {
        ranks: (total / doubling(view) + _PLAYOUTS_LIKE_JUDGEMENT * judged[ranks])
        / (count + _PLAYOUTS_LIKE_JUDGEMENT)
        for ranks, total in totals.items()
    }
