"""`normal`'s play in the tricks: judgement, a guard's cover, and the last cards solved."""

from itertools import islice
from random import Random
from statistics import fmean

from engine.moves import SEATS
from engine.players.endgame import cards_in_play, solved
from engine.players.judgement import UNIT, Judgement, move_of, options
from engine.players.values import Values
from engine.players.worlds import quick_worlds
from engine.plays import Ranks
from engine.views import SeatView

ENDGAME_CARDS = 16
_WORK = 3000
_WORLDS, _FEWEST_WORLDS = 24, 4
_WEIGHT_OF_JUDGEMENT = 0.1  # beside a solution
# On the scale of the judgement.
_WORTH_OF_COVER = 10
_COST_OF_UNMASKING = 40


def normal_values(view: SeatView) -> Values:
    """In units won by the seat's side."""
    choices = options(view)
    if len(choices) == 1:
        return {move_of(view, choices[0]): 0.0}
    scores = zip(Judgement(view).scores(choices), choices, strict=True)
    values = [(score + _cover(view, ranks)) / UNIT for score, ranks in scores]
    if cards_in_play(view) <= ENDGAME_CARDS:
        # Seeded by the position, so that a hint is the same each time it is asked for.
        worlds = islice(quick_worlds(view, Random(view.public.step)), _WORLDS)
        results = solved(view, choices, worlds, _WORK)
        if len(results[0]) >= _FEWEST_WORLDS:
            pairs = zip(results, values, strict=True)
            values = [fmean(each) + _WEIGHT_OF_JUDGEMENT * value for each, value in pairs]
    return {move_of(view, ranks): value for ranks, value in zip(choices, values, strict=True)}


def _cover(view: SeatView, ranks: Ranks) -> float:
    """A secret guard holds its card back early on, and beats the emperor when that is cheap."""
    public, secret = view.public, view.secret_card
    if not (ranks and secret):
        return 0.0
    is_early = 2 * len(view.hand) * len(SEATS) > len(public.rules.cards)
    if is_early and ranks.count(secret.rank) == sum(c.rank is secret.rank for c in view.hand):
        return -_COST_OF_UNMASKING
    if not (public.top and public.top.seat == public.emperor):
        return 0.0
    strength = public.rules.strength
    height = max(strength[rank] for rank in ranks) / (len(strength) - 1)
    return _WORTH_OF_COVER * (1 - height**2)
