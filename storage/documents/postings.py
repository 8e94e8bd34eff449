"""How far each chat has been told about a table."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Page(StrEnum):
    """Which part of a table's story a group's message tells."""

    LOBBY = auto()
    TRICKS = auto()
    RESULT = auto()
    CLOSING = auto()


@dataclass(frozen=True, slots=True)
class GroupPosting:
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
    trick_messages: tuple[int, ...] = ()  # earlier messages of the deal, which quiet mode clears


@dataclass(frozen=True, slots=True)
class HandPosting:
    """A person's newest private message about a table, and what it shows."""

    message_id: int | None = None
    digest: int = 0
    deal: int = 0
    prompt: int | None = None  # the step that the message asks about, if it asks
    result_shown: bool = False
    ending_shown: bool = False  # a match's scorecard, or the day's standings
    events_seen: int = 0
    events_shown: int = 0
