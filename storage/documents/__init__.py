"""What is stored as JSON, a module a kind. A field added later needs a default."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter

Document = TypeVar("Document")


def dump(document: object) -> str:
    return _adapter(type(document)).dump_json(document).decode()


def load(kind: type[Document], text: str) -> Document:
    document: Document = _adapter(kind).validate_json(text)
    return document


_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)
