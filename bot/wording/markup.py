"""The HTML that messages are worded in."""

import html
import re

_TAG = re.compile(r"<[^>]*>")


def plain(markup: str) -> str:
    """For buttons, pop-ups and the like, which take no HTML."""
    return html.unescape(_TAG.sub("", markup)) if "<" in markup or "&" in markup else markup


def lines(*parts: str | None) -> str:
    return "\n".join(filter(None, parts))


def paragraphs(*parts: str | None) -> str:
    return "\n\n".join(filter(None, parts))
