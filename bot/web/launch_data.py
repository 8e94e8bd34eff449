"""Checking the `initData` with which Telegram says who has opened the page."""

import hmac
from typing import NamedTuple
from urllib.parse import parse_qsl

from pydantic import BaseModel, Field

from bot.web.limits import LAUNCH_DATA_SECONDS

MOST_FIELDS = 32
CLOCK_SLACK_SECONDS = 3600


class Forged(Exception):
    """The launch data is malformed, or was not signed for this bot."""


class Stale(Exception):
    """The launch data is genuine, but too old or dated in the future."""

    def __init__(self, age: float) -> None:
        super().__init__(age)
        self.age = age  # in seconds


class LaunchUser(BaseModel):
    """The Telegram user who opened the page."""

    id: int = Field(gt=0, lt=2**53)
    first_name: str = ""
    last_name: str = ""
    language_code: str | None = None
    allows_write_to_pm: bool = False
    signed_in_at: float = 0

    @property
    def full_name(self) -> str:
        """The first and last names together."""
        return " ".join(filter(None, (self.first_name, self.last_name)))


class Launch(NamedTuple):
    """Who opened the page, and the parameter of the link that they followed."""

    user: LaunchUser
    start_param: str | None


def check_launch_data(raw: str, token: str, now: float) -> Launch:
    """Returns what Telegram signed, or raises `Forged` or `Stale`."""
    try:
        pairs = parse_qsl(
            raw, keep_blank_values=True, strict_parsing=True, max_num_fields=MOST_FIELDS
        )
        fields = dict(pairs)
        if len(fields) < len(pairs):
            raise Forged
        offered = fields.pop("hash").encode()
        # The values are signed as they stand: `user` would not survive being parsed and dumped.
        signed = "\n".join(f"{name}={fields[name]}" for name in sorted(fields)).encode()
        secret = hmac.digest(b"WebAppData", token.encode(), "sha256")
        if not hmac.compare_digest(offered, hmac.digest(secret, signed, "sha256").hex().encode()):
            raise Forged
        age, user = now - int(fields["auth_date"]), LaunchUser.model_validate_json(fields["user"])
    except (KeyError, ValueError):
        raise Forged from None
    if not -CLOCK_SLACK_SECONDS <= age <= LAUNCH_DATA_SECONDS:
        raise Stale(age)
    user.signed_in_at = now - age
    return Launch(user, fields.get("start_param"))
