"""A consistent copy of a database that may be in use."""

import sqlite3
from pathlib import Path
from tempfile import TemporaryDirectory

import aiosqlite

from storage.errors import UnusableDatabase
from storage.schema import connect_read_only, inspect_file


async def back_up(source: Path, target: Path) -> None:
    """Copies the database to the target whole or not at all, replacing only an older backup."""
    if not await inspect_file(source):
        raise UnusableDatabase("missing", path=source)
    if target.exists() and target.samefile(source):
        raise UnusableDatabase("itself", path=target)
    if target.exists() and not await _may_replace(target):
        raise UnusableDatabase("no-backup", path=target)
    try:
        with TemporaryDirectory(dir=target.parent) as folder:
            draft = Path(folder, target.name)
            draft.touch(mode=0o600)
            async with connect_read_only(source) as live, aiosqlite.connect(draft) as copy:
                await live.backup(copy)
                await copy.execute("PRAGMA journal_mode = DELETE")  # one file, with no -wal
            draft.replace(target)
    except OSError as error:
        raise UnusableDatabase("unwritable", path=target, why=error.strerror) from None
    except sqlite3.Error as error:
        raise UnusableDatabase("unwritable", path=target, why=error) from None


async def _may_replace(target: Path) -> bool:
    """Only an empty file or a backup may go: a database that a bot has hosted is in WAL mode."""
    try:
        await inspect_file(target)
    except UnusableDatabase:
        return False
    with target.open("rb") as file:
        return file.read(20)[18:] != b"\2\2"  # the header's mark of WAL mode
