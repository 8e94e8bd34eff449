"""What every screen about a deal needs beside its view: words for the seats."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.i18n import Translator
from bot.screens import names
from engine.court import Role
from engine.rules import Rules

ROLE_MARKS = {Role.EMPEROR: "👑", Role.GUARD: "🛡", Role.SOLO: "👑🛡", Role.COMMONER: ""}


@dataclass(frozen=True, slots=True)
class Cast:
    t: Translator
    people: Mapping[int, str]
    owners: tuple[int | None, ...] = ()

    @classmethod
    def of(
        cls, t: Translator, raw_names: Mapping[int, str], owners: tuple[int | None, ...] = ()
    ) -> "Cast":
        return cls(t, names.labels(t, raw_names), owners)

    def seat(self, index: int) -> str:
        """Named for whoever was dealt it."""
        return self.player(self.owners[index], index)

    def player(self, person: int | None, seat: int | None) -> str:
        return self.t(f"computer-{seat}") if person is None else self.people[person]

    def joined(self, labels: list[str]) -> str:
        return self.t("list-separator").join(labels)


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
