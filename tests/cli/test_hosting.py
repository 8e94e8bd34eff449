"""The host's commands, against the stand-in."""

import asyncio
import errno
import json
import re
import shutil
import signal
import socket
import sqlite3
import ssl
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from bot.cli.commands import MODULES
from bot.http import trusted_certificates
from bot.wording.translator import LANGUAGES
from tests.cli.calling import minghuang
from tests.support.ports import free_port
from tests.support.process import started

pytestmark = pytest.mark.real_time


async def test_check_passes_and_mentions_privacy_mode(telegram, capsys, home):
    status, said = await minghuang(capsys, "check")
    assert (status, "privacy" in said) == (0, False)
    telegram.privacy_mode = True
    status, said = await minghuang(capsys, "check")
    assert (status, "a bare /newgame may never arrive" in said) == (0, True)
    assert list(home.iterdir()) == []


async def test_check_says_what_to_mend_and_never_the_token(telegram, capsys, home):
    (home / "minghuang.db").write_text("not a database" * 20)
    telegram.revoke_token()
    status, said = await minghuang(capsys, "check")
    assert (status, "is damaged" in said, "does not accept BOT_TOKEN" in said) == (1, True, True)
    await telegram.go_offline()
    status, said = await minghuang(capsys, "check")
    assert (status, "set BOT_PROXY" in said, telegram.token in said) == (1, True, False)


async def relay(reader, writer):
    while data := await reader.read(65536):
        writer.write(data)
    writer.close()


@pytest.mark.parametrize("scheme", ["http", "socks5", "socks5h"])
async def test_every_call_goes_through_the_proxy(telegram, capsys, monkeypatch, scheme):
    """The bot is given a closed port for Telegram, so only the proxy's route can work."""

    async def proxy(reader, writer):
        onward_reader, onward = await asyncio.open_connection("127.0.0.1", telegram.port)
        if scheme != "http":
            for reply in (b"\x05\x00", b"\x05\x00\x00\x01" + bytes(6)):
                await reader.read(512)
                writer.write(reply)
        await asyncio.gather(relay(reader, onward), relay(onward_reader, writer))

    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setenv("BOT_API_URL", f"http://127.0.0.1:{closed.getsockname()[1]}")
        async with await asyncio.start_server(proxy, "127.0.0.1", 0) as server:
            monkeypatch.setenv(
                "BOT_PROXY", f"{scheme}://127.0.0.1:{server.sockets[0].getsockname()[1]}"
            )
            assert (await minghuang(capsys, "check"))[0] == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["run"], "BOT_TOKEN"),
        (["export"], "no database"),
        (["backup", "x.db"], "no database"),
        (["health"], "no running bot"),
        (["demo", "--port", "70000"], "--port"),
    ],
)
async def test_a_mistake_is_one_line(home, capsys, arguments, cause):
    status, said = await minghuang(capsys, *arguments)
    assert (status, said.count("\n"), cause in said) == (1, 1, True)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
async def test_a_running_bot_is_healthy_can_be_read_beside_and_stops_cleanly(
    telegram, capsys, home
):
    ann = telegram.add_person("Ann")
    answered = asyncio.Event()
    ann.chat.listen(lambda _, message: message.from_bot and answered.set())
    async with started() as bot, asyncio.timeout(60):
        ann.say(ann.chat, "/practice")
        await answered.wait()
        for arguments in (["health"], ["export"], ["backup", "copy.db"]):
            assert (await minghuang(capsys, *arguments))[0] == 0
        bot.send_signal(signal.SIGTERM)
        log = (await bot.stdout.read()).decode()
        assert await bot.wait() == 0
    assert "table 1: opened" in log
    assert not any(word in log for word in ("Traceback", "ERROR", "WARNING", telegram.token))
    assert (await minghuang(capsys, "health"))[0] == 1


async def test_a_revoked_token_ends_the_process_with_one_line(telegram):
    telegram.revoke_token()
    async with started("run") as bot, asyncio.timeout(60):
        log = (await bot.stdout.read()).decode()
        assert await bot.wait() == 1
    assert log.splitlines() == [
        "minghuang: Telegram does not accept BOT_TOKEN; get the current one from BotFather"
    ]


@pytest.mark.parametrize(
    ("arguments", "chinese"),
    [
        (["export"], "没有数据库"),
        (["check"], "ok   Telegram 有回应"),
        (["--help"], "给数据库做一份完整的备份"),
        (["arena", "--help"], "（默认：500）"),
        (["hint", "--level", "x"], "不是其中之一"),
        (["backup"], "缺少参数"),
    ],
)
async def test_the_command_line_speaks_the_hosts_language(
    telegram, capsys, monkeypatch, arguments, chinese
):
    monkeypatch.delenv("DEFAULT_LANGUAGE")
    assert chinese in (await minghuang(capsys, *arguments))[1]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("command", MODULES)
async def test_every_command_has_help(home, capsys, monkeypatch, command, language):
    monkeypatch.setenv("DEFAULT_LANGUAGE", language)
    status, said = await minghuang(capsys, command, "-h")
    assert (status, f"minghuang {command}" in said, "Sentinel" in said) == (0, True, False)


def test_replay_and_hint_load_no_server_database_or_wording(home):
    program = "import sys, bot.cli as c; c.main(['replay']); c.main(['hint']); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], input="", text=True).split()
    assert "bot.cli.records" in loaded
    assert not {"aiohttp", "asyncio", "fluent", "pydantic", "sqlite3", "telegram"} & {*loaded}


async def test_a_wrong_setting_is_named_in_the_language_that_the_same_file_chooses(
    home, capsys, monkeypatch
):
    monkeypatch.delenv("DEFAULT_LANGUAGE")
    for language, words in (("zh", "应该是整数"), ("en", "should be a whole number")):
        (home / ".env").write_text(f"MAX_TABLES=many\nDEFAULT_LANGUAGE={language}")
        assert await minghuang(capsys, "check") == (1, f"minghuang: MAX_TABLES='many' {words}\n")


async def test_check_and_health_fail_on_a_full_disk(telegram, capsys, home, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    (home / "minghuang.db.alive").touch()
    assert (await minghuang(capsys, "health"))[0] == 0
    monkeypatch.setattr("bot.health.os.fsync", full)
    for command in ("check", "health"):
        status, said = await minghuang(capsys, command)
        assert (status, "No space left" in said) == (1, True)


@pytest.mark.parametrize(
    ("url", "status"),
    [
        ("https://bot.example/hook", 0),
        ("https://bot.example:8443/hook", 0),
        ("http://127.0.0.1:8080/hook", 0),
        ("http://bot.example/hook", 1),
        ("https://bot.example:8080/hook", 1),
    ],
)
async def test_check_names_a_webhook_that_would_be_refused(
    telegram, capsys, monkeypatch, url, status
):
    monkeypatch.setenv("WEBHOOK_URL", url)
    monkeypatch.setenv("WEBHOOK_LISTEN", str(free_port()))
    found, said = await minghuang(capsys, "check")
    assert (found, "WEBHOOK_URL" in said) == (status, bool(status))


async def test_health_says_that_the_bot_is_behind_and_still_passes(home, capsys):
    for sign in ("alive", "behind"):
        (home / f"minghuang.db.{sign}").touch()
    status, said = await minghuang(capsys, "health")
    assert (status, said.startswith("behind: the bot cannot keep up")) == (0, True)


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_output_to_a_full_disk_ends_with_one_line(home):
    with Path("/dev/full").open("w") as full:
        ended = subprocess.run(
            [sys.executable, "-m", "bot", "replay"],
            input=b"{}",
            stdout=full,
            stderr=subprocess.PIPE,
            check=False,
        )
    assert (ended.returncode, ended.stderr.count(b"\n"), b"Traceback" in ended.stderr) == (
        1,
        1,
        False,
    )


def test_ctrl_c_during_the_first_imports_ends_quietly(home):
    program = """
import signal, sys
sys.addaudithook(lambda event, names: (event, *names[:1]) == ("import", "storage.errors")
    and signal.raise_signal(signal.SIGINT))
signal.signal(signal.SIGINT, signal.default_int_handler)
from bot.cli import main
sys.exit(main(["health"]))
"""
    ended = subprocess.run([sys.executable, "-c", program], capture_output=True, check=False)
    assert (ended.returncode, ended.stderr) == (130, b"")


async def test_certifi_is_trusted_where_the_system_trusts_nobody(monkeypatch, tmp_path):
    for name in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.setenv(name, str(tmp_path / "none"))
    assert trusted_certificates.__wrapped__().cert_store_stats()["x509_ca"] > 50


async def test_check_names_a_certificate_that_is_not_trusted(telegram, capsys, monkeypatch):
    def refuse(*_, **__):
        raise ssl.SSLCertVerificationError("[SSL: CERTIFICATE_VERIFY_FAILED] self-signed")

    monkeypatch.setattr("aiohttp.ClientSession.request", refuse)
    status, said = await minghuang(capsys, "check")
    assert (status, "certificate" in said, "set BOT_PROXY" in said) == (1, True, False)


@pytest.mark.skipif(sys.platform == "win32", reason="needs env")
@pytest.mark.parametrize("page", ["hosting.md", "hosting.zh.md"])
def test_the_systemd_recipe_keeps_its_database_whatever_the_environment_file_says(home, page):
    manual = (Path(__file__).parents[2] / "docs" / page).read_text("utf-8")
    *prefix, _program, _run = re.search("ExecStart=(.*)", manual)[1].split()
    folder = re.search("StateDirectory=(.*)", manual)[1]
    ended = subprocess.run(
        [*prefix, sys.executable, "-m", "bot", "health"], capture_output=True, check=False
    )
    assert f"/var/lib/{folder}/" in ended.stderr.decode()


@pytest.mark.parametrize(
    "odd", ["\u2028", "\u2029", "\x85", "\u202e", "\u2066", "\x9b", "\U000e0041"]
)
async def test_export_escapes_what_would_break_or_disguise_a_line(home, capsys, odd):
    fixture = Path(__file__).parents[1] / "fixtures" / "schema-4.db"
    with closing(sqlite3.connect(shutil.copy(fixture, home / "minghuang.db"))) as copy, copy:
        copy.execute("UPDATE people SET document = json_set(document, '$.name', ?)", [f"阿{odd}明"])
    status, said = await minghuang(capsys, "export")
    names = {player["name"] for line in said.splitlines() for player in json.loads(line)["players"]}
    assert (status, odd in said, "阿" in said, f"阿{odd}明" in names) == (0, False, True, True)


async def test_a_message_stays_one_line_whatever_it_quotes(home, capsys):
    for arguments in (["hint", "a\nb\u2028c\x1b[2J"], ["restore", "a\nb\u202e"]):
        _, said = await minghuang(capsys, *arguments)
        assert (said[:-1].isprintable(), "a\\nb" in said) == (True, True)
