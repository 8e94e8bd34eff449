"""The fitted numbers of each game, which `python -m bot.arena.tune` writes to `weights/`."""

import json
from collections.abc import Mapping
from importlib.resources import files
from typing import Any, NamedTuple

from engine.players.network import Network, Row
from engine.players.styles import Limits
from engine.rules import Rules
from engine.rulesets import RULE_SETS

FOLDER = files("engine.players") / "weights"


class Tuning(NamedTuple):
    limits: Limits
    suspicion: tuple[float, ...]
    """A weight for each of `Clues`."""
    judgement: Network
    stances: Mapping[str, Row]
    """For each `Stance`, a weight for each of `hand_terms`."""


def tuning_from(data: Mapping[str, Any]) -> Tuning:
    return Tuning(
        Limits(**{name: tuple(row) for name, row in data["limits"].items()}),
        tuple(data["suspicion"].values()),
        Network(**data["judgement"]),
        data["stances"],
    )


def stored_weights(game: str) -> dict[str, Any]:
    weights: dict[str, Any] = json.loads((FOLDER / f"{game}.json").read_bytes())
    return weights


TUNINGS = {game: tuning_from(stored_weights(game)) for game in {r.GAME for r in RULE_SETS.values()}}


def tuning_for(rules: Rules) -> Tuning:
    return TUNINGS[rules.GAME]
