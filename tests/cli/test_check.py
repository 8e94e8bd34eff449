"""`check` passes only if `run` and `health` would work."""

import os
import shutil
import socket
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from storage.database import open_database
from tests.cli.calling import minghuang
from tests.support.ports import free_port

pytestmark = pytest.mark.real_time
FIXTURES = Path(__file__).parents[1] / "fixtures"
BESIDE = [".lock", ".alive", ".behind", "-wal", "-shm"]


@pytest.mark.parametrize("suffix", BESIDE)
async def test_another_users_file_beside_the_database(telegram, home, capsys, monkeypatch, suffix):
    """The refusal is simulated, since tests may run as root, whom no file refuses."""
    (theirs := home / f"minghuang.db{suffix}").touch()
    access = os.access
    monkeypatch.setattr(os, "access", lambda path, mode: path != theirs and access(path, mode))
    status, said = await minghuang(capsys, "check")
    assert (status, str(theirs) in said) == (1, True)


@pytest.mark.parametrize("suffix", BESIDE)
async def test_a_folder_in_the_place_of_such_a_file(telegram, home, capsys, suffix):
    (folder := home / f"minghuang.db{suffix}").mkdir()
    status, said = await minghuang(capsys, "check")
    assert (status, str(folder) in said) == (1, True)


async def test_a_path_that_cannot_be_looked_at_is_one_line(telegram, capsys, monkeypatch):
    monkeypatch.setenv("DATABASE_PATH", "x" * 300)
    for command in ("check", "health", "export", "backup copy.db"):
        status, said = await minghuang(capsys, *command.split())
        assert (status, "too long" in said) == (1, True)


async def test_an_older_database_that_would_fail_to_migrate(telegram, home, capsys):
    path = shutil.copy(FIXTURES / "schema-1.db", home / "minghuang.db")
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("DROP TABLE results")
    status, said = await minghuang(capsys, "check")
    assert (status, "results" in said) == (1, True)


@pytest.mark.parametrize("front", ["WEBHOOK", "WEB"])
async def test_a_taken_address_unless_this_bot_has_it(telegram, home, capsys, monkeypatch, front):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setenv(f"{front}_URL", f"http://127.0.0.1:{free_port()}/")
        monkeypatch.setenv(f"{front}_LISTEN", str(taken.getsockname()[1]))
        status, said = await minghuang(capsys, "check")
        assert (status, f"cannot listen on {front}_LISTEN" in said) == (1, True)
        async with open_database(home / "minghuang.db"):
            assert "cannot listen" not in (await minghuang(capsys, "check"))[1]


async def test_health_finds_the_bot_by_any_name_of_its_database(home, capsys):
    (home / "minghuang.db").symlink_to(home / "real.db")
    (home / "real.db.alive").touch()
    assert await minghuang(capsys, "health") == (0, "healthy\n")
