"""A game that a group has planned, and the group's message about it."""

from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from enum import StrEnum, auto
from zoneinfo import ZoneInfo


class BookingStage(StrEnum):
    """How far a booked game has got. The last four are final."""

    DISTANT = auto()  # next week's game, before the group is shown it anew
    PLANNED = auto()
    REMINDED = auto()
    OPENED = auto()
    TABLE_TAKEN = auto()  # at the hour another table was open
    OVER = auto()
    CANCELLED = auto()
    MISSED = auto()  # no table could be opened in time
    STOPPED = auto()  # weekly, and nobody came


@dataclass(frozen=True, slots=True)
class Plan:
    """What is to be played, and when by the clocks of `time_zone`, so that summer time keeps it."""

    day: date
    hour: time
    time_zone: str
    rules: str
    length: int | None = None
    weekly: bool = False

    @property
    def starts_at(self) -> float:
        """The moment of the game."""
        return datetime.combine(self.day, self.hour, ZoneInfo(self.time_zone)).timestamp()

    def a_week_on(self) -> "Plan":
        """Returns the plan for the same hour of the next week."""
        return replace(self, day=self.day + timedelta(weeks=1))


@dataclass(frozen=True, slots=True)
class Booking:
    """A group's planned game. `number` tells it from the group's earlier ones."""

    group_id: int
    number: int
    plan: Plan
    maker: int | None  # None once they have erased their data
    topic: int | None = None
    coming: tuple[int, ...] = ()
    stage: BookingStage = BookingStage.PLANNED
    unattended: int = 0  # weeks running
    announcements: int = 0  # each moves its message to the foot of the chat

    @property
    def is_ahead(self) -> bool:
        """Whether its hour is still to come."""
        return self.stage in (BookingStage.DISTANT, BookingStage.PLANNED, BookingStage.REMINDED)

    @property
    def has_begun(self) -> bool:
        """Whether its hour has just come."""
        return self.stage in (BookingStage.OPENED, BookingStage.TABLE_TAKEN)

    @property
    def stands(self) -> bool:
        """Whether a game is still to come of it."""
        return self.is_ahead or (self.has_begun and self.plan.weekly)


@dataclass(frozen=True, slots=True)
class BookingPosting:
    """The group's newest message about a booking, and what it shows."""

    number: int = 0
    announcements: int = 0
    chat_id: int | None = None
    message_id: int | None = None
    sent_at: float = 0
    digest: int = 0
