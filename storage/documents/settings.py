"""The settings that a group chooses for its tables."""

from dataclasses import dataclass
from enum import StrEnum, auto

from engine.players import Level


class Speed(StrEnum):
    """How long computers pause before they move."""

    SLOW = auto()
    NORMAL = auto()
    FAST = auto()


@dataclass(frozen=True, slots=True)
class TableSettings:
    """How a deal is run. A table copies these when it deals, so a change waits for the next."""

    turn_seconds: int | None = 60
    lobby_seconds: int | None = 1800
    level: Level = Level.NORMAL
    auto_pass: bool = True
    hints: bool = True
    counter: bool = True
    speed: Speed = Speed.NORMAL
    talk: bool = True
    rotation: bool = True  # whether losers get up for those in line
