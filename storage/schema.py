"""The schema's version: checking a file against it, and bringing an older file up to it."""

import os
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.resources import files
from pathlib import Path

import aiosqlite

from storage.errors import UnusableDatabase

APPLICATION_ID = int.from_bytes(b"MHAB")
OLDEST_SQLITE = (3, 35)
MIGRATIONS = tuple(
    script.read_text(encoding="utf-8")
    for script in sorted(files("storage").joinpath("migrations").iterdir(), key=str)
    if script.name.endswith(".sql")
)
# Past this size a check of every page would hold up a restart, so only live games are checked.
FULL_CHECK_BYTES = 200_000_000
_LIVE_TABLES = ("moves", "postings", "inbox", "groups")


@asynccontextmanager
async def connect_read_only(path: Path) -> AsyncIterator[aiosqlite.Connection]:
    """Connects so that the file is not changed, and nothing new is left beside it."""
    path = path.resolve()
    if any(Path(f"{path}{log}").exists() for log in ("-wal", "-journal")):
        how = "mode=ro"
    elif os.access(path, os.W_OK) and os.access(path.parent, os.W_OK):
        how = "mode=rw"  # SQLite makes a log even to read, and with `ro` cannot remove it
    else:
        how = "mode=ro&immutable=1"
    async with aiosqlite.connect(f"{path.as_uri()}?{how}", uri=True) as connection:
        await connection.execute("PRAGMA query_only = ON")
        yield connection


async def inspect_file(path: Path, *, thorough: bool = False) -> int:
    """Returns the file's schema version, or 0 if it has none, and raises if it is unusable."""
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise UnusableDatabase("old-sqlite", version=sqlite3.sqlite_version)
    if not path.exists():
        return 0
    if not path.is_file():
        raise UnusableDatabase("no-file", path=path)
    whole = thorough or path.stat().st_size < FULL_CHECK_BYTES
    try:
        async with connect_read_only(path) as connection:
            if not await _value(connection, "SELECT count(*) FROM sqlite_master"):
                return 0
            if await _value(connection, "PRAGMA application_id") != APPLICATION_ID:
                raise UnusableDatabase("foreign", path=path)
            version = int(await _value(connection, "PRAGMA user_version"))
            if version > len(MIGRATIONS):
                raise UnusableDatabase("newer", path=path, found=version, known=len(MIGRATIONS))
            for part in ("1",) if whole else _LIVE_TABLES:
                if await _value(connection, f"PRAGMA quick_check({part})") != "ok":
                    raise UnusableDatabase("damaged", path=path, why="quick_check")
            return version
    except sqlite3.OperationalError as error:
        raise UnusableDatabase("unreadable", path=path, why=error) from None
    except sqlite3.DatabaseError as error:
        raise UnusableDatabase("damaged", path=path, why=error) from None


async def migrate(connection: aiosqlite.Connection, version: int) -> None:
    """Brings the schema from this version to the newest, in one transaction for each step."""
    for number, script in enumerate(MIGRATIONS[version:], start=version + 1):
        await connection.executescript(
            f"BEGIN IMMEDIATE; {script}\n"
            f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number}; COMMIT;"
        )


async def _value(connection: aiosqlite.Connection, sql: str) -> str | int:
    row, *_ = await connection.execute_fetchall(sql)
    value: str | int = row[0]
    return value
