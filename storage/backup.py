"""A consistent copy of a database that may be in use."""

import sqlite3
from pathlib import Path
from tempfile import TemporaryDirectory

import aiosqlite

from storage.errors import UnusableDatabase
from storage.schema import connect_read_only, inspect_file


async def back_up(source: Path, target: Path) -> None:
    """The target appears whole or not at all. An older backup there is replaced."""
    if not await inspect_file(source):
        raise UnusableDatabase(f"there is no database at {source}; check DATABASE_PATH")
    if target.exists():
        if target.samefile(source):
            raise UnusableDatabase(f"{target} is the database itself; name another file")
        try:
            await inspect_file(target)
        except UnusableDatabase:
            raise UnusableDatabase(f"{target} exists and is no backup; name another file") from None
    try:
        with TemporaryDirectory(dir=target.parent) as folder:
            draft = Path(folder, target.name)
            draft.touch(mode=0o600)
            async with connect_read_only(source) as live, aiosqlite.connect(draft) as copy:
                await live.backup(copy)
                await copy.execute("PRAGMA journal_mode = DELETE")  # one file, with no -wal
            draft.replace(target)
    except OSError as error:
        raise UnusableDatabase(f"cannot write {target}: {error.strerror}") from None
    except sqlite3.Error as error:
        raise UnusableDatabase(f"cannot write {target}: {error}") from None
