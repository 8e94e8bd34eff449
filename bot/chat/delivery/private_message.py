"""Writing a person's newest message about a table, and noting what it then shows."""

from dataclasses import dataclass, replace

from bot.chat.api.screen import Screen
from bot.chat.delivery.context import Context
from bot.chat.delivery.job import ChatWriter
from bot.chat.delivery.live_edits import LiveEdits
from bot.services.values import HandPosting


@dataclass(slots=True)
class PrivateMessage:
    """Each write is given the `posting` that holds once it has succeeded."""

    _context: Context
    _table: int
    _person: int
    _live: LiveEdits
    posting: HandPosting

    async def send(
        self, writer: ChatWriter, screen: Screen, posting: HandPosting, *, silent: bool
    ) -> None:
        """Sends a new message, and deletes the last unless that is a result."""
        old = self.posting
        message_id = await writer.send(screen, silent=silent)
        self._live.written()
        self.save(replace(posting, message_id=message_id, digest=screen.digest))
        self._context.showing.note(writer.chat_id, message_id, screen.keyboard)
        if old.message_id and not old.result_shown:
            self.delete(writer.chat_id, old.message_id)

    async def edit(
        self, writer: ChatWriter, message_id: int, screen: Screen, posting: HandPosting
    ) -> None:
        """Makes the message show the screen, unless it is known to already."""
        if (digest := screen.digest) != posting.digest:
            self.doubt()  # if the answer is lost, what the message shows is unknown
            await writer.edit(message_id, screen)
            self._live.written()
            self.save(replace(posting, digest=digest))
        self._context.showing.note(writer.chat_id, message_id, screen.keyboard)

    def delete(self, chat_id: int, message_id: int) -> None:
        """Deletes a message of the chat, whose labels can then no longer be typed."""
        self._context.showing.note(chat_id, message_id)
        self._context.scheduler.delete(chat_id, message_id)

    def doubt(self) -> None:
        """Forgets what the message shows, so that the next edit is made whatever it is."""
        self.posting = replace(self.posting, digest=0)

    def save(self, posting: HandPosting) -> None:
        """Notes what the chat now shows."""
        self.posting = posting
        self._context.services.postings.save(self._table, posting, self._person)
