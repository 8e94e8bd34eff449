"""A table as it is stored: its seats, totals, line and match. It holds no card."""

from dataclasses import dataclass
from enum import StrEnum, auto

from storage.documents.settings import TableSettings


class Presence(StrEnum):
    """Whether a seat's player is playing it themselves."""

    HERE = auto()
    AUTO = auto()  # asked for autoplay
    AWAY = auto()  # on autoplay after timing out
    LEFT = auto()
    KEPT = auto()  # the seat is offered, and they have not said yes


class Closing(StrEnum):
    """Why a table closed."""

    ENDED = auto()
    EXPIRED = auto()
    EMPTIED = auto()
    COMPLETED = auto()  # its match was played to the end


@dataclass(frozen=True, slots=True)
class Seat:
    """A seat that is taken: by the person who plays it now, or with no `player` by a computer."""

    player: int | None = None
    presence: Presence = Presence.HERE
    timeouts: int = 0
    blocked: bool = False
    deals_sat: int = 0  # that its player has been dealt since sitting down

    @property
    def abandoned(self) -> bool:
        """Whether its player has left, or has timed out into autoplay."""
        return self.presence in (Presence.AWAY, Presence.LEFT)


@dataclass(frozen=True, slots=True)
class Standing:
    """A running total at a table: a person's, or that of the computers in a seat."""

    person: int | None
    seat: int | None
    points: int


@dataclass(frozen=True, slots=True)
class ScoredDeal:
    """How one deal of a match went. `guard` is None for a solo."""

    number: int
    owners: tuple[int | None, ...]
    scores: tuple[int, ...]
    first_out: int | None
    swept: tuple[int, ...]
    guard: int | None
    tricks_hidden: int
    autoplayed: tuple[int, ...] = ()  # seats


@dataclass(frozen=True, slots=True)
class Match:
    """A set number of deals at one table. A void deal is not among the `scored`."""

    length: int
    scored: tuple[ScoredDeal, ...] = ()
    ready: tuple[int, ...] = ()  # people who have asked for the next deal
    follows: int | None = None  # the table of which this is a rematch


@dataclass(frozen=True, slots=True)
class DayPlayed:
    """The day, and its group, whose daily deals a table is for."""

    day_id: int
    group_id: int
    ends_at: float


@dataclass(frozen=True, slots=True)
class TableDocument:
    """Everything stored about a table but its deals. People are named by their stored ids."""

    id: int
    group_id: int | None  # whose chat shows it, and whose scores it counts in
    rules: str  # of the next deal
    settings: TableSettings
    touched_at: float
    topic: int | None = None
    seats: tuple[Seat | None, ...] = (None,) * 5
    deals: int = 0
    standings: tuple[Standing, ...] = ()
    waiting: tuple[int, ...] = ()  # the line for a seat, first to last
    rising: tuple[int, ...] = ()  # give up their seats to the line before the next deal, in order
    got_up: tuple[int, ...] = ()  # have done so since a deal last ended
    sitting_out: tuple[int, ...] = ()  # got in line too late to hold up the next deal
    booked: tuple[int, ...] = ()  # said that they would come, so their offer stands longer
    deal_called: bool = False  # the next deal starts once no offer of a seat is open
    invited: tuple[int, ...] = ()  # asked for a seat, and have yet to open the private chat
    have_held: tuple[int, ...] = ()  # have seen a hand of this deal
    autoplayed: tuple[int, ...] = ()  # seats that autoplay has moved for in this deal
    end_votes: tuple[int, ...] = ()
    paused: bool = False
    closed: Closing | None = None
    season: int | None = None  # in which the latest deal began
    opened_by: int | None = None
    match: Match | None = None
    daily: DayPlayed | None = None
    kind: str = "group"
    link_key: str = ""  # whoever knows it may sit
    removed: tuple[int, ...] = ()  # may not, until the key is renewed
