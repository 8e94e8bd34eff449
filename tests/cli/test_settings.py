import logging
import re
from pathlib import Path

import pytest

from bot.errors import HostError
from bot.logs import RedactingFormatter
from bot.settings import Settings, load_settings

TOKEN = "123456:ABC-def_ghijklmnopqrstuvwxyz"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_env_file_saved_on_windows_works(home, encoding, monkeypatch):
    monkeypatch.delenv("DEFAULT_LANGUAGE")
    lines = [
        f'BOT_TOKEN = " {TOKEN[:9]} {TOKEN[9:]} "',
        "# 备注",
        "ALLOWED_CHATS='-1, -2'",
        "MAX_TABLES=",
        "default_language = EN ",
    ]
    (home / ".env").write_bytes("\r\n".join(lines).encode(encoding))
    settings = load_settings()
    assert (settings.token, settings.allowed_chats) == (TOKEN, {-1, -2})
    assert (settings.max_tables, settings.default_language) == (5000, "en")


@pytest.mark.parametrize(
    "line",
    [
        *(
            "MAX_TABLES=many",
            "MOVE_DELAY=-1",
            "MOVE_DELAY=nan",
            "DEFAULT_LANGUAGE=fr",
            "ALLOWED_CHATS=-1,x",
        ),
        *("GROUP_WRITES_PER_MINUTE=0", "BOT_API_URL=example.com", "WEBHOOK_LISTEN=here"),
    ],
)
def test_a_wrong_value_is_named(home, line, monkeypatch):
    monkeypatch.delenv("DEFAULT_LANGUAGE")
    (home / ".env").write_text(line)
    with pytest.raises(HostError, match=line.partition("=")[0]):
        load_settings()


@pytest.mark.parametrize(
    "line", ["BOT_TOKEN=hunter2", "BOT_PROXY=ftp://me:hunter2@host:1", "WEBHOOK_SECRET=hunter2!"]
)
def test_a_wrong_secret_is_named_but_not_shown(home, line):
    (home / ".env").write_text(line)
    with pytest.raises(HostError, match=line.partition("=")[0]) as caught:
        load_settings()
    assert "hunter2" not in str(caught.value)


@pytest.mark.parametrize(
    "line",
    [
        "ALLOWED_CHATS=1001234567890",
        "ALLOWED_CHATS=-1,001,234,567,890",
        "ALLOWED_CHATS=,",
        "ALLOWED_CHATS=-1 # 2",
        "DATABASE_PATH=/x/bot.db  # note",
        "DATABASE_PATH=/x/bot.db#note",
        'DATABASE_PATH="/x/bot.db"  # see docs/hosting.md',
        "DATABASE_PATH=# note",
        'DATABASE_PATH="/x/bot.db',
        "DATABASE_PATH=$HOME/bot.db",
        "DATABASE_PATH=%APPDATA%/bot.db",
        "DATABASE_PATH=~nobody-here/bot.db",
        "DATABASE_PATH=/x/folder/",
        "DATABASE_PATH=sqlite:///bot.db",
        "DATABASE_PATH=:memory:",
        "DATABASE_PATH=C:\new\bot.db",
        "WEBHOOK_URL=https://bot.example/hook # note",
        "WEBHOOK_URL=https://bot.example/hook ; note",
        "BOT_TOKEN=123456:ABC # mine",
        "WEB_LISTEN=http://127.0.0.1:8090",
        "MAX_TABLES=5.000",
        "ALLOWED_CHAT=-1",
        "DATABASE_PAHT=/x/bot.db",
    ],
)
def test_what_cannot_be_meant_is_named_as_systemd_and_docker_pass_it(home, line, monkeypatch):
    name, _, value = line.partition("=")
    monkeypatch.delenv("DATABASE_PATH")
    monkeypatch.setenv(name, value)
    with pytest.raises(HostError, match=name):
        load_settings()


@pytest.mark.parametrize(
    "line",
    ["ALLOWED_CHATS: -1", "ALLOWED_CHATS＝-1", "ALLOWED_CHATS -1", 'ALLOWED_CHATS="-1', TOKEN],
)
def test_a_line_that_sets_nothing_is_refused_by_its_number(home, line):
    (home / ".env").write_text(f"# note\n\n{line}\nMAX_TABLES=5\n", encoding="utf-8")
    with pytest.raises(HostError, match="line 3 ") as caught:
        load_settings()
    assert line not in str(caught.value)


def test_a_path_in_another_encoding_is_refused(home, monkeypatch):
    monkeypatch.delenv("DATABASE_PATH")
    (home / ".env").write_bytes("DATABASE_PATH=数据.db".encode("gbk"))
    with pytest.raises(HostError, match=r"DATABASE_PATH.*UTF-8"):
        load_settings()


def test_a_path_that_the_locale_cannot_spell_is_refused(home):
    with pytest.raises(HostError, match="DATABASE_PATH"):
        load_settings(database_path="\ud800.db")


def test_ordinary_notes_and_other_programs_variables_are_passed_over(home, monkeypatch):
    monkeypatch.delenv("DATABASE_PATH")
    lines = [
        "# 备注",
        "export DATABASE_PATH=${HOME}/C#/my games/bot.db  # note",
        "ALLOWED_CHATS=[-1, -2]  # 两个群",
        "DATABASE_URL=x",
        "TZ",
        "COMPOSE_PROFILES=caddy",
        f"BOT_TOKEN={TOKEN}",
        "BOT_TOKEN2=spare",
    ]
    (home / ".env").write_bytes("\n".join(lines).encode("gbk"))
    settings = load_settings()
    assert settings.database_path == Path.home() / "C#/my games/bot.db"
    assert (settings.allowed_chats, settings.token) == ({-1, -2}, TOKEN)


def test_the_example_lists_every_setting_and_loads_with_all_of_them_on(home):
    example = re.sub(
        r"# (?=[A-Z_]+=)", "", (Path(__file__).parents[2] / ".env.example").read_text()
    )
    assert {name.lower() for name in re.findall(r"^(\w+)=", example, re.MULTILINE)} == {
        *Settings.model_fields
    }
    (home / ".env").write_text(example)
    assert load_settings().webhook_listen == ("127.0.0.1", 8080)


def test_the_token_is_kept_out_of_logged_tracebacks():
    error = OSError(f"http://me:hunter2@proxy/bot{TOKEN.replace(':', '%3A')}/getMe")
    record = logging.LogRecord("x", 40, "", 0, "token %s", (TOKEN,), (OSError, error, None))
    line = RedactingFormatter(TOKEN).format(record)
    assert "getMe" in line
    assert TOKEN.partition(":")[2] not in line
    assert "hunter2" not in line
