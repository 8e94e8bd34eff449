"""Opening the database: for one hosting process, or for reading beside it."""

import os
import sqlite3
import sys
from collections.abc import AsyncIterator
from contextlib import (
    AbstractContextManager,
    AsyncExitStack,
    asynccontextmanager,
    nullcontext,
    suppress,
)
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import aiosqlite
from filelock import BaseFileLock, FileLock, Timeout

from storage.errors import UnusableDatabase
from storage.schema import MIGRATIONS, connect_read_only, inspect_file, migrate
from storage.writer import Writer


@dataclass(frozen=True)
class Reader:
    """A connection that sees what has been committed, and never waits for the writer."""

    connection: aiosqlite.Connection

    async def rows(self, sql: str, *values: object) -> list[Any]:
        """Returns every row of the query."""
        return list(await self.connection.execute_fetchall(sql, values))

    async def row(self, sql: str, *values: object) -> Any:
        """Returns the query's first row, or None if it has none."""
        return next(iter(await self.rows(sql, *values)), None)

    async def last_id(self, table: str) -> int:
        """Returns the highest id in that SQL table, or 0 if it is empty."""
        return int((await self.row(f"SELECT coalesce(max(id), 0) FROM {table}"))[0])


@dataclass(frozen=True)
class Database:
    """An open database, with its one reader and its one writer."""

    reader: Reader
    writer: Writer


@asynccontextmanager
async def open_database(path: Path) -> AsyncIterator[Database]:
    """Creates or migrates the file, and holds it against a second bot until the block ends."""
    path = path.resolve()
    async with AsyncExitStack() as stack:
        try:
            stack.enter_context(holding(path))
            await _undo_cut_short_write(path)
            version = await inspect_file(path)
            path.touch(mode=0o600)
            with suppress(PermissionError):  # only its owner may
                path.chmod(path.stat().st_mode & ~0o077)  # it holds everyone's hands
            connection = await aiosqlite.connect(path, isolation_level="IMMEDIATE")
            writer = Writer(connection)
            stack.push_async_callback(writer.close)
            if version:
                await _forget_messages_if_restored(connection)
            await connection.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;"
            )
            await migrate(connection, version)
            reader = Reader(await stack.enter_async_context(connect_read_only(path)))
        except (OSError, sqlite3.Error) as error:
            raise UnusableDatabase("unopenable", path=path, why=error) from None
        yield Database(reader, writer)


def holding(path: Path) -> AbstractContextManager[object]:
    """Makes the database's folder, and keeps any other bot from it until the block ends."""
    path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    try:
        return _lock(path).acquire()
    except Timeout:
        raise UnusableDatabase("in-use", path=path) from None


def is_hosted(path: Path) -> bool:
    """Says whether a running bot holds the database, as far as this user can tell."""
    lock = _lock(path)
    try:
        with lock if Path(lock.lock_file).exists() else nullcontext():
            return False
    except OSError:  # which includes `Timeout`
        return True


def database_files(path: Path) -> list[Path]:
    """Returns the paths of the database, its logs and, last, its lock. Some may not exist."""
    return [Path(f"{path}{suffix}") for suffix in ("", "-wal", "-shm", "-journal", ".lock")]


def owner_for_root(path: Path) -> os.stat_result | None:
    """Returns the status of the database's folder if we are root, and it is another user's."""
    if sys.platform == "win32" or os.geteuid() != 0 or not path.parent.exists():
        return None
    folder = path.parent.stat()
    return folder if folder.st_uid != 0 else None


def _lock(path: Path) -> BaseFileLock:
    # Private, since anyone who can read it can hold it, and so keep the bot from starting.
    return FileLock(f"{path.resolve()}.lock", timeout=0, mode=0o600)


async def _forget_messages_if_restored(connection: aiosqlite.Connection) -> None:
    """Has each chat told afresh if the file is a backup, which alone is not in WAL mode."""
    ((mode,),) = await connection.execute_fetchall("PRAGMA journal_mode")
    if mode != "wal":
        await connection.execute(
            """UPDATE postings SET document = json_remove(
                document, '$.message_id', '$.digest', '$.prompt', '$.result_shown'
            ) WHERE json_valid(document)"""
        )
        await connection.commit()


async def _undo_cut_short_write(path: Path) -> None:
    """Rolls back, as only a writer can, the journal left by a crash on the way into WAL mode."""
    if path.is_file() and Path(f"{path}-journal").exists():
        async with aiosqlite.connect(path) as connection:
            await connection.execute_fetchall("PRAGMA schema_version")


@asynccontextmanager
async def read_database(path: Path) -> AsyncIterator[Reader]:
    """Reads the file without changing it, through a migrated private copy if it is older."""
    version = await inspect_file(path)
    if not version:
        raise UnusableDatabase("missing", path=path)
    try:
        async with AsyncExitStack() as stack:
            connection = await stack.enter_async_context(connect_read_only(path))
            if version < len(MIGRATIONS):
                # With no name, SQLite makes a temporary file that only this connection can reach.
                copy = await stack.enter_async_context(aiosqlite.connect(""))
                await connection.backup(copy)
                await migrate(copy, version)
                connection = copy
            yield Reader(connection)
    except sqlite3.Error as error:
        raise UnusableDatabase("unreadable", path=path, why=error) from None
