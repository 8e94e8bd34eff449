"""How a group stands in its daily deals: on the day, over the week, and in streaks."""

from datetime import date, timedelta
from typing import NamedTuple

from storage import daily_reports
from storage.database import Reader
from storage.days import Day, Stage
from storage.documents.group import Group
from storage.reports import Ranked

MOST_OF_THE_DAY, MOST_OF_THE_WEEK, MOST_IN_A_NOTE = 20, 10, 8
# For finishing, and against each other finisher and `hard`, for a win and for a tie.
# So a day of poor cards is worth as much as any.
WEEK_POINTS = 1, 2, 1


class Standings(NamedTuple):
    """One page of standings. `unfinished` and `streaks` hold one extra person if more follow."""

    group: Group
    date: str
    day: Day | None
    finishers: list[Ranked]  # in whose rows `deals` is how many have finished
    unfinished: dict[int, int]  # how many deals each has played
    week: list[Ranked]  # in whose rows `deals` is how many days each has finished
    streaks: dict[int, int]

    @property
    def is_final(self) -> bool:
        """Whether the day is over."""
        return self.day is not None and self.day.stage is not Stage.OPEN


async def read_standings(
    reader: Reader, group: Group, today: str, day: Day | None, person: int | None
) -> Standings:
    """Reads the standings on that date, in which the person is sure to find their own rows."""
    day_id, when = day.id if day else 0, date.fromisoformat(today)
    week = str(when - timedelta(when.weekday())), today
    # A streak that reached yesterday lasts for as long as today can still be played.
    runs_from = today if day and day.stage is not Stage.OPEN else str(when - timedelta(1))
    return Standings(
        group,
        today,
        day,
        await daily_reports.of_day(reader, MOST_OF_THE_DAY, person, day_id),
        await daily_reports.unfinished(reader, MOST_IN_A_NOTE + 1, day_id),
        await daily_reports.of_week(reader, MOST_OF_THE_WEEK, person, group.id, week, WEEK_POINTS),
        await daily_reports.streaks(reader, MOST_IN_A_NOTE + 1, group.id, runs_from, today),
    )
