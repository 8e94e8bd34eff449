"""The one writer. Commits that arrive together share a transaction and its wait for the disk."""

import asyncio
import logging
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

import aiosqlite

from storage.errors import CommitFailed

log = logging.getLogger(__name__)

ROWS = "{rows}"
UNHURRIED_SECONDS = 0.05
SCRUB_SECONDS = 2


class Write(NamedTuple):
    """A statement. If it has `{rows}` for its VALUES, `values` is one row of them."""

    sql: str
    values: tuple[object, ...]


@dataclass(slots=True)
class Receipt:
    """A write for adding to someone else's commit. It records whether that commit was stored."""

    write: Write
    stored: bool = False


class _Commit(NamedTuple):
    writes: Sequence[Write | Receipt]
    done: asyncio.Future[None] | None


class Writer:
    """Makes every write to the database, in the order asked for."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self._queue: list[_Commit] = []
        self._draining: asyncio.Task[None] | None = None
        self._reminder: asyncio.TimerHandle | None = None
        self._scrub_due = False
        self._scrub_timer: asyncio.TimerHandle | None = None

    def commit(self, *writes: Write | Receipt) -> asyncio.Future[None]:
        """Store all the writes or none, after those asked for earlier. Await it for the result."""
        done = asyncio.get_running_loop().create_future()
        self._queue.append(_Commit(writes, done))
        self._start()
        return done

    def note(self, *writes: Write) -> None:
        """Store what is safe to lose in a crash, with the next commit or shortly."""
        self._queue.append(_Commit(writes, None))
        if self._reminder is None:
            self._reminder = asyncio.get_running_loop().call_later(UNHURRIED_SECONDS, self._start)

    def scrub(self) -> None:
        """Empty the write-ahead log, which holds old copies of rows, once no reader needs it."""
        if self._scrub_timer is None:
            self._scrub_timer = asyncio.get_running_loop().call_later(
                SCRUB_SECONDS, self._scrub_now
            )

    def _scrub_now(self) -> None:
        self._scrub_timer, self._scrub_due = None, True
        self._start()

    async def close(self) -> None:
        """Stores what is waiting, and closes the connection."""
        self._start()
        if self._draining:
            await self._draining
        if self._scrub_timer:  # closing empties the log, or else the next start does
            self._scrub_timer.cancel()
        await self._connection.close()

    def _start(self) -> None:
        if self._reminder:
            self._reminder.cancel()
            self._reminder = None
        if self._draining is None:
            self._draining = asyncio.create_task(self._drain())

    async def _drain(self) -> None:
        try:
            while self._queue or self._scrub_due:
                batch, self._queue = self._queue, []
                scrub, self._scrub_due = self._scrub_due, False
                await self._store(batch)
                if scrub:
                    await self._empty_log()
                hurried = self._scrub_due or any(commit.done for commit in self._queue)
                if self._reminder and not hurried:
                    break
        finally:
            self._draining = None

    async def _empty_log(self) -> None:
        try:
            # Waiting here for a reader, such as a backup, would hold up every commit.
            run = self._connection.execute_fetchall
            ((patience,),) = await run("PRAGMA busy_timeout")
            await run("PRAGMA busy_timeout = 0")
            try:
                ((busy, *_),) = await run("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                await run(f"PRAGMA busy_timeout = {patience}")
        except sqlite3.Error:
            busy = True  # the disk is full, which the commits report
        if busy:
            self.scrub()

    async def _store(self, batch: list[_Commit]) -> None:
        writes = [write for commit in batch for write in commit.writes]
        try:
            for sql, rows in _merged(w.write if isinstance(w, Receipt) else w for w in writes):
                if len(rows) == 1:
                    await self._connection.execute(sql, *rows)
                else:
                    await self._connection.executemany(sql, rows)
            await self._connection.commit()
        except Exception as error:
            with suppress(sqlite3.Error):
                await self._connection.rollback()
            await self._recover(batch, error)
        else:
            for write in writes:
                if isinstance(write, Receipt):
                    write.stored = True
            for commit in batch:
                if commit.done and not commit.done.cancelled():
                    commit.done.set_result(None)

    async def _recover(self, batch: list[_Commit], error: Exception) -> None:
        if len(batch) > 1 and not isinstance(error, sqlite3.OperationalError):
            # One table's bad write must not fail the others that shared its transaction.
            for commit in batch:
                await self._store([commit])
            return
        log.error("could not write to the database: %s", error)
        for commit in batch:
            if commit.done and not commit.done.cancelled():
                commit.done.set_exception(CommitFailed(str(error)))


def _merged(writes: Iterable[Write]) -> Iterator[tuple[str, list[tuple[object, ...]]]]:
    """Gather the rows of each statement, as a statement costs a trip to another thread.

    Rows keep their order within a statement, and never pass a plain statement.
    """
    gathered: dict[str, list[tuple[object, ...]]] = {}
    for write in writes:
        if ROWS in write.sql:
            gathered.setdefault(write.sql, []).append(write.values)
        else:
            yield from _statements(gathered)
            gathered = {}
            yield write.sql, [write.values]
    yield from _statements(gathered)


def _statements(
    gathered: dict[str, list[tuple[object, ...]]],
) -> Iterator[tuple[str, list[tuple[object, ...]]]]:
    for sql, rows in gathered.items():
        yield sql.replace(ROWS, f"({','.join('?' * len(rows[0]))})"), rows
