"""`/scores` and `/stats`."""

from collections.abc import Sequence

from bot.chat import buttons
from bot.chat.api.screen import Button, Screen
from bot.services.records import THIS_MONTH, THIS_TABLE, TODAY, Statistics
from bot.services.values import ALL_TIME, Ranked, RoleRecord, season_period
from bot.tables import Table
from bot.wording.boards import rank_text
from bot.wording.roster import Roster
from bot.wording.terms import ROLE_MARKS, signed
from bot.wording.text import bold, joined, lines, paragraphs
from bot.wording.translator import Translator
from engine.court import Role

PAGE_SIZE = 15


def season_of(tab: str) -> int | None:
    """Returns the number of the season that the tab shows, if it shows one."""
    return int(tab[1:]) if tab.startswith("s") else None


def tab_title(t: Translator, tab: str) -> str:
    """Names the period that the tab shows."""
    season = season_of(tab)
    return t("tab-season", season=season) if season else t(f"tab-{tab}")


def ranked_under(tab: str, season: int) -> str:
    """Returns the tab whose ranking this one shows, which for the table's is the season's."""
    if tab != THIS_TABLE:
        return tab
    return season_period(season) if season > 1 else ALL_TIME


def scores_screen(
    roster: Roster, tab: str, page: int, season: int, table: Table | None, ranked: Sequence[Ranked]
) -> Screen:
    """Draws a page of a ranking, given one row more than a page if another follows."""
    t, ranking_tab = roster.t, ranked_under(tab, season)
    rows = [
        t(
            "ranking-row",
            rank=rank_text(row.rank),
            name=roster.people[row.person],
            points=signed(row.points),
            count=row.deals,
        )
        for row in ranked[:PAGE_SIZE]
    ]
    ranking = lines(t("ranking-title", period=tab_title(t, ranking_tab)), *rows or [t("no-deals")])
    totals = None
    if tab == THIS_TABLE and table and table.standings:
        totals = lines(
            t("last-table-title" if table.closed else "this-table-title"),
            *(
                joined("  ", [roster.player(each.person, each.seat), bold(signed(each.points))])
                for each in table.leaders
            ),
        )

    def to(target: str, label: str | None = None, page: int = 0) -> Button:
        label = label or "✓ " * (target == tab) + tab_title(t, target)
        return Button(label, buttons.ShowScores(target, page).data)

    paging = [to(tab, t("button-previous"), page - 1)] if page else []
    if len(ranked) > PAGE_SIZE:
        paging.append(to(ranking_tab, t("button-next-page"), page + 1))
    shown = season_of(tab) or season
    seasons = [to(season_period(n)) for n in (shown - 1, shown, shown + 1) if 1 <= n <= season]
    return Screen(
        paragraphs(totals, ranking),
        [
            paging,
            [to(THIS_TABLE), to(TODAY), to(THIS_MONTH), to(ALL_TIME)],
            seasons,
            [Button(t("button-chart"), buttons.ShowChart(tab).data)],
        ],
    )


def stats_screen(roster: Roster, person: int, stats: Statistics, in_group: bool) -> Screen:
    """Draws one person's record, overall and in each role, in the words of their games."""
    t, (records, partner, matches, games) = roster.t, stats
    game = min(games) if len(games) == 1 else "mixed"
    title = t("stats-title-group" if in_group else "stats-title-all", name=roster.people[person])
    if not records:
        return Screen(lines(title, t("stats-none")))

    def row(label: str, among: Sequence[RoleRecord]) -> str:
        deals = sum(record.deals for record in among)
        wins, draws = sum(r.wins for r in among), sum(r.draws for r in among)
        return t(
            "stats-row",
            label=label,
            count=deals,
            points=signed(sum(record.points for record in among)),
            wins=wins,
            draws=draws,
            losses=deals - wins - draws,
            rate=round(100 * wins / deals),
        )

    by_role = [
        row(ROLE_MARKS[record.role] + t(f"role-{record.role}", game=game), [record])
        for record in sorted(records, key=lambda record: [*Role].index(record.role))
    ]
    feats = [
        t(f"stats-{feat}", game=game, count=count)
        for feat in ("sweeps", "eggs", "claims", "caught")
        if (count := sum(getattr(record, feat) for record in records))
    ]
    if matches.played:
        feats.append(t("stats-matches", **matches._asdict()))
    best = None
    if partner:
        name = roster.people[partner.person]
        best = t("stats-partner", name=name, count=partner.deals, points=signed(partner.points))
    return Screen(
        paragraphs(
            lines(title, row(t("stats-overall"), records)), lines(*by_role), lines(*feats, best)
        )
    )
