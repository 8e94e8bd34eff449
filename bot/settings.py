"""The host's settings, from the environment and `.env`."""

import io
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlsplit

import webencodings
from dotenv import dotenv_values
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

_QUOTES = ('""', "''", "“”", "‘’")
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

    @field_validator("database_path")
    @classmethod
    def _expand_home(cls, value: Path) -> Path:
        if "\ufffd" in str(value):
            raise _Wrong("should-utf8")
        return value.expanduser()

    @field_validator("default_language", mode="before")
    @classmethod
    def _lower(cls, value: str) -> str:
        return value.lower()

    @field_validator("allowed_chats", mode="before")
    @classmethod
    def _split_ids(cls, value: Any) -> Any:
        return re.findall(r"[^\s,;，\[\]]+", value) if isinstance(value, str) else value

    @field_validator("webhook_listen", "web_listen", mode="before")
    @classmethod
    def _split_address(cls, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        host, _, port = value.rpartition(":")
        if not (port.isdecimal() and int(port) < 2**16):
            raise _Wrong("should-address")
        return host.strip("[]") or "127.0.0.1", int(port)


def is_loopback(url: str) -> bool:
    """Says whether the address is on this machine."""
    return urlsplit(url).hostname in ("127.0.0.1", "localhost", "::1")


def load_settings(**overrides: Any) -> Settings:
    """Returns the host's settings, or raises a `HostError` that names each wrong one."""
    try:
        return Settings(**_variables() | overrides)
    except ValidationError as error:
        raise HostError("several", problems=tuple(map(_describe, error.errors()))) from None


def host_language() -> str:
    """Returns the language for the command line's messages, even when other settings are wrong."""
    chosen = os.environ.get("DEFAULT_LANGUAGE")
    with suppress(HostError):
        chosen = _variables().get("default_language")
    return language_of(chosen) or Settings().default_language


def _variables() -> dict[str, str]:
    """Returns what is set in `.env` and, over that, in the environment. An empty value is unset."""
    try:
        text, _ = webencodings.decode(ENV_FILE.read_bytes(), "utf-8")
    except (FileNotFoundError, IsADirectoryError):  # a virtual environment may be called .env
        text = ""
    except OSError as error:
        raise HostError("unreadable", path=ENV_FILE, why=error.strerror) from None
    given = [*dotenv_values(stream=io.StringIO(text, newline=None)).items(), *os.environ.items()]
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
