"""The shape of the fitted numbers, and which game uses which."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.players import weights
from engine.players.styles import Limits
from engine.rules import Rules

Row = Sequence[float]


class Tuning(NamedTuple):
    limits: Limits
    suspicion: Row
    """A weight for each of `Clues`."""
    leading: Sequence[Row]
    """For each of `Traits`, a weight for each term of `Situation`."""
    following: Sequence[Row]
    stances: Mapping[str, Row]
    """For each `Stance`, a weight for each of `hand_terms`."""


def tuning_from(tables: Mapping[str, Mapping[str, Row]]) -> Tuning:
    return Tuning(
        Limits(**tables["limits"]),
        [weight for (weight,) in tables["suspicion"].values()],
        [*tables["leading"].values()],
        [*tables["following"].values()],
        tables["stances"],
    )


TUNINGS = {game: tuning_from(tables) for game, tables in weights.BY_GAME.items()}


def tuning_for(rules: Rules) -> Tuning:
    return TUNINGS[rules.GAME]
