"""The game's own words for roles, places, rule sets, points and time."""

from bot.wording.translator import Translator
from engine.court import Role
from engine.rules import Rules

ROLE_MARKS = {Role.EMPEROR: "👑", Role.GUARD: "🛡", Role.SOLO: "👑🛡", Role.COMMONER: ""}


def game_of(rules: Rules) -> str:
    """The locales choose each region's own terms by this."""
    return type(rules).__name__.lower()


def role_name(t: Translator, rules: Rules, role: Role) -> str:
    return t(f"role-{role}", game=game_of(rules))


def place_name(t: Translator, rules: Rules, place: int | None) -> str:
    return t(f"place-{place or 'shared'}", game=game_of(rules))


def rules_name(t: Translator, name: str) -> str:
    return t(f"ruleset-{name}")


def duration(t: Translator, seconds: int | None) -> str:
    if seconds is None:
        return t("no-limit")
    for unit, size in (("days", 86400), ("hours", 3600), ("minutes", 60)):
        if seconds % size == 0 and seconds > 60:
            return t(unit, count=seconds // size)
    return t("seconds", count=seconds)


def signed(points: int) -> str:
    return f"{points:+d}".replace("-", "−") if points else "0"
