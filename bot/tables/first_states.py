"""How each kind of table begins."""

from collections.abc import Sequence
from dataclasses import replace

from bot.tables import match, seating
from bot.tables.dealer import table_settings
from bot.tables.refusals import Refusal
from engine import RULE_SETS, Fault, Level
from storage.days import DEALS_A_DAY, Day
from storage.documents.group import Group
from storage.documents.match import Match
from storage.documents.table import DailyTry, Presence, Seat, Table
from storage.tables import TableState


def empty(
    table_id: int, group: Group | None, rules: str, now: float, topic: int | None = None
) -> TableState:
    if rules not in RULE_SETS:
        raise Refusal(Fault.UNKNOWN_RULES)
    group_id, settings = group.id if group else None, table_settings(group)
    kind = "group" if group else "practice"
    return TableState(Table(table_id, group_id, rules, settings, now, topic, kind=kind))


def rematch(
    table_id: int, group: Group, ended: Table, opener: int, people: Sequence[int], now: float
) -> TableState:
    """`people` keep their seats, and only the opener is ready. With none, it is a plain lobby."""
    assert ended.match is not None
    state = seating.changed(
        empty(table_id, group, ended.rules, now, ended.topic),
        seats=tuple(
            Seat(person, Presence.KEPT) if person in people else None for person in ended.players
        ),
        match=Match(ended.match.length, follows=ended.id if people else None),
        opened_by=opener,
    )
    state = seating.join(state, opener)
    return match.with_ready(state, opener)


def daily(table_id: int, group: Group, day: Day, person: int, now: float) -> TableState:
    """Nothing helps the player but the counter, and nothing varies but the pace."""
    settings = replace(
        table_settings(None),
        level=Level.NORMAL,
        hints=False,
        talk=False,
        counter=group.settings.counter,
        speed=group.settings.speed,
    )
    return seating.changed(
        seating.join(empty(table_id, None, day.rules, now), person),
        kind="daily",
        settings=settings,
        match=Match(DEALS_A_DAY),
        daily=DailyTry(day.id, group.id, day.ends_at),
    )
