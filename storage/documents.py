"""What is stored as JSON. A field added later needs a default, so that old rows still load."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum, auto
from functools import cache
from typing import Any, Literal, TypeVar
from zoneinfo import ZoneInfo

from pydantic import TypeAdapter

from engine.players import Level

Language = Literal["zh", "en"]
Document = TypeVar("Document")
DEFAULT_RULES = "minghuang"


@dataclass(frozen=True, slots=True)
class Person:
    id: int
    telegram_id: int | None = None
    """None once erased."""
    name: str = ""
    reachable: bool = False
    language: Language | None = None
    app_language: Language | None = None
    confirm_plays: bool = False


@dataclass(frozen=True, slots=True)
class Manners:
    """How a deal is run. A table copies these when it deals, so a change waits for the next."""

    turn_seconds: int | None = 60
    lobby_seconds: int | None = 1800
    level: Level = Level.NORMAL
    auto_pass: bool = True
    hints: bool = True
    counter: bool = True
    quiet: bool = False


@dataclass(frozen=True, slots=True)
class Group:
    id: int
    chat_id: int
    former_chat_id: int | None = None
    title: str = ""
    language: Language | None = None
    time_zone: str = "Asia/Shanghai"
    season: int = 1
    rules: str = DEFAULT_RULES
    house_options: dict[str, str | bool] = field(default_factory=dict)
    manners: Manners = Manners()

    def day_at(self, moment: float) -> str:
        """The date in the group's time zone, as 2026-12-25."""
        return datetime.fromtimestamp(moment, ZoneInfo(self.time_zone)).date().isoformat()


class Presence(StrEnum):
    HERE = auto()
    AUTO = auto()  # asked for autoplay
    AWAY = auto()  # on autoplay after timing out
    LEFT = auto()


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


@dataclass(frozen=True, slots=True)
class Table:
    id: int
    group_id: int | None
    rules: str
    manners: Manners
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

    @property
    def people(self) -> dict[int, Seat]:
        """The seats that people play, by person."""
        return {seat.player: seat for seat in self.seats if seat and seat.player is not None}

    @property
    def deserted(self) -> bool:
        """Everyone who has not left has timed out. A deal that all have left is played out."""
        return {seat.presence for seat in self.people.values()} - {Presence.LEFT} == {Presence.AWAY}

    def seat_of(self, person: int) -> int | None:
        return next(
            (n for n, seat in enumerate(self.seats) if seat and seat.player == person), None
        )


class Page(StrEnum):
    LOBBY = auto()
    TRICKS = auto()
    RESULT = auto()
    CLOSING = auto()


@dataclass(frozen=True, slots=True)
class BoardPosting:
    """The group's newest message about a table, and what it shows."""

    page: Page = Page.LOBBY
    deal: int = 0
    first_trick: int = 0
    last_trick: int = 0
    events_shown: int = 0
    chat_id: int | None = None
    message_id: int | None = None
    digest: int = 0
    topic_lost: bool = False
    trick_messages: tuple[int, ...] = ()
    """Earlier messages of the deal, which quiet mode clears."""


@dataclass(frozen=True, slots=True)
class HandPosting:
    """A person's newest private message about a table, and what it shows."""

    message_id: int | None = None
    digest: int = 0
    deal: int = 0
    prompt: int | None = None
    """The step that the message asks about, if it asks."""
    result_shown: bool = False
    events_seen: int = 0
    events_shown: int = 0


def dump(document: object) -> str:
    return _adapter(type(document)).dump_json(document).decode()


def load(kind: type[Document], text: str) -> Document:
    document: Document = _adapter(kind).validate_json(text)
    return document


_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)
