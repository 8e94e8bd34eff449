"""`/scores` and `/stats`."""

from collections.abc import Sequence

from bot.botapi.screen import Button, Screen
from bot.i18n import Translator
from bot.screens.cast import ROLE_MARKS, Cast
from bot.screens.layout import lines, paragraphs, signed
from bot.screens.result import top_standings
from bot.screens.verbs import Verb
from engine.court import Role
from storage.documents import Table
from storage.reports import ALL_TIME, Ranked, RoleRecord, season_period

PAGE_SIZE = 15
THIS_TABLE, TODAY, THIS_MONTH = "table", "today", "month"
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def season_of(tab: str) -> int | None:
    return int(tab[1:]) if tab.startswith("s") else None


def tab_title(t: Translator, tab: str) -> str:
    season = season_of(tab)
    return t("tab-season", season=season) if season else t(f"tab-{tab}")


def scores_screen(
    cast: Cast, tab: str, page: int, season: int, table: Table | None, ranked: Sequence[Ranked]
) -> Screen:
    """`ranked` has one row more than a page if another page follows.

    The table's own tab also shows the first page of the all-time ranking.
    """
    t = cast.t
    ranking_tab = ALL_TIME if tab == THIS_TABLE else tab
    rows = [
        t(
            "ranking-row",
            rank=_MEDALS.get(rank, f"{rank}."),
            name=cast.people[row.person],
            points=signed(row.points),
            count=row.deals,
        )
        for rank, row in enumerate(ranked[:PAGE_SIZE], start=page * PAGE_SIZE + 1)
    ]
    ranking = lines(t("ranking-title", period=tab_title(t, ranking_tab)), *rows or [t("no-deals")])
    totals = None
    if tab == THIS_TABLE and table and table.standings:
        totals = lines(
            t("last-table-title" if table.closed else "this-table-title"),
            *(
                f"{cast.player(standing.person, standing.seat)}  <b>{signed(standing.points)}</b>"
                for standing in top_standings(table.standings)
            ),
        )

    def to(target: str, label: str | None = None, page: int = 0) -> Button:
        label = label or "✓ " * (target == tab) + tab_title(t, target)
        return Button(label, Verb.SCORES.data(target, page))

    paging = [to(tab, t("button-previous"), page - 1)] if page else []
    if len(ranked) > PAGE_SIZE:
        paging.append(to(ranking_tab, t("button-more"), page + 1))
    shown = season_of(tab) or season
    seasons = [to(season_period(n)) for n in (shown - 1, shown, shown + 1) if 1 <= n <= season]
    return Screen(
        paragraphs(totals, ranking),
        [
            paging,
            [to(THIS_TABLE), to(TODAY), to(THIS_MONTH), to(ALL_TIME)],
            seasons,
            [Button(t("button-chart"), Verb.CHART.data(tab))],
        ],
    )


def stats_screen(
    cast: Cast, person: int, records: Sequence[RoleRecord], partner: Ranked | None, in_group: bool
) -> Screen:
    t = cast.t
    title = t("stats-title-group" if in_group else "stats-title-all", name=cast.people[person])
    if not records:
        return Screen(lines(title, t("no-deals")))

    def row(label: str, among: Sequence[RoleRecord]) -> str:
        deals = sum(record.deals for record in among)
        return t(
            "stats-row",
            label=label,
            count=deals,
            points=signed(sum(record.points for record in among)),
            rate=round(100 * sum(record.wins for record in among) / deals),
        )

    by_role = [
        row(ROLE_MARKS[record.role] + t(f"role-{record.role}", game="qiqihar"), [record])
        for record in sorted(records, key=lambda record: [*Role].index(record.role))
    ]
    feats = t(
        "stats-feats",
        sweeps=sum(record.sweeps for record in records),
        eggs=sum(record.eggs for record in records),
    )
    best = None
    if partner:
        name = cast.people[partner.person]
        best = t("stats-partner", name=name, count=partner.deals, points=signed(partner.points))
    return Screen(
        paragraphs(
            lines(title, row(t("stats-overall"), records)), lines(*by_role), lines(feats, best)
        )
    )
