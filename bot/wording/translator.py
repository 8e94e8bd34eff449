"""The bot's words, from the Fluent files in `locales`."""

import re
from functools import cache, lru_cache
from importlib.resources import files
from typing import TYPE_CHECKING, Literal, get_args

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import FluentType

from bot.wording.text import Style, joined, styled

Language = Literal["zh", "en"]
LANGUAGES: tuple[Language, ...] = get_args(Language)

# How the Fluent files write emphasis. It does not nest.
_STYLES: dict[str, Style] = {"b": "bold", "code": "code", "a": "link"}
_EMPHASIS = re.compile(r'<(b|code|a)(?: href="(.*?)")?>(.*?)</\1>', re.DOTALL)


class _Variable(str, FluentType):
    """It chooses a variant by its value, but prints as its name, which is filled in later."""

    name: str

    def format(self, *_: object, **__: object) -> str:
        return f"\0{self.name}\0"


class Translator:
    """Words the messages of one language, and never reads a variable's value for emphasis."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        for source in files("bot.wording").joinpath("locales", language).iterdir():
            text = source.read_text(encoding="utf-8")
            self._bundle.add_resource(FluentResource(text))
            if source.name == "page.ftl":
                self._page_source = text

    def __call__(self, key: str, /, **details: str | int) -> str:
        """Returns the message with these values in it, as a `Text` if it has emphasis."""
        values: dict[str, str | int] = {}
        for name, value in details.items():
            variable = _Variable(value)
            variable.name = name
            # Only a `count` chooses a plural; any other number is shown as it is.
            values[name] = value if name == "count" and isinstance(value, int) else variable
        pattern = self._bundle.get_message(key).value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, values)
        if errors:
            raise LookupError(f"{self.language} message {key}: {errors[0]}")
        template, *rest = _EMPHASIS.split(str(text))
        parts = [_filled(template, details)]
        for tag, url, inside, after in zip(*[iter(rest)] * 4, strict=True):
            emphasised = styled(_STYLES[tag], _filled(inside, details), _filled(url or "", details))
            parts += [emphasised, _filled(after, details)]
        return joined("", parts)

    if not TYPE_CHECKING:  # the cache would hide the signature
        __call__ = lru_cache(maxsize=4096)(__call__)

    def page_templates(self) -> dict[str, str]:
        """Returns the page's own messages, with each variable left as `{name}`."""
        slots = {name: f"{{{name}}}" for name in re.findall(r"\$(\w+)", self._page_source)}
        keys = re.findall(r"^page-([\w-]+) =", self._page_source, re.MULTILINE)
        return {key: self(f"page-{key}", **slots) for key in keys}


def _filled(template: str, details: dict[str, str | int]) -> str:
    pieces = template.split("\0")
    values = (details[name] for name in pieces[1::2])
    pieces[1::2] = [value if isinstance(value, str) else str(value) for value in values]
    return joined("", pieces)


@cache
def translator(language: str) -> Translator:
    """Returns the one translator of this language."""
    return Translator(language)


def language_of(code: str | None) -> Language | None:
    """Returns our language for a tag such as `zh-hans`, if we have it."""
    wanted = (code or "").lower().partition("-")[0]
    return next((language for language in LANGUAGES if language == wanted), None)
