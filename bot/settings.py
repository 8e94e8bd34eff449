"""The host's settings, from the environment and `.env`."""

import codecs
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlsplit

from dotenv import dotenv_values
from platformdirs import user_data_path
from pydantic import (
    Field,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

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
Address = Annotated[tuple[str, int], NoDecode]


class _Wrong(HostError, ValueError):
    """pydantic collects only a `ValueError`."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(extra="ignore", env_ignore_empty=True, frozen=True)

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
    allowed_chats: Annotated[frozenset[int], NoDecode] = frozenset()
    max_tables: int = Field(5000, gt=0)
    move_delay: float = Field(0.6, ge=0, le=60)
    webhook_url: str | None = None
    webhook_secret: SecretStr | None = None
    webhook_listen: Address = ("127.0.0.1", 8080)
    web_url: str | None = None
    web_listen: Address = ("127.0.0.1", 8090)

    @property
    def token(self) -> str:
        if self.bot_token is None:
            raise HostError("no-token")
        return self.bot_token.get_secret_value()

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, given: dict[str, Any]) -> dict[str, Any]:
        """A value that is empty once its quotes are off is not set."""
        tidied = {k: _unquoted(v) if isinstance(v, str) else v for k, v in given.items()}
        return {name: value for name, value in tidied.items() if value != ""}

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
        if value and not re.fullmatch(r"[\w-]{1,256}", value.strip(), re.ASCII):
            raise _Wrong("should-secret")
        return value and value.strip()

    @field_validator(*_URL_SCHEMES)
    @classmethod
    def _check_url(cls, value: str | None, info: ValidationInfo) -> str | None:
        if value is None:
            return None
        schemes = _URL_SCHEMES[info.field_name or ""]
        try:
            url = urlsplit(value.strip())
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
        if (
            url.query
            or url.fragment
            or url.username
            or not re.fullmatch(r"[\w./~-]*", url.path, re.A)
        ):
            raise _Wrong("should-plain-path")
        return value

    @field_validator("database_path")
    @classmethod
    def _expand_home(cls, value: Path) -> Path:
        return Path(str(value).strip()).expanduser()

    @field_validator("default_language", mode="before")
    @classmethod
    def _lower(cls, value: str) -> str:
        return value.strip().lower()

    @field_validator("allowed_chats", mode="before")
    @classmethod
    def _split_ids(cls, value: Any) -> Any:
        return re.findall(r"[^\s,;，\[\]]+", value) if isinstance(value, str) else value

    @field_validator("webhook_listen", "web_listen", mode="before")
    @classmethod
    def _split_address(cls, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        host, _, port = value.strip().rpartition(":")
        if not (port.isdecimal() and int(port) < 2**16):
            raise _Wrong("should-address")
        return host.strip("[]") or "127.0.0.1", int(port)


def is_loopback(url: str) -> bool:
    return urlsplit(url).hostname in ("127.0.0.1", "localhost", "::1")


def load_settings(**overrides: Any) -> Settings:
    try:
        return Settings(_env_file=ENV_FILE, _env_file_encoding=_encoding(ENV_FILE), **overrides)
    except ValidationError as error:
        raise HostError("several", problems=tuple(map(_describe, error.errors()))) from None
    except UnicodeError:
        raise HostError("not-utf8", path=ENV_FILE) from None
    except OSError as error:
        raise HostError("unreadable", path=ENV_FILE, why=error.strerror) from None


def _encoding(path: Path) -> str:
    """Windows editors add a byte order mark, and PowerShell writes UTF-16."""
    start = path.read_bytes()[:2] if path.is_file() else b""
    return "utf-16" if start in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8-sig"


def _describe(problem: Any) -> HostError:
    name, context = str(problem["loc"][0]), problem.get("ctx", {})
    shown = "" if name in _NEVER_ECHOED else redact(f"={problem['input']!r}")
    why = context.get("error")
    if not isinstance(why, _Wrong):
        key = _PYDANTIC_PROBLEMS.get(problem["type"], "other")
        why = HostError(f"should-{key}", why=problem["msg"], limit=next(iter(context.values()), ""))
    return HostError("setting", setting=name.upper() + shown, why=why)


def host_language() -> str:
    """For the command line's messages, even when other settings are wrong."""
    found = {}
    with suppress(OSError, UnicodeError):
        found = dict(dotenv_values(ENV_FILE, encoding=_encoding(ENV_FILE)))
    found |= {name: value for name, value in os.environ.items() if value}
    chosen = {name.lower(): value for name, value in found.items()}.get("default_language")
    return language_of(_unquoted(chosen or "")) or Settings.model_fields["default_language"].default


def _unquoted(value: str) -> str:
    """`docker run --env-file` passes quotes on as part of a value."""
    value = value.strip()
    return value[1:-1].strip() if len(value) > 1 and value[0] + value[-1] in _QUOTES else value
