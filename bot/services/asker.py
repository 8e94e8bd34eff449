"""Who asks for something, and where."""

from typing import NamedTuple

from bot.tables import Reason, Refusal
from storage.documents.group import Group
from storage.documents.person import Person
from storage.writer import Receipt


class Asker(NamedTuple):
    """Whoever makes a request. Each service method takes one, and decides whether they may."""

    sender: Person | None  # None for an anonymous admin or a channel
    group: Group | None = None  # whose chat they asked in
    receipts: tuple[Receipt, ...] = ()  # committed together with the request's effect
    is_anonymous_admin: bool = False

    @property
    def person(self) -> Person:
        """The sender. Asking for it refuses a request that was made anonymously."""
        if self.sender is None:
            raise Refusal(Reason.ANONYMOUS)
        return self.sender

    @property
    def id(self) -> int:
        """The sender's stored id."""
        return self.person.id

    def is_in(self, group_id: int | None) -> bool:
        """Whether they asked in that group's own chat."""
        return self.group is not None and self.group.id == group_id
