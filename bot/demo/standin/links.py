"""Deep links: t.me/bot, with an optional `start`, `startgroup` or `startapp` payload."""

import re
from typing import NamedTuple

_DEEP_LINK = re.compile(
    r"(?:https?://)?t\.me/(\w+)/?(?:\?(start|startgroup|startapp)(?:=([\w-]{0,64}))?(?:&.*)?)?",
    re.ASCII,
)


class DeepLink(NamedTuple):
    action: str | None
    payload: str


def parse_deep_link(url: str, username: str) -> DeepLink | None:
    """None unless `url` is a well-formed link to this bot."""
    link = _DEEP_LINK.fullmatch(url)
    if link is None or link[1].lower() != username.lower():
        return None
    return DeepLink(link[2], link[3] or "")
