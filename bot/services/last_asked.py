"""What each person last asked to see in the chat, so that an open card table can follow.

Some clients raise a card table that is already open, and ignore the address of the button tapped.
"""

from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from cachetools import TTLCache

from bot.services.table_links import Selection

REMEMBERED_SECONDS = 600


class ReplayOf(NamedTuple):
    """A finished deal, by its table and its number."""

    table: int
    deal: int


Destination = Selection | ReplayOf


class LastAsked:
    """Hands a destination to the person's open pages, or keeps it for the next to connect.

    A destination proves nothing: whoever follows it must still ask whether the person may.
    """

    def __init__(self, now: Callable[[], float]) -> None:
        self._kept = TTLCache[int, Destination](10_000, REMEMBERED_SECONDS, now)
        self._pages: dict[int, list[Callable[[Destination], None]]] = defaultdict(list)

    def note(self, person: int, destination: Destination) -> None:
        """Notes what the person has just asked for."""
        if person not in self._pages:
            self._kept[person] = destination
        for lead in self._pages.get(person, ()):
            lead(destination)

    def take(self, person: int) -> Destination | None:
        """Returns, once, what the person lately asked for while no page of theirs was connected."""
        return self._kept.pop(person, None)

    def follow(self, person: int, lead: Callable[[Destination], None]) -> Callable[[], None]:
        """Gives `lead` each later destination of the person's, until the result is called."""
        self._pages[person].append(lead)

        def stop() -> None:
            self._pages[person].remove(lead)
            if not self._pages[person]:
                del self._pages[person]

        return stop
