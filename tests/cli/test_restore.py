import io
import os
import re
import shutil
import sqlite3
import subprocess
import sys
import textwrap
from contextlib import closing
from pathlib import Path

import pytest

from storage import inbox
from storage.database import open_database, read_database
from tests.cli.calling import minghuang

pytestmark = pytest.mark.real_time
ROOT = Path(__file__).parents[2]
SERVICE_USER = 61234


async def store(path, *payloads):
    async with open_database(path) as database:
        for payload in payloads:
            await inbox.Inbox(database).save(inbox.InboxEntry(len(payload), 0, payload))


async def stored(path):
    async with read_database(path) as reader:
        return [payload for (payload,) in await reader.rows("SELECT payload FROM inbox")]


@pytest.fixture
async def live(home, capsys, monkeypatch):
    """A database that has moved on since `copy.db` was made of it."""
    monkeypatch.setenv("DATABASE_PATH", str(path := home / "data" / "minghuang.db"))
    await store(path, "old")
    assert (await minghuang(capsys, "backup", "copy.db"))[0] == 0
    await store(path, "newer")
    return path


async def test_the_backup_is_put_in_place_and_what_it_replaces_can_be_put_back(live, home, capsys):
    backup = (home / "copy.db").read_bytes()
    status, said = await minghuang(capsys, "restore", "copy.db")
    (kept,) = live.parent.glob("replaced-*/minghuang.db")
    assert (status, str(kept) in said, await stored(live)) == (0, True, ["old"])
    assert (home / "copy.db").read_bytes() == backup
    assert (await minghuang(capsys, "restore", str(kept)))[0] == 0
    assert await stored(live) == ["old", "newer"]
    assert len([*live.parent.glob("replaced-*")]) == 2


async def test_a_crashed_bots_log_is_kept_with_its_database_and_not_applied(live, home, capsys):
    with closing(sqlite3.connect(live)) as crashing:
        crashing.execute("UPDATE inbox SET payload = 'only in the log'")
        crashing.commit()
        shutil.copytree(live.parent, home / "crashed")
    shutil.copytree(home / "crashed", live.parent, dirs_exist_ok=True)
    assert (await minghuang(capsys, "restore", "copy.db"))[0] == 0
    (kept,) = live.parent.glob("replaced-*/minghuang.db")
    assert (await stored(live), await stored(kept)) == (["old"], ["only in the log"] * 2)


async def test_a_damaged_database_is_replaced_and_kept(live, capsys):
    live.write_text("damaged" * 100)
    assert (await minghuang(capsys, "restore", "copy.db"))[0] == 0
    assert [f.read_text() for f in live.parent.glob("replaced-*/*")] == ["damaged" * 100]


async def test_it_is_refused_while_a_bot_runs(live, capsys):
    async with open_database(live):
        status, said = await minghuang(capsys, "restore", "copy.db")
    assert (status, "stop the bot" in said, await stored(live)) == (1, True, ["old", "newer"])


@pytest.mark.parametrize("name", ["absent.db", "empty", "notes", "cut", "data/minghuang.db", "."])
async def test_what_is_no_backup_is_refused_and_changes_nothing(live, home, capsys, name):
    (home / "empty").touch()
    (home / "notes").write_text("notes to self\n" * 100)
    (home / "cut").write_bytes((home / "copy.db").read_bytes()[:20_000])
    before = {file: file.read_bytes() for file in live.parent.iterdir()}
    status, said = await minghuang(capsys, "restore", name)
    assert (status, said.count("\n"), name in said, "DATABASE_PATH" in said) == (1, 1, True, False)
    assert {file: file.read_bytes() for file in live.parent.iterdir()} == before


async def test_a_folder_named_as_the_database_is_left_alone(live, capsys, monkeypatch):
    monkeypatch.setenv("DATABASE_PATH", str(live.parent))
    status, said = await minghuang(capsys, "restore", "copy.db")
    assert (status, "is not a file" in said, await stored(live)) == (1, True, ["old", "newer"])


async def test_a_new_machine_is_restored_from_standard_input(live, home, capsys, monkeypatch):
    shutil.rmtree(live.parent)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO((home / "copy.db").read_bytes())))
    assert (await minghuang(capsys, "restore", "-"))[0] == 0
    assert await stored(live) == ["old"]
    assert {file.name for file in live.parent.iterdir()} <= {live.name, f"{live.name}.lock"}


@pytest.mark.skipif(sys.platform == "win32" or os.geteuid() != 0, reason="needs root")
async def test_root_leaves_every_file_to_the_user_whose_folder_it_is(telegram, live, capsys):
    """As under systemd's DynamicUser, where the user has no name while the service is stopped."""
    os.chown(live.parent, SERVICE_USER, SERVICE_USER)
    status, said = await minghuang(capsys, "check")
    assert (status, f"chown {SERVICE_USER}" in said) == (1, True)
    assert (await minghuang(capsys, "restore", "copy.db"))[0] == 0
    found = {(file.stat().st_uid, file.stat().st_mode & 0o077) for file in live.parent.rglob("*")}
    assert found == {(SERVICE_USER, 0)}
    assert (await minghuang(capsys, "check"))[0] == 0


@pytest.mark.skipif(sys.platform == "win32", reason="needs sh")
def test_caddy_takes_the_place_of_its_shell_and_so_gets_the_signal_to_stop(home):
    block = re.search(r"- \|\n((?: {8}.*\n)+)", (ROOT / "compose.yaml").read_text())[1]
    (home / "caddy").write_text("echo $$\ncat\n")
    script = textwrap.dedent(block).replace("$$", "$").replace("caddy run", "sh caddy run")
    environment = os.environ | {"WEB_URL": "https://cards.example/table/"}
    with subprocess.Popen(["sh", "-c", script], stdout=subprocess.PIPE, env=environment) as shell:
        assert shell.stdout.read().decode().split()[:2] == [str(shell.pid), "cards.example"]
