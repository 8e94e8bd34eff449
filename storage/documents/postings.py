"""How far each chat has been told about a table."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any

from pydantic import model_validator


class Page(StrEnum):
    """Which part of a table's story a group's message tells."""

    LOBBY = auto()
    OPENING = auto()
    TRICKS = auto()
    RESULT = auto()
    CLOSING = auto()


@dataclass(frozen=True, slots=True)
class GroupPosting:
    """The group's newest message about a table, and what it shows."""

    page: Page = Page.LOBBY
    deal: int = 0
    chat_id: int | None = None
    message_id: int | None = None
    digest: int = 0
    topic_lost: bool = False
    earlier_ids: tuple[int, ...] = ()  # the deal's last few before it, to which a reply counts
    deal_follows: int = 0  # the id of the table's last message before this deal's
    spent: tuple[int, ...] = ()  # messages that are yet to be deleted

    @model_validator(mode="before")
    @classmethod
    def _from_a_message_a_trick(cls, stored: Any) -> Any:
        """Reads the posting of a release that sent each trick apart, the opening as trick 0."""
        if isinstance(stored, dict) and "first_trick" in stored:
            if stored.get("page") == Page.TRICKS and not stored["first_trick"]:
                stored["page"] = Page.OPENING.value
            stored["spent"] = stored.get("trick_messages", [])
        return stored


@dataclass(frozen=True, slots=True)
class HandPosting:
    """A person's newest private message about a table, and what it shows."""

    message_id: int | None = None
    digest: int = 0
    deal: int = 0
    prompt: int | None = None  # the step that the message asks about, if it asks
    result_shown: bool = False
    ending_shown: bool = False  # a match's scorecard, or the day's standings
    in_line: bool = False
    offered: bool = False  # it offers a seat
    has_outlook: bool = False  # a result that also says what the next deal waits for
    events_seen: int = 0
    events_shown: int = 0
