"""Calling people to a game in private: `/notify`, and the messages about a booking."""

from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass, field

from bot.services.asker import Asker
from storage import notices, subscriptions
from storage.database import Database
from storage.notices import Notice, NoticeKind
from storage.writer import Write

HOURS_BETWEEN_NOTICES = 3


@dataclass
class Notices:
    """A notice is stored in the commit that causes it, and then handed to the chat to send."""

    _database: Database
    _now: Callable[[], float]
    _senders: list[Callable[[Notice], object]] = field(default_factory=list)

    async def resume(self, send: Callable[[Notice], object]) -> None:
        """Gives `send` each notice that is owed, and again after a restart until it is `sent`."""
        self._senders.append(send)
        self.hand_over(await notices.owed(self._database.reader))

    def sent(self, notice: Notice) -> None:
        """Notes that a notice is out, or no longer needed."""
        self._database.writer.note(notice.settle())

    async def subscribe(self, asker: Asker, group_id: int, *, wanted: bool) -> None:
        """Notes whether the asker wants a private message when the group opens a table."""
        write = subscriptions.subscribe if wanted else subscriptions.unsubscribe
        await self._database.writer.commit(write(group_id, asker.id), *asker.receipts)

    async def for_subscribers(self, group_id: int, but: Container[int | None]) -> list[Notice]:
        """Returns the notices of a new table, for those who have not had one lately."""
        since = self._now() - HOURS_BETWEEN_NOTICES * 3600
        people = await subscriptions.not_told_since(self._database.reader, group_id, since)
        return [Notice(each, group_id, NoticeKind.OPENED) for each in people if each not in but]

    def writes_for(self, owed: Iterable[Notice]) -> list[Write]:
        """Returns what stores these notices, to be committed before they are handed over."""
        writes = []
        for notice in owed:
            writes.append(notice.owe())
            if notice.kind is NoticeKind.OPENED:
                writes.append(subscriptions.note_told(notice.group_id, notice.person, self._now()))
        return writes

    def hand_over(self, owed: Iterable[Notice]) -> None:
        """Has stored notices sent."""
        for notice in owed:
            for send in self._senders:
                send(notice)
