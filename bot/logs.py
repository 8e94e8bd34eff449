"""Log lines that never hold the token."""

import logging
import re

_TOKEN = re.compile(r"\d{3,}(?::|%3A)[\w-]{20,}", re.IGNORECASE)
_PASSWORD_IN_URL = re.compile(r"(?<=://)[^/\s@]+@")


def redact(text: str, token: str = "") -> str:
    """Returns the text without this token, anything like a token, or a URL's password."""
    secret = token.partition(":")[2]
    text = _TOKEN.sub("<token>", text.replace(token, "<token>") if token else text)
    return _PASSWORD_IN_URL.sub("", text.replace(secret, "<token>") if len(secret) > 8 else text)


class RedactingFormatter(logging.Formatter):
    """A formatter that keeps secrets out of tracebacks and other libraries' messages too."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        """Returns the finished line, redacted."""
        return redact(super().format(record), self._token)


def start_logging(token: str, level: int = logging.INFO) -> None:
    """Sends the bot's log, and other libraries' warnings, to standard error without secrets."""
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(token))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(capture=True)
    for package in ("bot", "storage"):
        logging.getLogger(package).setLevel(level)
    # It would log a garbled response whole, and a response can hold a hand.
    logging.getLogger("telegram").setLevel(logging.CRITICAL)
