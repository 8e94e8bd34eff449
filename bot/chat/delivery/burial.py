"""Telling when a group's talk has buried a message, though privacy mode may hide that talk."""

import asyncio
from dataclasses import dataclass

BURIED_UNDER = 8  # messages, which about fill a phone's screen
# Fewer unheard messages, or a shorter time, say nothing about how fast a group talks.
FEWEST_UNHEARD, SHORTEST_SECONDS = 3, 30


@dataclass(slots=True)
class Burial:
    """Counts what has come under the table's newest message.

    Where ids run on one by one, a gap in them shows talk that the bot did not hear. Such talk
    is taken to go on at the same rate, until the next message sent measures it again.
    """

    _message_id: int | None
    ids_run_on: bool = False  # as in a supergroup without topics
    _heard: int = 0
    _latest_id: int = 0
    _sent_at: float = 0
    _unheard_a_second: float = 0

    @property
    def is_deep(self) -> bool:
        """Whether someone who opens the chat would have to scroll to find the message."""
        by_ids = self._latest_id - (self._message_id or 0) if self.ids_run_on else 0
        guessed = self._heard + self._unheard_a_second * self._seconds()
        return max(by_ids, guessed) >= BURIED_UNDER

    def heard(self, message_id: int) -> None:
        """Counts a message in the same chat and topic, unless it is old or already counted."""
        if self._message_id and message_id > max(self._message_id, self._latest_id):
            self._heard, self._latest_id = self._heard + 1, message_id

    def sent(self, message_id: int) -> None:
        """Starts again from a message that has just been sent."""
        unheard = message_id - (self._message_id or message_id) - 1 - self._heard
        measured = self.ids_run_on and self._sent_at and unheard >= FEWEST_UNHEARD
        self._unheard_a_second = unheard / max(SHORTEST_SECONDS, self._seconds()) if measured else 0
        self._message_id, self._heard, self._latest_id = message_id, 0, 0
        self._sent_at = asyncio.get_running_loop().time()

    def _seconds(self) -> float:
        return asyncio.get_running_loop().time() - self._sent_at
