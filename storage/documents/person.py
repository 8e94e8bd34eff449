"""Someone who has used the bot."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Person:
    """A person and their own settings. `reachable` says whether the bot may write to them."""

    id: int
    telegram_id: int | None = None  # None once erased
    name: str = ""
    reachable: bool = False
    language: str | None = None
    app_language: str | None = None
    confirm_plays: bool = False
    erased_at: float | None = None
