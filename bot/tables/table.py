"""The model of a table: what holds at every table, and what each kind answers for itself."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from bot.tables.refusals import Reason, Refusal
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
    def scored_in(self) -> int | None:
        """The group in whose sums its deals count, or `FRIENDS` if only in people's own."""
        return self.group_id

    @property
    def is_told_in_private(self) -> bool:
        """Whether its people's own chats also get what a group would be told."""
        return False

    @property
    def host(self) -> int | None:
        """The one person who sets its rules and may remove others, if it has one."""
        return None

    @property
    def day_id(self) -> int | None:
        """The day in whose standings the table's deals are ranked."""
        return None

    @property
    def is_disposable(self) -> bool:
        """Whether, once it is closed, only its finished deals are kept."""
        return False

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

    def after_change(self, state: "TableState") -> "TableState":
        """Returns the state with anything that the kind makes follow from a change."""
        return state

    def for_rematch(self, group: Group | None) -> "Table":
        """Returns an empty table for this one's rematch."""
        raise Refusal(Reason.OUT_OF_DATE)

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
        return (*self.people, *self.waiting, *self.invited, *self.have_held, *scored)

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
        in_order = [
            *(index for index, seat in enumerate(self.seats) if seat is None),
            *(index for index, seat in taken if seat.player is None),
            *(index for index, seat in taken if seat.abandoned or seat.blocked),
            *(index for index, seat in taken if seat.presence is Presence.KEPT),
        ]
        return [*dict.fromkeys(in_order)]

    @property
    def free_seats(self) -> list[int]:
        """The open seats that are offered to the line: a kept one only once the deal is called."""
        kept = [i for i, seat in enumerate(self.seats) if seat and seat.presence is Presence.KEPT]
        return [index for index in self.open_seats if self.deal_called or index not in kept]

    @property
    def seats_for_the_line(self) -> list[int]:
        """The seats that those in line take, in order: free ones, then those that are given up."""
        given_up = (index for index in map(self.seat_of, self.rising) if index is not None)
        return [*dict.fromkeys([*self.free_seats, *given_up])]

    @property
    def next_to_sit(self) -> tuple[int, ...]:
        """Those in line for whom there is a seat. One who has just got up displaces nobody."""
        if not self.waiting:
            return ()
        free, in_all = len(self.free_seats), len(self.seats_for_the_line)
        found: list[int] = []
        for person in self.waiting:
            seats = free if person in self.got_up else in_all
            if len(found) < seats and person not in self.sitting_out:
                found.append(person)
        return tuple(found)

    @property
    def next_to_rise(self) -> list[int]:
        """Those who get up if everyone who is offered a seat accepts."""
        given_up = self.seats_for_the_line[len(self.free_seats) : len(self.next_to_sit)]
        return [person for index in given_up if (person := self.players[index])]

    @property
    def has_room(self) -> bool:
        """Whether one more person could sit, now or at the next deal, with nobody getting up."""
        return len(self.waiting) < len(self.open_seats)

    @property
    def leaders(self) -> list[Standing]:
        """The highest running totals, first to last."""
        return sorted(self.standings, key=lambda standing: -standing.points)[:MOST_LEADERS]

    def expects(self, person: int) -> bool:
        """Whether the person is seated, has a seat kept, is in line, or has been invited."""
        seat = self.people.get(person)
        seated = seat is not None and seat.presence is not Presence.LEFT
        return seated or person in (*self.waiting, *self.invited)

    def may_set_rules(self, person: int | None) -> bool:
        """Whether the person may choose the rules and the length: the host, or else any player."""
        return person == self.host if self.host else person in self.players_present

    def removable(self, *, playing: bool) -> list[int]:
        """Returns whom the host may take off: those in line, and between deals the players too."""
        there = self.waiting if playing else (*self.people, *self.waiting)
        return [person for person in there if self.host not in (None, person)]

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
    def offered(self) -> tuple[int, ...]:
        """Those in line who are offered a seat now."""
        return () if self.playing or self.table.closed else self.table.next_to_sit

    @property
    def active_at(self) -> float:
        """When anything last happened at the table."""
        return max(self.table.touched_at, self.current.at if self.current else 0)

    def changed(self, **fields: Any) -> "TableState":
        """Returns the state with these fields of its table set, or itself if none differs."""
        table = replace(self.table, **fields)
        return self if table == self.table else TableState(table, self.current)
