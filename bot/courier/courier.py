"""One lane for each chat with something to say, so that no chat's wait holds up another."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass, field

from bot.botapi.client import Api
from bot.botapi.failures import Failure, Flood, Migrated, Transient, Unreachable
from bot.courier.errand import Errand, Pen, Urgency
from bot.courier.gate import Gate
from bot.settings import Settings
from bot.tasks import Tasks
from storage.errors import CommitFailed

log = logging.getLogger(__name__)

MOST_WAITING = 10  # replies in one chat, and likewise tidying edits
TABLE_WRITES_BEFORE_A_REPLY = 2
LONGEST_RETRY = 15
FIRST_KNOCK, LONGEST_KNOCK = 30, 900
ATTEMPTS = 4


@dataclass(slots=True)
class _Lane:
    errands: dict[Hashable, Errand] = field(default_factory=dict)
    failures: int = 0
    overtaken: int = 0
    shut_out: asyncio.Event | None = None

    def next_key(self) -> Hashable:
        """The most urgent, but a busy table does not keep a reply waiting for ever."""
        key = min(self.errands, key=lambda key: self.errands[key].urgency)
        replies = [key for key, errand in self.errands.items() if errand.urgency is Urgency.REPLY]
        if replies and self.overtaken >= TABLE_WRITES_BEFORE_A_REPLY:
            key = replies[0]
        self.overtaken = self.overtaken + 1 if replies and key != replies[0] else 0
        return key

    def put_back(self, key: Hashable, errand: Errand) -> None:
        self.errands = {key: errand} | self.errands


class Courier:
    def __init__(
        self,
        api: Api,
        settings: Settings,
        tasks: Tasks,
        on_migrated: Callable[[int, int], Awaitable[None]],
    ) -> None:
        self._api = api
        self._tasks = tasks
        self._on_migrated = on_migrated
        self._group_gap = 60 / settings.group_writes_per_minute
        self._private_gap = 60 / settings.private_writes_per_minute
        overall = settings.global_writes_per_second
        self._gate = Gate(overall) if overall else None
        self._lanes: dict[int, _Lane] = {}

    def post(self, chat_id: int, key: Hashable, errand: Errand) -> None:
        """An errand replaces a waiting one with the same key."""
        lane = self._lanes.get(chat_id)
        if lane is None:
            lane = self._lanes[chat_id] = _Lane()
            self._tasks.spawn(self._run(chat_id, lane), f"writing to chat {chat_id}")
        if errand.urgency >= Urgency.REPLY and key not in lane.errands:
            alike = sum(other.urgency is errand.urgency for other in lane.errands.values())
            if alike >= MOST_WAITING:
                return
        lane.errands[key] = errand

    def wake(self, chat_id: int) -> None:
        """The chat may be open to us again."""
        lane = self._lanes.get(chat_id)
        if lane and lane.shut_out:
            lane.shut_out.set()

    def delete(self, chat_id: int, *message_ids: int) -> None:
        async def one_by_one() -> None:
            for message_id in message_ids:
                await _try_a_while(self._api.delete, chat_id, message_id)

        self._tasks.spawn(one_by_one(), f"deleting in chat {chat_id}")

    def answer(
        self, query_id: str, text: str = "", alert: bool = False, url: str | None = None
    ) -> None:
        """A pop-up costs no budget, and its failure undoes nothing."""
        self._tasks.spawn(_try_a_while(self._api.answer, query_id, text, alert, url), "a pop-up")

    async def _run(self, chat_id: int, lane: _Lane) -> None:
        gap = self._group_gap if chat_id < 0 else self._private_gap
        try:
            while lane.errands:
                key = lane.next_key()
                errand = lane.errands.pop(key)
                pen = Pen(self._api, self._gate, chat_id, errand.urgency)
                pause = await self._attempt(lane, key, errand, pen)
                if pen.used or pause:
                    # Counted from the answer, so that Telegram never sees two writes closer.
                    await asyncio.sleep(max(gap, pause))
        finally:
            del self._lanes[chat_id]

    async def _attempt(self, lane: _Lane, key: Hashable, errand: Errand, pen: Pen) -> float:
        """Returns the seconds to wait before this chat's next write."""
        try:
            if await errand.step(pen):
                lane.put_back(key, errand)
        except Flood as flood:
            log.warning("%s: Telegram %s", errand.name, flood)
            lane.put_back(key, errand)
            return flood.seconds
        except Transient as failure:
            lane.failures += 1
            if lane.failures == ATTEMPTS:
                log.warning("%s: still retrying: %s", errand.name, failure)
            lane.put_back(key, errand)
            return min(LONGEST_RETRY, 0.25 * 2.0 ** min(lane.failures, 10))
        except Migrated as moved:
            with suppress(CommitFailed):  # the next write will find the move again
                await self._on_migrated(pen.chat_id, moved.chat_id)
            self.post(moved.chat_id, key, errand)
        except Unreachable as failure:
            log.info("%s: cannot write to the chat: %s", errand.name, failure)
            lane.put_back(key, errand)
            await self._wait_outside(lane)
        except Exception:
            log.exception("%s: could not be written", errand.name)
        else:
            if pen.used:
                lane.failures = 0
        return 0

    async def _wait_outside(self, lane: _Lane) -> None:
        """Knock ever more rarely, unless woken."""
        pause = min(LONGEST_KNOCK, FIRST_KNOCK * 2 ** min(lane.failures, 10))
        lane.failures += 1
        lane.shut_out = asyncio.Event()
        with suppress(TimeoutError):
            await asyncio.wait_for(lane.shut_out.wait(), pause)
        lane.shut_out = None


async def _try_a_while(call: Callable[..., Awaitable[None]], *arguments: object) -> None:
    for attempt in range(ATTEMPTS):
        try:
            return await call(*arguments)
        except Transient as failure:
            await asyncio.sleep(
                failure.seconds if isinstance(failure, Flood) else 0.25 * 4**attempt
            )
        except Failure:
            return None
    return None
