"""Whether someone is looking at a page. An open socket does not prove it: the page must say so."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from bot.services.watching import Watching
from bot.tables import Refusal

ANSWER_SECONDS = 2.5  # to say that it has shown a new turn
OWN_TURN_SECONDS = 9  # the page speaks every 4 s in its player's turn
OTHER_SECONDS = 45  # and every 20 s otherwise


class Attention:
    """Tells a table that a person is looking, for as long as their page keeps saying so."""

    def __init__(self, tables: Watching, table: int, person: int) -> None:
        self._tables = tables
        self._table = table
        self._person = person
        self._look_away: Callable[[], None] | None = None
        self._lapse: asyncio.TimerHandle | None = None

    def renew(self, seconds: float) -> None:
        """Counts the person as looking for this many seconds from now."""
        self._lapse_in(seconds)
        if self._look_away is None:
            with suppress(Refusal):  # the table has closed
                self._look_away = self._tables.look(self._table, self._person)

    def follow_turn(self, *, own: bool) -> None:
        """Gives the page a moment to confirm its `own` new turn, or longer otherwise."""
        if self._look_away:
            self._lapse_in(ANSWER_SECONDS if own else OTHER_SECONDS)

    def end(self) -> None:
        """Stops counting the person as looking."""
        look_away, self._look_away = self._look_away, None
        if self._lapse:
            self._lapse.cancel()
        if look_away:
            look_away()

    def _lapse_in(self, seconds: float) -> None:
        if self._lapse:
            self._lapse.cancel()
        self._lapse = asyncio.get_running_loop().call_later(seconds, self.end)
