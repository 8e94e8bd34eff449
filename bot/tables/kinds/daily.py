"""A try at a group's daily deals: a match of three, played alone on the cards that all get."""

from collections.abc import Hashable
from dataclasses import replace

from bot.tables.refusals import Reason, Refusal
from bot.tables.table import IDLE_SECONDS, Table, TableState
from engine import Deal, from_record
from storage import days
from storage.documents.group import Group
from storage.documents.settings import TableSettings
from storage.documents.table import DayPlayed, Match, Seat
from storage.writer import Write

_UNAIDED = TableSettings(turn_seconds=None, hints=False, talk=False)


class DailyTry(Table):
    """One person's one try. It cannot be left, only put aside until its day ends."""

    __slots__ = ()
    IS_SHARED, OFFERS_AUTOPLAY, IS_CONTEST = False, False, True
    daily: DayPlayed

    @classmethod
    def new(cls, person: int, group: Group, day: days.Day) -> "DailyTry":
        """Returns a table at which nothing helps but the counter, and only the pace varies."""
        settings = replace(_UNAIDED, counter=group.settings.counter, speed=group.settings.speed)
        table = cls(0, None, day.rules, settings, 0, seats=(Seat(person), None, None, None, None))
        played = DayPlayed(day.id, group.id, day.ends_at)
        return replace(table, kind="daily", match=Match(days.DEALS_A_DAY), daily=played)

    @property
    def owner(self) -> Hashable:
        return self.kind, self.day_id, *self.people

    @property
    def home_group_id(self) -> int:
        return self.daily.group_id

    @property
    def day_id(self) -> int:
        return self.daily.day_id

    @property
    def is_put_aside(self) -> bool:
        return self.paused

    def is_over(self, now: float) -> bool:
        return now >= self.daily.ends_at

    def prepared_deal(self, days: days.OpenDays) -> Deal:
        if self.day_id not in days:
            raise Refusal(Reason.DAY_OVER)
        return from_record(days.records(self.day_id)[self.deals])

    def score_writes(self) -> list[Write]:
        played, (person,) = len(self.match.scored) if self.match else 0, self.people
        write = days.save_progress(self.day_id, person, played, self.total_of(person, 0))
        finish = [days.note_finish(self.day_id)] * (played == days.DEALS_A_DAY)
        return [write, *finish] if played else []

    def expires_at(self, state: TableState, group: Group | None) -> float:
        idle_at = state.active_at + IDLE_SECONDS
        return self.daily.ends_at if self.paused else min(self.daily.ends_at, idle_at)

    def expired(self, state: TableState, now: float) -> TableState:
        return super().expired(state, now) if self.is_over(now) else state.changed(paused=True)

    def left_by(self, state: TableState, person: int) -> TableState:
        return state.changed(paused=True)
