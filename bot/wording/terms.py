"""The game's own words for roles, places, rule sets, points and time."""

import re

from babel.dates import get_timezone_location

from bot.services.values import Group
from bot.tables import Table
from bot.wording import names
from bot.wording.translator import Translator
from engine.court import Role
from engine.rules import Rules
from engine.views import PublicView

NEARLY_OUT = 3  # cards
ROLE_MARKS = {Role.EMPEROR: "👑", Role.GUARD: "🛡", Role.SOLO: "👑🛡", Role.COMMONER: ""}


def role_name(t: Translator, rules: Rules, role: Role) -> str:
    """Names a role in the words of this game."""
    return t(f"role-{role}", game=rules.GAME)


def place_name(t: Translator, rules: Rules, place: int | None, form: str = "label") -> str:
    """Names and numbers a place, as a `label` or `in-words`; None is one that is shared."""
    if place is None:
        return t("place-shared")
    return t(f"place-{form}", number=place, name=t(f"place-{place}", game=rules.GAME))


def rules_name(t: Translator, name: str) -> str:
    """Returns the name by which players know a rule set."""
    return t(f"ruleset-{name}")


def table_title(t: Translator, table: Table, home: Group | None) -> str:
    """Returns what a table is called, after the group that is its `home` if it has one."""
    title = names.title(t, home.title if home else "")
    return t("table-title", kind=table.kind, title=title, number=table.id)


def deal_name(t: Translator, number: int, of: int | None) -> str:
    """Names a deal by its number, and by its match's length `of` if it has one."""
    return t("deal-of", number=number, of=of) if of else t("deal-number", number=number)


def length_text(t: Translator, length: int | None) -> str:
    """Names a match's length, or that there is none."""
    return t("deals", count=length) if length else t("button-length-none")


def duration(t: Translator, seconds: int | None) -> str:
    """Words a time limit in its largest whole unit, where None is no limit."""
    if seconds is None:
        return t("no-limit")
    for unit, size in (("days", 86400), ("hours", 3600), ("minutes", 60)):
        if seconds % size == 0 and seconds > 60:
            return t(unit, count=seconds // size)
    return t("seconds", count=seconds)


def zone_name(t: Translator, zone: str) -> str:
    """Names a time zone by its city, or by its offset."""
    if offset := re.fullmatch(r"Etc/GMT([+-]\d+)", zone):
        return f"UTC{-int(offset[1]):+}"
    return get_timezone_location(zone, locale=t.language, return_city=True) if "/" in zone else zone


def signed(points: int) -> str:
    """Writes points with their sign, and zero with none."""
    return f"{points:+d}".replace("-", "−") if points else "0"


def standing_text(t: Translator, view: PublicView, seat: int, form: str = "label") -> str:
    """Names the place of a seat that is out or caught."""
    place = place_name(t, view.rules, view.place_of(seat), form)
    return t("place-caught", place=place) if seat in view.caught else place


def kept_words(t: Translator, rules: Rules) -> dict[str, str]:
    """Returns the variables that name the rank kept for last, and the keeping of it."""
    rank = rules.kept.rank
    return {"kept": rank.face, "keeping": t(f"keep-name-{rank.face}")} if rank else {}
