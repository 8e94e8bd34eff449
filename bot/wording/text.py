"""Text whose emphasis is data beside it, so that no character in it is ever markup."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from typing import Literal

Style = Literal["bold", "italic", "underline", "code", "quote", "fold", "link", "time"]
Span = tuple[int, int, Style, str]
"""Its start, end and style, and a link's address or a Unix time. A bare tuple is the cheapest."""


class Text(str):
    """A string with spans of emphasis, each listed before those inside it.

    The functions of this module keep the spans. `+`, f-strings and `str`'s methods drop them.
    """

    __slots__ = ("spans",)
    spans: Sequence[Span]
    __hash__ = str.__hash__

    def __eq__(self, other: object) -> bool:
        return str.__eq__(self, other) is True and self.spans == spans_of(other)

    def __ne__(self, other: object) -> bool:
        return not self == other


def spans_of(text: object) -> Sequence[Span]:
    """Returns the emphasis of a `Text`, and none for anything else."""
    return text.spans if type(text) is Text else ()


def styled(style: Style, text: str, url: str = "") -> str:
    """Returns the text with this style over the whole of it."""
    return text and _with_spans(text, [(0, len(text), style, url), *spans_of(text)])


def bold(text: str) -> str:
    """Returns the text in bold."""
    return styled("bold", text)


def joined(separator: str, parts: Iterable[str | None]) -> str:
    """Joins the parts that are not empty, and keeps their emphasis."""
    kept, gap, offset = [*filter(None, parts)], len(separator), 0
    if len(kept) == 1:
        return kept[0]
    spans: list[Span] = []
    for part in kept:
        if type(part) is Text:
            for start, end, style, url in part.spans:
                spans.append((start + offset, end + offset, style, url))
        offset += len(part) + gap
    return _with_spans(separator.join(kept), spans) if spans else separator.join(kept)


def lines(*parts: str | None) -> str:
    """Puts each part that is not empty on a line of its own."""
    return joined("\n", parts)


def paragraphs(*parts: str | None) -> str:
    """Puts a blank line between the parts that are not empty."""
    return joined("\n\n", parts)


def broken_at(text: str, offsets: Sequence[int]) -> str:
    """Starts a new line at each of these ascending offsets, and keeps the emphasis."""
    pieces = [text[start:end] for start, end in zip([0, *offsets], [*offsets, None], strict=True)]
    spans = [
        (start + bisect_left(offsets, start), end + bisect_left(offsets, end), style, url)
        for start, end, style, url in spans_of(text)
    ]
    return _with_spans("\n".join(pieces), spans) if spans else "\n".join(pieces)


def _with_spans(characters: str, spans: list[Span]) -> Text:
    text = Text(characters)
    text.spans = spans
    return text
