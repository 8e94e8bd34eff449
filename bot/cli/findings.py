"""The lines of a report by `minghuang check`."""

from collections.abc import AsyncIterator
from enum import StrEnum, auto


class Finding(StrEnum):
    """The first word of each line, which is the same in every language."""

    OK = auto()
    NOTE = auto()
    MEND = auto()


Findings = AsyncIterator[tuple[Finding, str]]
