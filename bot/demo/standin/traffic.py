"""What the bot asked for, and how it went."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from bot.demo.standin.errors import ApiError, Json
from bot.demo.standin.faults import Fault


@dataclass(slots=True)
class Call:
    """Logged as it arrives; `result` or `error` fills in when it has been handled."""

    time: float
    method: str
    params: Json
    result: Any = None
    error: ApiError | None = None
    fault: Fault | None = None


@dataclass
class Counts:
    calls: Counter[str] = field(default_factory=Counter)  # by method
    injected: Counter[Fault] = field(default_factory=Counter)
    earned_429s: int = 0
    errors: Counter[str] = field(default_factory=Counter)  # all other refusals, by description
