"""Refusals, in the Bot API's own shape."""

from typing import Any

Json = dict[str, Any]


class ApiError(Exception):
    """Telegram refuses a call with this HTTP status and description."""

    def __init__(self, status: int, description: str, **parameters: int) -> None:
        super().__init__(description)
        self.status = status
        self.description = description
        self.parameters = parameters

    def to_json(self) -> Json:
        """Return the body of the HTTP response that carries the refusal."""
        body = {"ok": False, "error_code": self.status, "description": self.description}
        return body | {"parameters": self.parameters} if self.parameters else body


class BadRequest(ApiError):
    """A 400 says that the call itself is wrong, so that trying again will not help."""

    def __init__(self, reason: str, **parameters: int) -> None:
        super().__init__(400, f"Bad Request: {reason}", **parameters)


class TooManyRequests(ApiError):
    """A 429 tells the bot to wait `retry_after` seconds before it tries again."""

    def __init__(self, retry_after: int) -> None:
        description = f"Too Many Requests: retry after {retry_after}"
        super().__init__(429, description, retry_after=retry_after)
        self.retry_after = retry_after
