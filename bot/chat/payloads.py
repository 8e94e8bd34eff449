"""Writing a button's data from a typed value, and reading it back."""

from collections.abc import Callable, Iterator
from dataclasses import MISSING, dataclass, fields
from typing import Any, ClassVar, NamedTuple, dataclass_transform

from bot.tables import Turn

Path = tuple[int, ...]
LONGEST_NUMBER = 15  # digits


class _Field(NamedTuple):
    name: str
    read: Callable[[Iterator[str]], Any]
    write: Callable[[Any], str]
    required: bool


@dataclass_transform(frozen_default=True)
class Payload:
    """A subclass is a frozen dataclass, whose fields are written in order after its verb."""

    verb: ClassVar[str]
    _fields: ClassVar[tuple[_Field, ...]]

    def __init_subclass__(cls, verb: str = "") -> None:
        described = fields(dataclass(frozen=True)(cls))  # type: ignore[arg-type]
        cls._fields = tuple(
            _Field(field.name, *_CODECS[field.type], field.default is MISSING)
            for field in described
        )
        if verb:
            cls.verb, _KINDS[verb] = verb, cls

    @property
    def data(self) -> str:
        """The value as a button's callback data."""
        return self.written(":")

    def written(self, separator: str) -> str:
        """Returns the verb and the fields, with this separator between them."""
        values = [(field, getattr(self, field.name)) for field in self._fields]
        return separator.join([self.verb, *(f.write(v) for f, v in values if v is not None)])


def parse(data: str, separator: str) -> Payload | None:
    """Reads what `written` wrote, or returns None, since anyone can make data up."""
    verb, *arguments = data.split(separator)
    kind, unread = _KINDS.get(verb), iter(arguments)
    if kind is None:
        return None
    values = []
    try:
        for field in kind._fields:
            try:
                values.append(field.read(unread))
            except StopIteration:
                if field.required:
                    return None
    except ValueError:
        return None
    return kind(*values) if next(unread, None) is None else None


def number(text: str) -> int:
    """Reads plain digits, or raises `ValueError`."""
    if not (text.isascii() and text.isdecimal() and len(text) <= LONGEST_NUMBER):
        raise ValueError("not a number")
    return int(text)


def _path(text: str) -> Path:
    return tuple(map(number, text.split("."))) if text else ()


_KINDS: dict[str, type[Payload]] = {}
_CODECS: dict[object, tuple[Callable[[Iterator[str]], Any], Callable[[Any], str]]] = {
    str: (next, str),
    **dict.fromkeys((int, int | None), (lambda words: number(next(words)), str)),
    bool: (lambda words: bool(number(next(words))), lambda on: str(int(on))),
    Path: (lambda words: _path(next(words)), lambda path: ".".join(map(str, path))),
    Turn: (
        lambda words: Turn(*[number(next(words)) for _ in Turn._fields]),
        lambda turn: f"{turn.deal}:{turn.step}:{turn.seat}",
    ),
}
