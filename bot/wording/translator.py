"""The bot's words, from the Fluent files in `locales`."""

import re
from functools import cache, lru_cache
from importlib.resources import files
from typing import Literal, get_args

from fluent.runtime import FluentBundle, FluentResource

Language = Literal["zh", "en"]
LANGUAGES: tuple[Language, ...] = get_args(Language)


class Translator:
    """Messages are Telegram HTML, so any user's text must come escaped. `plain` undoes both."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        for source in files("bot.wording").joinpath("locales", language).iterdir():
            text = source.read_text(encoding="utf-8")
            self._bundle.add_resource(FluentResource(text))
            if source.name == "page.ftl":
                self._page_source = text
        self._format_cached = lru_cache(maxsize=2048)(self._format)

    def __call__(self, key: str, /, **details: str | int) -> str:
        return self._format_cached(key, **details)

    def page_templates(self) -> dict[str, str]:
        """The card table's own words, with each variable left in them as `{name}`."""
        slots = {name: f"{{{name}}}" for name in re.findall(r"\$(\w+)", self._page_source)}
        keys = re.findall(r"^page-([\w-]+) =", self._page_source, re.MULTILINE)
        return {key: self._format(f"page-{key}", **slots) for key in keys}

    def _format(self, key: str, /, **details: str | int) -> str:
        # Only a `count` chooses a plural; any other number is shown as it is.
        values = {name: value if name == "count" else str(value) for name, value in details.items()}
        pattern = self._bundle.get_message(key).value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, values)
        if errors:
            raise LookupError(f"{self.language} message {key}: {errors[0]}")
        return str(text)


@cache
def translator(language: str) -> Translator:
    return Translator(language)


def language_of(code: str | None) -> Language | None:
    """Ours for a tag such as `zh-hans`, if we have it."""
    wanted = (code or "").lower().partition("-")[0]
    return next((language for language in LANGUAGES if language == wanted), None)
