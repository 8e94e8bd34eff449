"""The host's settings, from the environment and `.env`."""

import io
import logging
import os
import re
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlsplit

import webencodings
from dotenv import dotenv_values
from dotenv.parser import parse_stream
from platformdirs import user_data_path
from pydantic import BaseModel, Field, SecretStr, ValidationError, ValidationInfo, field_validator

from bot.errors import HostError
from bot.logs import redact
from bot.wording.translator import Language, language_of

ENV_FILE = Path(".env")
_URL_SCHEMES = {
    "bot_api_url": ("https", "http"),
    "webhook_url": ("https", "http"),
    "web_url": ("https", "http"),
    "bot_proxy": ("http", "socks5", "socks5h"),
}
_NEVER_ECHOED = ("bot_token", "bot_proxy", "webhook_secret")

_ALIKE = 0.85  # DATABASE_PAHT is a slip, but DATABASE_PASS is another program's
_QUOTES = ('""', "''", "“”", "‘’")
# systemd and `docker run --env-file` pass a note on as part of the value.
_NOTE = re.compile(r"(^|\s)#|#[^/\\]*$|\s;\s*[^\s\d-]")
_NO_FILE = re.compile(r"""^[~"'“‘]|\$[A-Za-z_{]|%\w+%|://|^:memory:$|["'”’/\\]$""")
_PYDANTIC_PROBLEMS = {
    "int_parsing": "whole",
    "float_parsing": "number",
    "finite_number": "number",
    "greater_than": "above",
    "greater_than_equal": "at-least",
    "less_than_equal": "at-most",
    "literal_error": "language",
}
Rate = Annotated[float, Field(gt=0, allow_inf_nan=False)]

logging.getLogger("dotenv").setLevel(logging.ERROR)  # a line that it cannot read is refused here


class _Wrong(HostError, ValueError):
    """A wrong value, which is also a `ValueError` because pydantic collects only those."""


class Settings(BaseModel, frozen=True):
    """The host's choices, each checked, under the lower-case names of their variables."""

    bot_token: SecretStr | None = None
    bot_api_url: str = "https://api.telegram.org"
    bot_proxy: str | None = Field(None, repr=False)
    database_path: Path = Field(
        default_factory=lambda: user_data_path("minghuang") / "minghuang.db"
    )
    default_language: Language = "zh"
    group_writes_per_minute: Rate = 19
    private_writes_per_minute: Rate = 60
    global_writes_per_second: Rate | None = None
    allowed_chats: frozenset[int] = frozenset()
    max_tables: int = Field(5000, gt=0)
    move_delay: float = Field(0.6, ge=0, le=60)
    webhook_url: str | None = None
    webhook_secret: SecretStr | None = None
    webhook_listen: tuple[str, int] = ("127.0.0.1", 8080)
    web_url: str | None = None
    web_listen: tuple[str, int] = ("127.0.0.1", 8090)

    @property
    def token(self) -> str:
        """The bot's token, without which this raises `HostError`."""
        if self.bot_token is None:
            raise HostError("no-token")
        return self.bot_token.get_secret_value()

    @field_validator("bot_token", mode="before")
    @classmethod
    def _tidy_token(cls, value: str | None) -> str | None:
        token = re.sub(r"""[\s\u200b\ufeff"']""", "", value or "")
        if token and not re.fullmatch(r"\d+:[\w-]+", token, re.ASCII):
            raise _Wrong("should-token")
        return token or None

    @field_validator("webhook_secret", mode="before")
    @classmethod
    def _check_secret(cls, value: str | None) -> str | None:
        if value and not re.fullmatch(r"[\w-]{1,256}", value, re.ASCII):
            raise _Wrong("should-secret")
        return value

    @field_validator(*_URL_SCHEMES)
    @classmethod
    def _check_url(cls, value: str | None, info: ValidationInfo) -> str | None:
        if value is None:
            return None
        schemes = _URL_SCHEMES[info.field_name or ""]
        try:
            url = urlsplit(value)
            valid = url.scheme in schemes and url.hostname and url.port != 0
        except ValueError:
            valid = False
        if not valid:
            raise _Wrong("should-url", schemes=", ".join(f"{each}://" for each in schemes))
        if info.field_name == "bot_proxy" and url.port is None:
            raise _Wrong("should-port")
        return url.geturl()

    @field_validator("web_url")
    @classmethod
    def _check_web_url(cls, value: str | None, info: ValidationInfo) -> str | None:
        if value is None:
            return None
        url = urlsplit(value)
        local = is_loopback(value) and is_loopback(info.data.get("bot_api_url", ""))
        if url.scheme != "https" and not local:
            raise _Wrong("should-https")
        plain_path = re.fullmatch(r"[\w./~-]*", url.path, re.ASCII)
        if url.query or url.fragment or url.username or not plain_path:
            raise _Wrong("should-plain-path")
        return value

    @field_validator("database_path", mode="before")
    @classmethod
    def _check_path(cls, value: str | Path) -> str:
        path = os.path.expanduser(value)  # noqa: PTH111, as `Path` would drop a last slash
        if _NO_FILE.search(path) or re.search(r"[\x00-\x1f]", path):
            raise _Wrong("should-file")
        os.fsencode(path)  # raises a `ValueError` if the locale cannot spell it
        return path

    @field_validator("max_tables", mode="before")
    @classmethod
    def _check_count(cls, value: Any) -> Any:
        if re.search(r"\.\d{3}", str(value)):  # pydantic would read 5.000 as five
            raise _Wrong("should-whole")
        return value

    @field_validator("default_language", mode="before")
    @classmethod
    def _lower(cls, value: str) -> str:
        return value.lower()

    @field_validator("allowed_chats", mode="before")
    @classmethod
    def _split_ids(cls, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        ids = re.findall(r"""[^\s,;，；、"'\[\]]+""", value)
        if not ids or not all(re.fullmatch(r"-[1-9][0-9]*", each) for each in ids):
            raise _Wrong("should-groups")
        return ids

    @field_validator("webhook_listen", "web_listen", mode="before")
    @classmethod
    def _split_address(cls, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        host, _, port = value.rpartition(":")
        if not (port.isdecimal() and int(port) < 2**16 and re.fullmatch(r"[\w.:%[\]-]*", host)):
            raise _Wrong("should-address")
        return host.strip("[]") or "127.0.0.1", int(port)

    # Last, because pydantic runs these in reverse order.
    @field_validator("*", mode="before")
    @classmethod
    def _check_text(cls, value: Any) -> Any:
        if isinstance(value, str) and _NOTE.search(value):
            raise _Wrong("should-no-note")
        if isinstance(value, str) and "\ufffd" in value:
            raise _Wrong("should-utf8")
        return value


def is_loopback(url: str) -> bool:
    """Says whether the address is on this machine."""
    return urlsplit(url).hostname in ("127.0.0.1", "localhost", "::1")


def load_settings(**overrides: Any) -> Settings:
    """Returns the host's settings, or raises a `HostError` that names each wrong one."""
    text = _env_file_text()
    for line in parse_stream(io.StringIO(text)):
        if line.error or (line.key and not re.fullmatch(r"[\w.]+", line.key, re.ASCII)):
            blank_lines = line.original.string.removesuffix(line.original.string.lstrip())
            number = line.original.line + blank_lines.count("\n")
            raise HostError("bad-line", path=ENV_FILE, number=number)
    given = _variables(text) | overrides
    for name in given.keys() - Settings.model_fields.keys():
        for meant in get_close_matches(name, Settings.model_fields, n=1, cutoff=_ALIKE):
            if meant not in given and meant[0] == name[0]:
                raise HostError("misspelt", name=name.upper(), meant=meant.upper())
    try:
        return Settings(**given)
    except ValidationError as error:
        raise HostError("several", problems=tuple(map(_describe, error.errors()))) from None


def host_language() -> str:
    """Returns the language for the command line's messages, even when other settings are wrong."""
    chosen = os.environ.get("DEFAULT_LANGUAGE")
    with suppress(HostError):
        chosen = _variables(_env_file_text()).get("default_language")
    return language_of(chosen) or Settings().default_language


def _env_file_text() -> str:
    try:
        text, _ = webencodings.decode(ENV_FILE.read_bytes(), "utf-8")
    except (FileNotFoundError, IsADirectoryError):  # a virtual environment may be called .env
        return ""
    except OSError as error:
        raise HostError("unreadable", path=ENV_FILE, why=error.strerror) from None
    return str(text).replace("\ufeff", "")  # joining files leaves their marks inside


def _variables(text: str) -> dict[str, str]:
    """Returns what is set in the text and, over that, in the environment. Empty means unset."""
    given = [*dotenv_values(stream=io.StringIO(text)).items(), *os.environ.items()]
    return {name.lower(): value for name, raw in given if (value := _unquoted(raw or ""))}


def _describe(problem: Any) -> HostError:
    name, context = str(problem["loc"][0]), problem.get("ctx", {})
    shown = "" if name in _NEVER_ECHOED else redact(f"={problem['input']!r}")
    why = context.get("error")
    if not isinstance(why, _Wrong):
        key = _PYDANTIC_PROBLEMS.get(problem["type"], "other")
        why = HostError(f"should-{key}", why=problem["msg"], limit=next(iter(context.values()), ""))
    return HostError("setting", setting=name.upper() + shown, why=why)


def _unquoted(value: str) -> str:
    """Takes off the quotes, which `docker run --env-file` passes on as part of a value."""
    value = value.strip()
    return value[1:-1].strip() if len(value) > 1 and value[0] + value[-1] in _QUOTES else value
