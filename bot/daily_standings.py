"""The standings of a group's daily deals: the day's, the week's, and the streaks."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta

from bot.wording import names
from bot.wording.boards import Board, Row, Section, rank_text
from bot.wording.roster import Roster
from bot.wording.terms import rules_name, signed
from storage.days import DEALS_A_DAY, Day, Entry, Stage
from storage.documents.group import Group
from storage.documents.match import rank_among

Week = dict[Day, list[Entry]]

MOST_OF_THE_DAY, MOST_OF_THE_WEEK, MOST_IN_A_NOTE = 20, 10, 8
SHORTEST_STREAK = 2


def standings(roster: Roster, group: Group, today: date, week: Week, reader: int | None) -> Board:
    """Builds the board from `week`, which reaches back to Monday and at least to yesterday."""
    t, by_date = roster.t, {date.fromisoformat(day.date): day for day in week}
    day, yesterday = by_date.get(today), by_date.get(today - timedelta(1))
    is_over = day is not None and day.stage is not Stage.OPEN
    entries = week[day] if day else []
    monday = today - timedelta(today.weekday())
    since_monday = {day: week[day] for when, day in by_date.items() if when >= monday}
    running = [e for e in week[yesterday] if e.finished] if yesterday and not is_over else []
    about = names.title(t, group.title), today.isoformat(), rules_name(t, (day or group).rules)
    sections = [
        _of_the_day(roster, day, entries, reader),
        _of_the_week(roster, since_monday, reader),
        Section(notes=_streaks(roster, [*running, *(e for e in entries if e.finished)])),
    ]
    title = t("daily-over" if is_over else "daily-heading")
    return Board(title, " · ".join(about), [each for each in sections if each.rows or each.notes])


def week_points(day: Day, entry: Entry, entries: Sequence[Entry]) -> int:
    """Gives 1 for finishing, and against each finisher and `hard` 2 for a win or 1 for a tie."""
    others = [e.points for e in entries if e.finished and e is not entry]
    others += [] if day.par is None else [day.par]
    return 1 + sum((entry.points > other) + (entry.points >= other) for other in others)


def _of_the_day(
    roster: Roster, day: Day | None, entries: list[Entry], reader: int | None
) -> Section:
    t = roster.t
    if not (day and entries):
        return Section(notes=[t("daily-nobody"), t("daily-how")])
    totals = {entry.person: entry.points for entry in entries if entry.finished}
    rows = [
        (points, Row(rank, roster.people[person], signed(points), own=person == reader))
        for rank, person, points in _ranked(totals, MOST_OF_THE_DAY, reader)
    ]
    notes = []
    if day.par is not None:
        rows.append((day.par, Row("🤖", t("daily-par"), signed(day.par))))
    elif day.stage is Stage.OPEN:
        notes.append(t("daily-par-pending"))
    if len(totals) > MOST_OF_THE_DAY:
        notes.append(t("daily-finishers", count=len(totals)))
    if begun := [entry for entry in entries if not entry.finished]:
        listed = [f"{roster.people[e.person]} {e.deals}∕{DEALS_A_DAY}" for e in begun]
        key = "daily-playing" if day.stage is Stage.OPEN else "daily-unfinished"
        notes.append(t(key, names=_some(roster, listed)))
    return Section(rows=[row for _, row in sorted(rows, key=lambda row: -row[0])], notes=notes)


def _of_the_week(roster: Roster, week: Week, reader: int | None) -> Section:
    t, earned, played = roster.t, Counter[int](), Counter[int]()
    for day, entries in week.items():
        finishers = [entry for entry in entries if entry.finished]
        earned.update({entry.person: week_points(day, entry, finishers) for entry in finishers})
        played.update(entry.person for entry in finishers)
    rows = [
        Row(
            rank,
            roster.people[person],
            str(points),
            t("daily-days", count=played[person]),
            own=person == reader,
        )
        for rank, person, points in _ranked(earned, MOST_OF_THE_WEEK, reader)
    ]
    return Section(t("daily-week"), rows, [t("daily-week-how")]) if rows else Section()


def _streaks(roster: Roster, finished: list[Entry]) -> list[str]:
    t, latest = roster.t, Counter({entry.person: entry.streak for entry in finished})
    listed = [
        f"{roster.people[person]} {t('daily-days', count=days)}"
        for person, days in latest.most_common()
        if days >= SHORTEST_STREAK
    ]
    return [t("daily-streaks", names=_some(roster, listed))] if listed else []


def _ranked(totals: dict[int, int], most: int, reader: int | None) -> list[tuple[str, int, int]]:
    return [
        (rank_text(rank_among(points, totals.values())), person, points)
        for index, (person, points) in enumerate(Counter(totals).most_common())
        if index < most or person == reader
    ]


def _some(roster: Roster, listed: list[str]) -> str:
    return roster.joined(listed[:MOST_IN_A_NOTE]) + "…" * (len(listed) > MOST_IN_A_NOTE)
