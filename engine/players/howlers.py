"""Rules out the plainly wrong moves of a short hand among long ones.

Such positions are rare, so judgement has learnt little about them, and playouts of so many cards
are too noisy to put it right.
"""

from engine.players.judgement import SURE
from engine.players.situation import Reading
from engine.players.traits import Describer
from engine.plays import Ranks
from engine.views import SeatView

_FEW_RANKS, _DOOMED = 3, 0.8


def without_howlers(view: SeatView, choices: list[Ranks]) -> list[Ranks]:
    if len(choices) == 1 or len({card.rank for card in view.hand}) > _FEW_RANKS:
        return choices
    moves = dict(zip(choices, map(Describer(Reading(view)).traits, choices), strict=True))
    sure = [ranks for ranks, move in moves.items() if move.made.runs_out > SURE]
    safe = [ranks for ranks, move in moves.items() if move.finish.last_play_falls < _DOOMED]
    return sure or (safe if view.public.rules.kept.catches else []) or choices
