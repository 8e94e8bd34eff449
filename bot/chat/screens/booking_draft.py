"""The pages on which a game is booked: a day, an hour, and then the whole plan to confirm."""

from dataclasses import astuple, dataclass, replace
from datetime import date, time, timedelta
from enum import StrEnum, auto
from typing import Any

from babel.dates import format_date

from bot.chat import buttons
from bot.chat.api.screen import DANGER, SUCCESS, Button, Screen
from bot.chat.screens.layout import in_rows
from bot.chat.screens.rules import rule_set_buttons
from bot.services.bookings import DAYS_AHEAD
from bot.services.values import Group, Plan
from bot.tables import USUAL_LENGTHS
from bot.wording.bookings import game_text, groups_time_text
from bot.wording.terms import length_text, rules_name, zone_name
from bot.wording.text import lines
from bot.wording.translator import Translator

NOON, MINUTES_APART = 12 * 60, 30


class DraftPage(StrEnum):
    """What a page of the draft asks."""

    DAY = auto()
    HOUR = auto()
    MORNING = auto()
    RULES = auto()
    LENGTH = auto()
    PLAN = auto()


def draft_of(plan: Plan, page: DraftPage, changes: int = 0) -> buttons.DraftBooking:
    """Returns a plan as a button carries it."""
    when = plan.day.toordinal(), 60 * plan.hour.hour + plan.hour.minute
    return buttons.DraftBooking(page, *when, plan.rules, plan.length or 0, plan.weekly, changes)


def plan_of(draft: buttons.DraftBooking, group: Group) -> Plan:
    """Returns a draft as a plan by the group's clocks, or raises `ValueError`."""
    day, hour = date.fromordinal(draft.day), time(*divmod(draft.minute, 60))
    return Plan(day, hour, group.time_zone, draft.rules, draft.length or None, draft.weekly)


@dataclass(frozen=True)
class DraftScreens:
    """Draws a draft, offering only hours that are still to come at `now`."""

    t: Translator
    group: Group
    draft: buttons.DraftBooking
    now: float

    def screen(self) -> Screen:
        """Draws the page that the draft names."""
        t, draft = self.t, self.draft
        match draft.page:
            case DraftPage.DAY:
                return self._days()
            case DraftPage.HOUR | DraftPage.MORNING:
                return self._hours(morning=draft.page == DraftPage.MORNING)
            case DraftPage.RULES:
                rows = rule_set_buttons(t, draft.rules, lambda n: self._to(DraftPage.PLAN, rules=n))
                return Screen(t("book-which-rules"), rows)
            case DraftPage.LENGTH:
                lengths = [
                    Button(length_text(t, each), self._to(DraftPage.PLAN, length=each))
                    for each in (0, *USUAL_LENGTHS)
                ]
                return Screen(t("book-how-long"), [lengths])
        return self._whole_plan()

    def _days(self) -> Screen:
        t, today = self.t, date.fromisoformat(self.group.day_at(self.now))
        days = []
        for ahead in range(DAYS_AHEAD + 1):
            day = today + timedelta(ahead)
            label = format_date(day, t("book-day-pattern"), locale=t.language)
            label = t(("book-today", "book-tomorrow")[ahead]) if ahead < 2 else label
            if self._is_ahead(day=day.toordinal(), minute=2 * NOON - MINUTES_APART):
                days.append(Button(label, self._to(DraftPage.HOUR, day=day.toordinal())))
        return Screen(t("book-which-day"), [*in_rows(days, 2), self._drop()])

    def _hours(self, *, morning: bool) -> Screen:
        t, first = self.t, 0 if morning else NOON
        hours = [
            Button(f"{minute // 60}:{minute % 60:02}", self._to(DraftPage.PLAN, minute=minute))
            for minute in range(first, first + NOON, MINUTES_APART)
            if self._is_ahead(minute=minute)
        ]
        others = [Button(t("book-other-day"), self._to(DraftPage.DAY))]
        if morning:
            others.append(Button(t("book-later"), self._to(DraftPage.HOUR)))
        elif self._is_ahead(minute=NOON - MINUTES_APART):
            others.append(Button(t("book-earlier"), self._to(DraftPage.MORNING)))
        day = format_date(date.fromordinal(self.draft.day), t("book-day-pattern"), t.language)
        asked = t("book-which-hour", day=day, zone=zone_name(t, self.group.time_zone))
        return Screen(asked, [*in_rows(hours, 4), others])

    def _whole_plan(self) -> Screen:
        t, draft, plan = self.t, self.draft, plan_of(self.draft, self.group)
        repeat = t("book-make-once" if draft.weekly else "book-make-weekly")
        confirm = t("book-save" if draft.changes else "book-confirm")
        cancel = Button(t("book-cancel"), buttons.CancelBooking(draft.changes).data, style=DANGER)
        return Screen(
            lines(t("book-draft"), groups_time_text(t, plan), game_text(t, plan)),
            [
                [
                    Button(t("book-other-time"), self._to(DraftPage.DAY)),
                    Button(repeat, self._to(DraftPage.PLAN, weekly=not draft.weekly)),
                ],
                [
                    Button(f"{rules_name(t, plan.rules)} ▾", self._to(DraftPage.RULES)),
                    Button(f"{length_text(t, plan.length)} ▾", self._to(DraftPage.LENGTH)),
                ],
                [Button(confirm, buttons.Book(*astuple(draft)).data, style=SUCCESS)],
                [*self._drop(), cancel] if draft.changes else self._drop(),
            ],
        )

    def _drop(self) -> list[Button]:
        return [Button(self.t("book-never-mind"), buttons.DropDraft().data)]

    def _to(self, page: DraftPage, **chosen: Any) -> str:
        return replace(self.draft, page=page, **chosen).data

    def _is_ahead(self, **chosen: Any) -> bool:
        return plan_of(replace(self.draft, **chosen), self.group).starts_at > self.now
