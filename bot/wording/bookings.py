"""A booked game in words: when it is, and what is to be played."""

from datetime import datetime
from zoneinfo import ZoneInfo

from babel.dates import format_datetime

from bot.services.values import Plan
from bot.wording.terms import length_text, rules_name, zone_name
from bot.wording.text import joined, styled
from bot.wording.translator import Translator


def when_text(t: Translator, plan: Plan) -> str:
    """Words the hour so that each reader's app shows it by their own clocks."""
    return styled("time", groups_time_text(t, plan), str(int(plan.starts_at)))


def groups_time_text(t: Translator, plan: Plan) -> str:
    """Words the hour by the group's clocks, by which it is chosen."""
    moment = datetime.fromtimestamp(plan.starts_at, ZoneInfo(plan.time_zone))
    day = format_datetime(moment, t("book-day-pattern"), locale=t.language)
    return t("book-when", day=day, hour=f"{moment:%H:%M}", zone=zone_name(t, plan.time_zone))


def game_text(t: Translator, plan: Plan) -> str:
    """Names the rules and the length, and says if it is weekly."""
    weekly = t("book-weekly") if plan.weekly else None
    return joined(" · ", [rules_name(t, plan.rules), length_text(t, plan.length), weekly])
