"""What is stored as JSON, a module a kind. A field added later needs a default."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter

Document = TypeVar("Document")


def dump(document: object) -> str:
    """Writes a dataclass as JSON."""
    return _adapter(type(document)).dump_json(document).decode()


def load(kind: type[Document], text: str) -> Document:
    """Reads JSON as that kind of dataclass, or raises `ValueError`."""
    document: Document = _adapter(kind).validate_json(text)
    return document


_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)
