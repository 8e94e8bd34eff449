"""How long each person takes to pass, so that a pass made for them can take as long."""

from collections import deque
from dataclasses import dataclass, field
from random import Random

from cachetools import LRUCache

REMEMBERED_PEOPLE, REMEMBERED_PASSES = 30_000, 12
USUAL_SECONDS, USUAL_SPREAD = 4.0, 0.5  # for someone who has not moved yet
BLUR = 0.1  # so that no time is repeated exactly
PATIENCE = 1.5


@dataclass(slots=True)
class _Habit:
    passes: deque[float] = field(default_factory=lambda: deque(maxlen=REMEMBERED_PASSES))
    last_play: float | None = None
    taps_when_forced: bool = False


class PassTimes:
    """Remembers each person's recent passes. A restart forgets them, and learns them again."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._habits: LRUCache[int, _Habit] = LRUCache(REMEMBERED_PEOPLE)

    def note_choice(self, person: int, seconds: float, *, passed: bool) -> None:
        """Records how long the person took over a turn in which they had a choice."""
        habit = self._habit(person)
        if passed:
            habit.passes.append(seconds)
        else:
            habit.last_play = seconds

    def note_forced_pass(self, person: int, *, by_hand: bool) -> None:
        """Records whether the person tapped Pass themselves when they had no choice."""
        self._habit(person).taps_when_forced = by_hand

    def draw(self, person: int) -> float:
        """Returns how long to wait before passing for the person. It looks at no card."""
        habit, rng = self._habit(person), self._rng
        known = habit.passes or [habit.last_play or USUAL_SECONDS]
        if habit.taps_when_forced:
            # Racing their tap would make forced passes the quicker kind.
            return PATIENCE * max(known)
        return rng.choice(known) * rng.lognormvariate(0, BLUR if habit.passes else USUAL_SPREAD)

    def _habit(self, person: int) -> _Habit:
        return self._habits.get(person) or self._habits.setdefault(person, _Habit())
