"""Reading changes nothing, and what the bot writes is for its own user alone."""

import json
import os
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from bot.health import Heartbeat
from storage.database import open_database
from tests.cli.calling import minghuang

pytestmark = [
    pytest.mark.real_time,
    pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX modes"),
]
ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests" / "fixtures"


@pytest.fixture(autouse=True)
def _usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


@pytest.mark.parametrize("journal", ["delete", "wal"], ids=["a backup", "a stopped bot's"])
@pytest.mark.parametrize("version", [1, 4])
@pytest.mark.parametrize("command", ["export", "check", "health", "backup ../copy.db"])
async def test_a_command_that_reads_leaves_the_folder_as_it_was(
    telegram, home, capsys, monkeypatch, command, version, journal
):
    (folder := home / "data").mkdir()
    path = shutil.copy(FIXTURES / f"schema-{version}.db", folder / "old.db")
    with closing(sqlite3.connect(path)) as connection:
        connection.execute(f"PRAGMA journal_mode = {journal}")
    monkeypatch.chdir(folder)
    monkeypatch.setenv("DATABASE_PATH", "old.db")
    before = contents(folder)
    status, _ = await minghuang(capsys, *command.split())
    assert status == (command == "health")
    assert contents(folder) == before


async def test_an_older_database_is_exported_whole_beside_the_release_that_hosts_it(home, capsys):
    path = shutil.copy(FIXTURES / "schema-1.db", home / "minghuang.db")
    expected = json.loads((FIXTURES / "schema-1.json").read_text())["export"]
    with closing(sqlite3.connect(path)) as host:
        host.execute("PRAGMA journal_mode = WAL")
        status, said = await minghuang(capsys, "export")
        assert host.execute("PRAGMA user_version").fetchall() == [(1,)]
    assert status == 0
    assert [json.loads(line)["moves"] for line in said.splitlines()] == [
        record["moves"] for record in expected
    ]


async def test_nobody_else_can_open_what_the_bot_makes(home):
    path = home / "data" / "minghuang.db"
    async with open_database(path):
        Heartbeat(path).beat()
        Heartbeat(path).set_behind(True)
        made = [path.parent, *path.parent.iterdir()]
        assert len(made) == 7
        assert [each.name for each in made if each.stat().st_mode & 0o077] == []


async def test_a_database_that_was_copied_into_place_becomes_private(home):
    path = shutil.copyfile(FIXTURES / "schema-4.db", home / "minghuang.db")
    async with open_database(path):
        assert [each.name for each in home.iterdir() if each.stat().st_mode & 0o077] == []


async def test_a_backup_never_replaces_another_bots_database(home, capsys):
    shutil.copy(FIXTURES / "schema-4.db", home / "minghuang.db")
    async with open_database(home / "other.db"):
        pass
    before = contents(home)
    status, said = await minghuang(capsys, "backup", "other.db")
    assert (status, "is no backup" in said) == (1, True)
    assert contents(home) == before


async def test_check_says_when_others_can_read_the_env_file(telegram, home, capsys):
    (home / ".env").write_text(f"BOT_TOKEN={telegram.token}")
    assert "chmod 600 .env" in (await minghuang(capsys, "check"))[1]
    (home / ".env").chmod(0o600)
    assert "chmod" not in (await minghuang(capsys, "check"))[1]


@pytest.mark.parametrize(
    "page", ["README.md", "README.zh.md", "docs/hosting.md", "docs/hosting.zh.md", ".env.example"]
)
def test_each_recipe_makes_a_private_env_file(home, page):
    (recipe,) = re.findall(r"\w[\w -]* \.env\.example \.env", (ROOT / page).read_text("utf-8"))
    shutil.copyfile(ROOT / ".env.example", home / ".env.example")
    subprocess.run(recipe.split(), check=True)
    assert (home / ".env").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    "value", ["me:hunter2@api.example", "api.example/bot123456:hunter2_hunter2_hunter2"]
)
async def test_a_secret_in_a_wrong_address_is_not_shown(home, capsys, monkeypatch, value):
    monkeypatch.setenv("BOT_API_URL", f"htps://{value}")
    status, said = await minghuang(capsys, "health")
    assert (status, "BOT_API_URL" in said, "hunter2" in said) == (1, True, False)
