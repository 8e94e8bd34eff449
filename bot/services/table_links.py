"""Addresses that open the card table. Each selects a table, and proves nothing about its bearer."""

import hmac
import re
from functools import lru_cache
from typing import NamedTuple

_SELECTOR = re.compile(r"w_([0-9]{1,15})_([0-9a-f]{20})")


class Selection(NamedTuple):
    """A table that a page asks for. It `has_key` if it came from a link that the bot made."""

    table: int
    has_key: bool = False


class TableLinks:
    """Makes and reads the card table's addresses, whose keys cannot be guessed."""

    def __init__(self, web_url: str, token: str) -> None:
        self._web_url = web_url
        self._secret = hmac.digest(b"table links", token.encode(), "sha256")

    def selector(self, table: int) -> str:
        """Returns the table's id and key, in a form fit for a `start` or `startapp` parameter."""
        return f"w_{table}_{_key(self._secret, table)}"

    def page(self, selector: str | None = None) -> str:
        """Returns the address of the page, at that table or else at the list of tables."""
        return f"{self._web_url}?table={selector}" if selector else self._web_url

    def read(self, selector: str) -> Selection | None:
        """Returns the table that a selector names, or None if the text is no selector."""
        if not (parts := _SELECTOR.fullmatch(selector)):
            return None
        table = int(parts[1])
        return Selection(table, hmac.compare_digest(selector, self.selector(table)))


@lru_cache(maxsize=4096)
def _key(secret: bytes, table: int) -> str:
    return hmac.digest(secret, b"%d" % table, "sha256").hex()[:20]
