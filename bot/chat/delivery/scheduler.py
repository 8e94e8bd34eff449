"""One queue for each chat with something to say, so that no chat's wait holds up another."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass, field

from telegram import Bot
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from bot.background.tasks import Tasks
from bot.chat.api import calls
from bot.chat.api.errors import ATTEMPTS, pause_after, try_a_while
from bot.chat.delivery.deletions import Deletions
from bot.chat.delivery.job import ChatJob, ChatWriter, Urgency
from bot.chat.delivery.rate_limit import OverallRateLimit
from bot.load import Load
from bot.services.values import CommitFailed
from bot.settings import Settings

log = logging.getLogger(__name__)

MOST_WAITING = 10  # replies in one chat, and likewise tidying edits
TABLE_WRITES_BEFORE_A_REPLY = 2
LONGEST_RETRY = 15
FIRST_RETRY_SHUT_OUT, LONGEST_RETRY_SHUT_OUT = 30, 900


@dataclass(slots=True)
class _ChatQueue:
    jobs: dict[Hashable, ChatJob] = field(default_factory=dict)
    failures: int = 0
    overtaken: int = 0
    shut_out: asyncio.Event | None = None
    live_write: asyncio.Timeout | None = None  # expiring it ends a live edit, or the pause after

    def next_key(self) -> Hashable:
        """Picks the most urgent job, though a busy table may not keep a reply waiting for ever."""
        key = min(self.jobs, key=lambda key: self.jobs[key].urgency)
        replies = [key for key, job in self.jobs.items() if job.urgency is Urgency.REPLY]
        if replies and self.overtaken >= TABLE_WRITES_BEFORE_A_REPLY:
            key = replies[0]
        self.overtaken = self.overtaken + 1 if replies and key != replies[0] else 0
        return key

    def put_back(self, key: Hashable, job: ChatJob) -> None:
        self.jobs = {key: job} | self.jobs


class ChatScheduler:
    """Paces each chat's writes, and retries those that fail."""

    def __init__(
        self,
        bot: Bot,
        settings: Settings,
        tasks: Tasks,
        load: Load,
        on_migrated: Callable[[int, int], Awaitable[None]],
    ) -> None:
        self._bot = bot
        self._tasks = tasks
        self._deletions = Deletions(bot, tasks, load)
        self._on_migrated = on_migrated
        self._group_gap = 60 / settings.group_writes_per_minute
        self._private_gap = 60 / settings.private_writes_per_minute
        overall = settings.global_writes_per_second
        self._rate_limit = OverallRateLimit(overall) if overall else None
        self._queues: dict[int, _ChatQueue] = {}

    def post(self, chat_id: int, key: Hashable, job: ChatJob) -> None:
        """Queues a job for the chat, in the place of any waiting one with the same key."""
        queue = self._queues.get(chat_id)
        if queue is None:
            queue = self._queues[chat_id] = _ChatQueue()
            self._tasks.spawn(self._run(chat_id, queue), f"writing to chat {chat_id}")
        if job.urgency >= Urgency.REPLY and key not in queue.jobs:
            alike = sum(other.urgency is job.urgency for other in queue.jobs.values())
            if alike >= MOST_WAITING:
                return
        queue.jobs[key] = job
        if queue.live_write and job.urgency < Urgency.LIVE:
            queue.live_write.reschedule(0)
            queue.live_write = None

    def wake(self, chat_id: int) -> None:
        """Tries again at once in a chat that had shut the bot out."""
        queue = self._queues.get(chat_id)
        if queue and queue.shut_out:
            queue.shut_out.set()

    def delete(self, chat_id: int, *message_ids: int) -> None:
        """Deletes messages, outside the chat's budget."""
        self._deletions.add(chat_id, message_ids)

    def answer(
        self, query_id: str, text: str = "", alert: bool = False, url: str | None = None
    ) -> None:
        """Shows a pop-up, which costs no budget, and whose failure undoes nothing."""
        self._tasks.spawn(
            try_a_while(calls.pop_up, self._bot, query_id, text, alert, url), "a pop-up"
        )

    async def _run(self, chat_id: int, queue: _ChatQueue) -> None:
        gap = self._group_gap if chat_id < 0 else self._private_gap
        owed = 0.0
        try:
            while queue.jobs:
                if owed and all(job.urgency > Urgency.PROMPT for job in queue.jobs.values()):
                    await asyncio.sleep(owed)
                    owed = 0
                key = queue.next_key()
                job = queue.jobs.pop(key)
                writer = ChatWriter(self._bot, self._rate_limit, chat_id, job.urgency)
                if job.urgency is Urgency.LIVE:
                    owed = await self._write_live(queue, job, writer, gap)
                    continue
                pause = await self._attempt(queue, key, job, writer)
                if writer.used or pause:
                    # Counted from the answer, so that Telegram never sees two writes closer.
                    await asyncio.sleep(max(gap + owed, pause))
                    owed = 0
        finally:
            del self._queues[chat_id]

    async def _write_live(
        self, queue: _ChatQueue, job: ChatJob, writer: ChatWriter, gap: float
    ) -> float:
        """It is not retried. Returns the pause still owed, which a prompt takes afterwards."""
        now, wait, rested_at = asyncio.get_running_loop().time, 0.0, None
        try:
            async with asyncio.timeout(None) as queue.live_write:
                await job.step(writer)
                rested_at = now() + gap
                await asyncio.sleep(gap if writer.used else 0)
        except TimeoutError:
            return max(0, rested_at - now() if rested_at else gap) if writer.used else 0
        except TelegramError as error:
            wait = pause_after(error)  # the next write that matters deals with the failure
        except Exception:
            log.exception("%s: could not be written", job.name)
        finally:
            queue.live_write = None
        await asyncio.sleep(wait)
        return 0

    async def _attempt(
        self, queue: _ChatQueue, key: Hashable, job: ChatJob, writer: ChatWriter
    ) -> float:
        """Returns the seconds to wait before this chat's next write."""
        try:
            if await job.step(writer):
                queue.put_back(key, job)
        except ChatMigrated as moved:
            with suppress(CommitFailed):  # the next write will find the move again
                await self._on_migrated(writer.chat_id, moved.new_chat_id)
            self.post(moved.new_chat_id, key, job)
        except Forbidden as error:
            log.info("%s: cannot write to the chat: %s", job.name, error)
            queue.put_back(key, job)
            await self._wait_while_shut_out(queue)
        except BadRequest:
            log.exception("%s: could not be written", job.name)
        except RetryAfter as flood:
            log.warning("%s: Telegram asked to wait %g s", job.name, pause_after(flood))
            queue.put_back(key, job)
            return pause_after(flood)
        except TelegramError as error:
            queue.failures += 1
            if queue.failures == ATTEMPTS:
                log.warning("%s: still retrying: %s", job.name, error)
            queue.put_back(key, job)
            return min(LONGEST_RETRY, 0.25 * 2.0 ** min(queue.failures, 10))
        except Exception:
            log.exception("%s: could not be written", job.name)
        else:
            if writer.used:
                queue.failures = 0
        return 0

    async def _wait_while_shut_out(self, queue: _ChatQueue) -> None:
        """Retry ever more rarely, unless woken."""
        pause = min(LONGEST_RETRY_SHUT_OUT, FIRST_RETRY_SHUT_OUT * 2 ** min(queue.failures, 10))
        queue.failures += 1
        queue.shut_out = asyncio.Event()
        with suppress(TimeoutError):
            await asyncio.wait_for(queue.shut_out.wait(), pause)
        queue.shut_out = None
