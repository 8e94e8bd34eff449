import asyncio
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from storage import schema
from storage.backup import back_up
from storage.database import open_database, read_database
from storage.errors import CommitFailed, UnusableDatabase
from storage.groups import Groups
from storage.writer import Write
from tests.support.disk import full_disk


@pytest.fixture
async def path(tmp_path):
    path = tmp_path / "a folder #1?" / "minghuang.db"
    async with open_database(path) as database:
        await database.writer.commit(*(entry(n, "x" * 500) for n in range(1200)))
    return path


def entry(position, payload=None):
    return Write("INSERT OR REPLACE INTO inbox VALUES {rows}", (position, 0, payload))


def run_sql(path, sql):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(sql).fetchall()


def overwrite(path, start, junk):
    data = path.read_bytes()
    path.write_bytes(data[:start] + junk + data[start + len(junk) :])


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda path: run_sql(path, "PRAGMA user_version = 99"), "newer"),
        (lambda path: run_sql(path, "PRAGMA application_id = 0"), "foreign"),
        (lambda path: path.write_text("notes to self\n" * 100), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:200_000]), "damaged"),
        (lambda path: overwrite(path, 4096 * 60, b"\xff" * 4096), "damaged"),
    ],
    ids=["newer", "foreign", "text", "cut short", "a bad page"],
)
async def test_a_newer_or_damaged_file_is_refused_untouched(path, spoil, reason):
    spoil(path)
    before = path.read_bytes()
    for opening in (open_database, read_database):
        with pytest.raises(UnusableDatabase, match=reason):
            async with opening(path):
                pass
    assert path.read_bytes() == before


async def test_a_migration_is_applied_whole_or_not_at_all(path, monkeypatch):
    released = schema.MIGRATIONS
    monkeypatch.setattr(schema, "MIGRATIONS", (*released, "CREATE TABLE new (a); oops;"))
    with pytest.raises(UnusableDatabase):
        async with open_database(path):
            pass
    assert run_sql(path, "PRAGMA user_version") == [(len(released),)]

    monkeypatch.setattr(schema, "MIGRATIONS", (*released, "CREATE TABLE new (a);"))
    async with open_database(path) as database:
        assert await database.reader.rows("SELECT * FROM new") == []
    assert run_sql(path, "PRAGMA user_version") == [(len(released) + 1,)]


async def test_a_bad_commit_stores_nothing_and_fails_no_other(path):
    async with open_database(path) as database:
        bad = Write("INSERT INTO inbox VALUES {rows}", (5000, None, None))
        first, second, third = await asyncio.gather(
            database.writer.commit(entry(2000)),
            database.writer.commit(entry(2001), bad),
            database.writer.commit(entry(2002)),
            return_exceptions=True,
        )
    assert (first, type(second), third) == (None, CommitFailed, None)
    assert run_sql(path, "SELECT position FROM inbox WHERE position >= 2000") == [(2000,), (2002,)]


async def test_merged_rows_keep_their_order_around_other_statements(path):
    async with open_database(path) as database:
        database.writer.note(entry(1, "first"), Write("DELETE FROM inbox", ()))
        database.writer.note(entry(2, "old"), entry(2, "new"))
    assert run_sql(path, "SELECT position, payload FROM inbox") == [(2, "new")]


async def test_a_full_disk_fails_the_commit_and_the_next_one_works(path):
    async with open_database(path) as database:
        await database.writer.commit(Write("PRAGMA max_page_count = 1", ()))
        with pytest.raises(CommitFailed, match="full"):
            await database.writer.commit(entry(2000, "x" * 100_000))
        await database.writer.commit(Write("PRAGMA max_page_count = 100000", ()))
        await database.writer.commit(entry(2001, "x" * 100_000))
    assert run_sql(path, "SELECT position FROM inbox WHERE position >= 2000") == [(2001,)]


async def test_a_backup_holds_what_a_running_bot_has_committed(path, tmp_path):
    target = tmp_path / "copy.db"
    async with open_database(path) as database:
        for position in (2000, 2001):  # the second replaces the first backup
            await database.writer.commit(entry(position))
            await back_up(path, target)
    assert run_sql(target, "SELECT count(*) FROM inbox") == [(1202,)]
    assert await schema.inspect_file(target) == len(schema.MIGRATIONS)


async def test_a_backup_overwrites_neither_the_database_nor_another_file(path, tmp_path):
    (notes := tmp_path / "notes.txt").write_text("mine")
    for target in (path, notes, tmp_path, tmp_path / "no" / "folder.db"):
        with pytest.raises(UnusableDatabase):
            await back_up(path, target)
    assert notes.read_text() == "mine"


async def test_a_write_cut_short_outside_wal_mode_is_rolled_back(path, tmp_path):
    """As when the bot is killed in its first moment on a restored backup."""
    run_sql(path, "PRAGMA journal_mode = DELETE")
    crashed = tmp_path / "crashed.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA cache_size = 1")  # so that the change reaches the file
        connection.execute("UPDATE inbox SET payload = 'half done'")
        for suffix in ("", "-journal"):
            shutil.copy(f"{path}{suffix}", f"{crashed}{suffix}")
    async with open_database(crashed) as database:
        assert await database.reader.rows("SELECT DISTINCT payload FROM inbox") == [("x" * 500,)]


async def test_a_commit_waits_for_the_disk(path):
    """Killing the process cannot show this: only a power cut loses what was not synced."""
    async with open_database(path) as database:
        full = "iif((SELECT synchronous FROM pragma_synchronous) = 2, 'synced', 'not synced')"
        await database.writer.commit(Write(f"UPDATE inbox SET payload = {full}", ()))
    assert run_sql(path, "SELECT DISTINCT payload FROM inbox") == [("synced",)]


async def test_a_group_that_cannot_be_saved_stays_as_it_was(path):
    async with open_database(path) as database:
        groups = await Groups.open(database)
        await groups.save(group := groups.new(-1))
        for unsaved in (replace(group, title="Changed"), groups.new(-2)):
            with full_disk(), pytest.raises(CommitFailed):
                await groups.save(unsaved)
        assert (groups.find(-1), groups.find(-2)) == (group, None)
