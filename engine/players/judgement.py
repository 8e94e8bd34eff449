"""Judgement in the tricks: what playouts would make of each move, estimated without any."""

from collections.abc import Sequence

from engine.moves import SEATS
from engine.players.situation import Reading
from engine.players.traits import Describer
from engine.players.tuned import tuning_for
from engine.plays import Ranks
from engine.views import SeatView

SURE, _WORTH_OF_A_SURE_RUN = 0.95, 0.3
# Far more than it loses in playouts, since a partner judges a guard by it.
_COST_OF_UNMASKING_EARLY = 1.0


def judged(view: SeatView, choices: Sequence[Ranks]) -> list[float]:
    """In units won by the seat's side, before any doubling."""
    reading, rules = Reading(view), view.public.rules
    moves = [*map(Describer(reading).traits, choices)]
    values = tuning_for(rules).judgement.values(reading.situation(), [m.values for m in moves])
    is_early = 2 * len(view.hand) * len(SEATS) > len(rules.cards)
    return [
        value
        + _WORTH_OF_A_SURE_RUN * (move.made.runs_out > SURE)
        - _COST_OF_UNMASKING_EARLY * move.made.reveals_guard * is_early
        for value, move in zip(values, moves, strict=True)
    ]


def ranked(view: SeatView, choices: Sequence[Ranks]) -> dict[Ranks, float]:
    """The same, best first."""
    return dict(sorted(zip(choices, judged(view, choices), strict=True), key=lambda c: -c[1]))
