"""The model of a table: what holds at every table, and what each kind answers for itself."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from engine import RULE_SETS, Deal, Rules, rule_set
from storage.days import OpenDays
from storage.deals import TableDeal
from storage.documents.group import Group
from storage.documents.settings import TableSettings
from storage.documents.table import Closing, Presence, Seat, Standing, TableDocument
from storage.writer import Write

IDLE_SECONDS, DAY_SECONDS = 30 * 60, 86400
MOST_LEADERS = 15


def house_rules(name: str, group: Group | None) -> Rules:
    """Returns the rule set, with those of the group's house options that it has."""
    chosen = group.house_options if group else {}
    known = RULE_SETS[name].CHOICES
    return rule_set(name, **{option: chosen[option] for option in known if option in chosen})


class Table(TableDocument, ABC):
    """A table, without its deal. Each kind of table is a subclass in `kinds`."""

    __slots__ = ()

    # What a kind answers. Its `group_id` says where scores go, and whose members may watch.

    IS_SHARED: ClassVar[bool] = True  # others may sit, and an absent player loses their seat
    OFFERS_AUTOPLAY: ClassVar[bool] = True
    TEACHES: ClassVar[bool] = False  # hands come with a lesson and tips
    IS_DISPOSABLE: ClassVar[bool] = False  # once closed, only its finished deals are kept
    IS_CONTEST: ClassVar[bool] = False  # others meet the same cards and replies, so none is shown

    @property
    @abstractmethod
    def owner(self) -> Hashable:
        """Whose table it is. An owner has one open table at a time."""

    @property
    def home_group_id(self) -> int | None:
        """The group whose name and language the table goes by."""
        return self.group_id

    @property
    def day_id(self) -> int | None:
        """The day in whose standings the table's deals are ranked."""
        return None

    @property
    def is_put_aside(self) -> bool:
        """Whether it only waits for its player's return, and takes no table's place meanwhile."""
        return False

    def is_over(self, now: float) -> bool:
        """Whether it is too late for any further move."""
        return False

    def next_settings(self, group: Group | None) -> TableSettings:
        """Returns the clocks, hints and computers of the next deal."""
        return self.settings

    def prepared_deal(self, days: OpenDays) -> Deal | None:
        """Returns the next deal if it is fixed beforehand, or None if it is to be shuffled."""
        return None

    def score_writes(self) -> list[Write]:
        """Returns what to store beside a deal's own results, when a deal or the table ends."""
        return []

    @abstractmethod
    def expires_at(self, state: "TableState", group: Group | None) -> float | None:
        """Returns when it will have been idle too long, or None while clocks keep it going."""

    def expired(self, state: "TableState", now: float) -> "TableState":
        """Returns what becomes of the table when it has been idle too long."""
        return state.changed(closed=Closing.EXPIRED)

    @abstractmethod
    def left_by(self, state: "TableState", person: int) -> "TableState":
        """Returns what becomes of the table when the person gets up."""

    # What holds at every table.

    @property
    def players(self) -> tuple[int | None, ...]:
        """Who plays each seat, with None for a computer or nobody."""
        return tuple(seat.player if seat else None for seat in self.seats)

    @property
    def people(self) -> dict[int, Seat]:
        """The seats that people hold, by person."""
        return {seat.player: seat for seat in self.seats if seat and seat.player is not None}

    @property
    def players_present(self) -> list[int]:
        """The people who chose to sit, and have not left the table."""
        absent = Presence.LEFT, Presence.KEPT
        return [person for person, seat in self.people.items() if seat.presence not in absent]

    @property
    def named(self) -> tuple[int, ...]:
        """Everyone whom a screen about the table may name."""
        scored = (standing.person for standing in self.standings if standing.person)
        return (*self.people, *self.waiting, *self.invited, *self.bumped, *self.have_held, *scored)

    @property
    def in_match(self) -> bool:
        """Whether a match has had its first deal, which fixes its rules and its length."""
        return self.match is not None and self.deals > 0

    @property
    def not_ready(self) -> list[int]:
        """The people whom a match's next deal waits for."""
        if self.match is None or not (self.deals or self.match.follows):
            return []
        present = (p for p, seat in self.people.items() if not (seat.abandoned or seat.blocked))
        return [person for person in present if person not in self.match.ready]

    @property
    def deserted(self) -> bool:
        """Whether all who have not left have timed out. A deal that all have left is played out."""
        return {seat.presence for seat in self.people.values()} - {Presence.LEFT} == {Presence.AWAY}

    @property
    def on_hold(self) -> bool:
        """Whether the clocks and the computers have stopped."""
        return self.paused or self.deserted

    @property
    def votes_to_end(self) -> tuple[int, int]:
        """The votes cast to close the table, and the votes needed."""
        present = self.players_present
        return len({*self.end_votes} & {*present}), len(present) // 2 + 1

    @property
    def open_seats(self) -> list[int]:
        """The seats that a newcomer could have in the next deal, in the order of giving out."""
        taken = [(index, seat) for index, seat in enumerate(self.seats) if seat]
        return [
            *(index for index, seat in enumerate(self.seats) if seat is None),
            *(index for index, seat in taken if seat.player is None),
            *(index for index, seat in taken if seat.abandoned),
            *(index for index, seat in taken if seat.presence is Presence.KEPT),
        ]

    @property
    def has_room(self) -> bool:
        """Whether one more person could sit, now or at the next deal."""
        return len(self.waiting) < len(self.open_seats)

    @property
    def leaders(self) -> list[Standing]:
        """The highest running totals, first to last."""
        return sorted(self.standings, key=lambda standing: -standing.points)[:MOST_LEADERS]

    def expects(self, person: int) -> bool:
        """Whether the person is seated, has a seat kept or reserved, or has been invited to one."""
        seat = self.people.get(person)
        seated = seat is not None and seat.presence is not Presence.LEFT
        return seated or person in (*self.waiting, *self.invited)

    def total_of(self, person: int | None, seat: int) -> int:
        """Returns a person's running total, or with no person that of the computers in the seat."""
        key = person, None if person else seat
        return sum(each.points for each in self.standings if (each.person, each.seat) == key)

    def seat_of(self, person: int) -> int | None:
        """Returns the number of the seat that the person holds, if they hold one."""
        for index, seat in enumerate(self.seats):
            if seat and seat.player == person:
                return index
        return None

    def numbering(self, deal: int) -> tuple[int, int | None]:
        """Returns a deal's number as players count it, and the length of any match."""
        if self.match is None:
            return deal, None
        return 1 + sum(each.number < deal for each in self.match.scored), self.match.length


@dataclass(frozen=True, slots=True)
class TableState:
    """A table with its latest deal, finished or not. It holds every hand, so never leaves here."""

    table: Table
    current: TableDeal | None = None

    @property
    def playing(self) -> TableDeal | None:
        """The deal in play, if there is one."""
        if self.current and not self.current.deal.outcome and not self.table.closed:
            return self.current
        return None

    @property
    def active_at(self) -> float:
        """When anything last happened at the table."""
        return max(self.table.touched_at, self.current.at if self.current else 0)

    def changed(self, **fields: Any) -> "TableState":
        """Returns the state with these fields of its table set, or itself if none differs."""
        table = replace(self.table, **fields)
        return self if table == self.table else TableState(table, self.current)
