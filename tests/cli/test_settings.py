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
