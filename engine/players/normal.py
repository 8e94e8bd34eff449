"""`normal`: the network's move, with the last cards solved."""

from itertools import islice
from random import Random
from statistics import fmean

from engine.legal import must_pass
from engine.players.endgame import cards_in_play, solved
from engine.players.judgement import Judgement
from engine.players.openings import opening_values
from engine.players.options import PASS, move_of
from engine.players.sampled_deals import random_samples
from engine.players.values import Values
from engine.plays import Ranks
from engine.state import Phase
from engine.views import SeatView

ENDGAME_CARDS = 12
_WORK = 2000
_SAMPLES, _FEWEST_SAMPLES = 24, 4


def normal_values(view: SeatView, _: Random) -> Values:
    """It takes no chances from the generator, so a position is always answered alike."""
    if view.public.phase is not Phase.TRICKS:
        return opening_values(view)
    if must_pass(view):
        return {move_of(view, PASS): 0.0}
    judgement = Judgement(view)
    values = judgement.liking
    if len(values) > 1 and cards_in_play(view) <= ENDGAME_CARDS:
        values = _solved(view, judgement)
    choice = max(values, key=values.__getitem__)
    return {move_of(view, choice): values[choice]}


def _solved(view: SeatView, judgement: Judgement) -> dict[Ranks, float]:
    liking = judgement.liking
    samples = random_samples(view, judgement.guard_odds, Random(view.public.step))
    results = solved(view, [*liking], islice(samples, _SAMPLES), _WORK)
    if len(results[0]) < _FEWEST_SAMPLES:
        return liking
    return {ranks: fmean(each) + liking[ranks] for ranks, each in zip(liking, results, strict=True)}
