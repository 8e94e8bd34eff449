"""Practice: one person against four computers, with tips, no clock and no ranking."""

from collections.abc import Hashable

from bot.tables.table import DAY_SECONDS, IDLE_SECONDS, Table, TableState
from storage.documents.group import Group
from storage.documents.settings import TableSettings
from storage.documents.table import Closing, Seat

UNTIMED = TableSettings(turn_seconds=None)


class PracticeTable(Table):
    """The one table at which a person practises."""

    __slots__ = ()
    IS_SHARED, TEACHES = False, True

    @classmethod
    def new(cls, person: int, rules: str) -> "PracticeTable":
        """Returns a table with only the person seated."""
        seats = Seat(person), None, None, None, None
        return cls(0, None, rules, UNTIMED, 0, seats=seats, kind="practice")

    @property
    def owner(self) -> Hashable:
        return self.kind, *self.people

    @property
    def is_disposable(self) -> bool:
        return True

    def expires_at(self, state: TableState, group: Group | None) -> float:
        return state.active_at + (DAY_SECONDS if state.playing else IDLE_SECONDS)

    def left_by(self, state: TableState, person: int) -> TableState:
        return state.changed(closed=Closing.ENDED)
