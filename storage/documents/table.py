"""A table: its seats, running totals and waiting list. It holds no secret."""

from dataclasses import dataclass
from enum import StrEnum, auto

from storage.documents.match import Match, Scorer
from storage.documents.settings import TableSettings

MOST_LEADERS = 15


class Presence(StrEnum):
    HERE = auto()
    AUTO = auto()  # asked for autoplay
    AWAY = auto()  # on autoplay after timing out
    LEFT = auto()
    KEPT = auto()  # the seat is offered, and they have not said yes


@dataclass(frozen=True, slots=True)
class Seat:
    player: int | None = None
    """The person who plays the seat now; None for a computer."""
    presence: Presence = Presence.HERE
    timeouts: int = 0
    blocked: bool = False

    @property
    def abandoned(self) -> bool:
        return self.presence in (Presence.AWAY, Presence.LEFT)


@dataclass(frozen=True, slots=True)
class Standing:
    """A running total at a table: a person's, or that of the computers in a seat."""

    person: int | None
    seat: int | None
    points: int


class Closing(StrEnum):
    ENDED = auto()
    EXPIRED = auto()
    EMPTIED = auto()
    COMPLETED = auto()  # its match was played to the end


@dataclass(frozen=True, slots=True)
class DailyTry:
    """Which daily deals a table is for. It is one person's, and so is no table of the group."""

    day_id: int
    group_id: int
    ends_at: float


@dataclass(frozen=True, slots=True)
class Table:
    id: int
    group_id: int | None
    rules: str
    """Of the next deal."""
    settings: TableSettings
    touched_at: float
    topic: int | None = None
    seats: tuple[Seat | None, ...] = (None,) * 5
    deals: int = 0
    standings: tuple[Standing, ...] = ()
    waiting: tuple[int, ...] = ()
    """People with a seat reserved for the next deal."""
    invited: tuple[int, ...] = ()
    """People who asked for a seat in the group, and have yet to open the private chat."""
    have_held: tuple[int, ...] = ()
    """Everyone who has seen a hand of this deal."""
    end_votes: tuple[int, ...] = ()
    paused: bool = False
    closed: Closing | None = None
    season: int | None = None
    """The one in which the latest deal began."""
    opened_by: int | None = None
    bumped: tuple[int, ...] = ()
    """People whose reserved seat was filled again before the next deal."""
    match: Match | None = None
    daily: DailyTry | None = None
    kind: str = "group"

    @property
    def is_practice(self) -> bool:
        return self.group_id is None and self.daily is None

    @property
    def is_put_aside(self) -> bool:
        """A try at the daily deals that waits for its player to come back."""
        return self.daily is not None and self.paused

    @property
    def in_match(self) -> bool:
        """From its first deal on, which fixes its rules and its length."""
        return self.match is not None and self.deals > 0

    @property
    def not_ready(self) -> list[int]:
        """Those whom a match's next deal waits for."""
        if self.match is None or not (self.deals or self.match.follows):
            return []
        present = (p for p, seat in self.people.items() if not (seat.abandoned or seat.blocked))
        return [person for person in present if person not in self.match.ready]

    def numbering(self, deal: int) -> tuple[int, int | None]:
        """A deal's number as players count it, and of how many if it is in a match."""
        if self.match is None:
            return deal, None
        return 1 + sum(each.number < deal for each in self.match.scored), self.match.length

    @property
    def people(self) -> dict[int, Seat]:
        """The seats that people play, by person."""
        return {seat.player: seat for seat in self.seats if seat and seat.player is not None}

    @property
    def players(self) -> tuple[int | None, ...]:
        """By seat; None for a computer or nobody."""
        return tuple(seat.player if seat else None for seat in self.seats)

    @property
    def named(self) -> tuple[int, ...]:
        """Everyone whom a screen about the table may name."""
        scored = (standing.person for standing in self.standings if standing.person)
        return (*self.people, *self.waiting, *self.invited, *self.bumped, *self.have_held, *scored)

    @property
    def deserted(self) -> bool:
        """Everyone who has not left has timed out. A deal that all have left is played out."""
        return {seat.presence for seat in self.people.values()} - {Presence.LEFT} == {Presence.AWAY}

    @property
    def on_hold(self) -> bool:
        """No clock runs and no computer moves."""
        return self.paused or self.deserted

    @property
    def voters(self) -> list[int]:
        """The people at the table who chose to sit, and have not left it."""
        absent = Presence.LEFT, Presence.KEPT
        return [person for person, seat in self.people.items() if seat.presence not in absent]

    @property
    def votes_to_end(self) -> tuple[int, int]:
        """Votes cast to end the deal, and votes needed."""
        return len({*self.end_votes} & {*self.voters}), len(self.voters) // 2 + 1

    @property
    def open_seats(self) -> list[int]:
        """Seats that a person could have in the next deal, in the order they are given out."""
        numbered = list(enumerate(self.seats))
        return [
            *(index for index, seat in numbered if seat is None),
            *(index for index, seat in numbered if seat and seat.player is None),
            *(index for index, seat in numbered if seat and seat.abandoned),
            *(index for index, seat in numbered if seat and seat.presence is Presence.KEPT),
        ]

    @property
    def has_room(self) -> bool:
        """Whether one more person could sit, now or at the next deal."""
        return len(self.waiting) < len(self.open_seats)

    @property
    def leaders(self) -> list[Standing]:
        """The highest running totals, first to last."""
        return sorted(self.standings, key=lambda standing: -standing.points)[:MOST_LEADERS]

    def total_of(self, person: int | None, seat: int) -> int:
        """A person's running total, or that of the computers in a seat."""
        key = Scorer.of(person, seat)
        return sum(each.points for each in self.standings if (each.person, each.seat) == key)

    def seat_of(self, person: int) -> int | None:
        for index, seat in enumerate(self.seats):
            if seat and seat.player == person:
                return index
        return None
