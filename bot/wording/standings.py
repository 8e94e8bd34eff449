"""The standings of a group's daily deals, in words: the day's, the week's, and the streaks."""

from bot.services.daily.standings import MOST_IN_A_NOTE, MOST_OF_THE_DAY, Standings
from bot.services.values import DEALS_A_DAY, Ranked
from bot.wording import names
from bot.wording.boards import Board, Row, Section, rank_text
from bot.wording.roster import Roster
from bot.wording.terms import rules_name, signed


def standings_board(roster: Roster, report: Standings, reader: int | None) -> Board:
    """Words the report, marking the reader's own rows."""
    t, day, people = roster.t, report.day, roster.people

    def row(each: Ranked, points: str, note: str = "", *, ranked: bool = True) -> Row:
        rank = rank_text(each.rank) if ranked else "✓"
        return Row(rank, people[each.person], points, note, own=each.person == reader)

    def note(key: str, listed: list[str]) -> list[str]:
        some = roster.joined(listed[:MOST_IN_A_NOTE]) + "…" * (len(listed) > MOST_IN_A_NOTE)
        return [t(key, names=some)] if listed else []

    ranked = day is None or day.is_ranked
    rows = [(n.points, row(n, signed(n.points), ranked=ranked)) for n in report.finishers]
    notes = []
    if not (day and (rows or report.unfinished)):
        notes += [t("daily-nobody"), t("daily-how")]
    elif not ranked:
        notes.append(t("daily-unranked"))
    elif day.par is not None:
        rows.append((day.par, Row("🤖", t("daily-par"), signed(day.par))))
    elif not (report.is_final or day.spans_an_upgrade):
        notes.append(t("daily-par-pending"))
    if report.finishers and report.finishers[0].deals > MOST_OF_THE_DAY:
        notes.append(t("daily-finishers", count=report.finishers[0].deals))
    begun = [f"{people[p]} {deals}∕{DEALS_A_DAY}" for p, deals in report.unfinished.items()]
    notes += note("daily-unfinished" if report.is_final else "daily-playing", begun)
    week = [row(each, str(each.points), t("daily-days", count=each.deals)) for each in report.week]
    streaks = [f"{people[p]} {t('daily-days', count=days)}" for p, days in report.streaks.items()]
    sections = [
        Section(rows=[each for _, each in sorted(rows, key=lambda pair: -pair[0])], notes=notes),
        Section(t("daily-week"), week, [t("daily-week-how")] if week else []),
        Section(notes=note("daily-streaks", streaks)),
    ]
    rules = rules_name(t, (day or report.group).rules)
    return Board(
        t("daily-over" if report.is_final else "daily-heading"),
        " · ".join([names.title(t, report.group.title), report.date, rules]),
        [each for each in sections if each.rows or each.notes],
    )
