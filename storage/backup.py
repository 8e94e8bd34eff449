"""Making a consistent copy of a database that may be in use, and putting one back."""

import os
import sqlite3
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

import aiosqlite

from storage.database import database_files, holding, owner_for_root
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
    async with _draft(source, target) as draft:
        draft.replace(target)


async def restore_backup(backup: Path, path: Path) -> Path | None:
    """Puts the backup in the database's place, and returns where the old one is kept, if any."""
    path = path.resolve()
    if not backup.is_file() or not await inspect_file(backup, thorough=True):
        raise UnusableDatabase("not-restorable", path=backup)
    if path.is_dir():
        raise UnusableDatabase("no-file", path=path)
    if path.exists() and backup.samefile(path):
        raise UnusableDatabase("itself", path=backup)
    *parts, lock = database_files(path)
    with holding(path):
        _hand_over(path, lock)
        async with _draft(backup, path) as draft:
            _hand_over(path, draft)
            kept = None
            if old := [*filter(Path.exists, parts)]:
                kept = Path(mkdtemp(prefix=time.strftime("replaced-%Y%m%d-%H%M-"), dir=path.parent))
                _hand_over(path, kept, *old)
                for file in old:
                    file.rename(kept / file.name)
            draft.replace(path)
    return kept and kept / path.name


def _hand_over(path: Path, *files: Path) -> None:
    """Gives the files to the owner of the database's folder, or the bot could not open root's."""
    if owner := owner_for_root(path):
        for file in files:
            os.chown(file, owner.st_uid, owner.st_gid, follow_symlinks=False)


@asynccontextmanager
async def _draft(source: Path, target: Path) -> AsyncIterator[Path]:
    """Yields a private copy of the source, on the target's disk so that it can be renamed."""
    try:
        with TemporaryDirectory(dir=target.parent) as folder:
            draft = Path(folder, target.name)
            draft.touch(mode=0o600)
            async with connect_read_only(source) as live, aiosqlite.connect(draft) as copy:
                await live.backup(copy)
                await copy.execute("PRAGMA journal_mode = DELETE")  # one file, with no -wal
            yield draft
    except OSError as error:
        raise UnusableDatabase("unwritable", path=target, why=error.strerror) from None
    except sqlite3.Error as error:
        raise UnusableDatabase("unwritable", path=target, why=error) from None


async def _may_replace(target: Path) -> bool:
    """Whether the file is empty or a backup, and not a hosted database, which is in WAL mode."""
    try:
        await inspect_file(target)
    except UnusableDatabase:
        return False
    with target.open("rb") as file:
        return file.read(20)[18:] != b"\2\2"  # the header's mark of WAL mode
