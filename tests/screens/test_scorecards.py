"""What a scorecard and the daily standings say, from given scores."""

from dataclasses import replace

import pytest

from bot.chat.api.screen import length
from bot.chat.screens.boards import board_screen
from bot.services.daily.standings import read_standings
from bot.tables.kinds import GroupTable
from bot.tables.match import with_result
from bot.tables.table import TableState
from bot.wording.roster import Roster
from bot.wording.rules import split_length
from bot.wording.scorecards import scorecard
from bot.wording.standings import standings_board
from bot.wording.translator import LANGUAGES, translator
from engine.scoring import VOID
from storage.database import open_database
from storage.days import Day, Stage
from storage.deals import TableDeal
from storage.documents.group import Group
from storage.documents.settings import TableSettings
from storage.documents.table import Closing, Match, ScoredDeal
from storage.writer import Write
from tests.engine.sheet import dealt
from tests.support.deals import going_out, opened

GROUP = Group(1, -1, title="Friday")
NAMES = Roster.of(translator("en"), {1: "Ann", 2: "Bo", 3: "Cy"})
OWNERS = (1, 2, None, None, None)
TABLE = GroupTable(1, 1, "guizi", TableSettings(), 0, closed=Closing.ENDED)


def text_of(board):
    return str(board_screen(board).text)


async def standings(path, roster, today, entries, pars=(), reader=None):
    """`entries` are (day of January, person, deals, points, streak before)."""
    days = {
        number: Day(number, 1, f"2027-01-{number}", 0, dict(pars).get(number), Stage.OPEN, "guizi")
        for number, *_ in entries
    }
    async with open_database(path / "minghuang.db") as database:
        await database.writer.commit(
            *(
                Write("INSERT INTO days VALUES {rows}", (*d[:4], "[]", *d[4:6]))
                for d in days.values()
            ),
            *(Write("INSERT INTO day_entries VALUES {rows}", entry) for entry in entries),
        )
        date = f"2027-01-{today}"
        report = await read_standings(database.reader, GROUP, date, days.get(today), reader)
    return standings_board(roster, report, reader)


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("保皇 8", ("保皇", 8)),
        ("保皇8局", ("保皇", 8)),
        ("12 deals guizi", ("guizi", 12)),
        ("4", ("", 4)),
        ("guizi", ("guizi", None)),
        ("guizi 2 3", ("guizi 2 3", None)),
    ],
)
def test_a_number_of_deals_is_read_beside_a_rule_set(typed, read):
    assert split_length(typed) == read


def test_honours_are_true_and_one_that_most_would_share_is_left_out():
    deals = (
        ScoredDeal(1, OWNERS, (4, 2, -2, -2, -2), 0, (0, 1), 1, 9),
        ScoredDeal(2, OWNERS, (2, -4, -2, 2, 2), 3, (0, 3, 4), 2, 4),
        ScoredDeal(3, OWNERS, (0, 0, 0, 0, 0), 1, (), 1, 2),
        ScoredDeal(4, OWNERS, (0, 0, 0, 0, 0), 4, (), None, 20),
    )
    text = text_of(scorecard(NAMES, GROUP, replace(TABLE, match=Match(8, deals))))
    assert text.startswith("🏅 Ann wins the match\nFriday · 1970-01-01\n")
    assert "ended after 4 of 8 deals" in text
    assert "🥇 Ann  +6\n　+4  +2  0  0" in text
    assert text.split("\n\n")[-1].splitlines() == [
        "🧹 Most sweeps: Ann (2)",
        "🎭 Guard hidden longest: Bo (9 tricks)",
        "💰 Best single deal: Ann (+4)",
    ]


def test_a_void_deal_is_dealt_again_under_the_same_number():
    state = TableState(replace(TABLE, closed=None, match=Match(2)))
    played = going_out(opened(dealt("guizi")), [2, 3, 4])
    for number, deal in enumerate([played, replace(played, outcome=VOID)], 1):
        state = with_result(state, TableDeal(number, OWNERS, deal, 0))
    assert [state.table.numbering(n) for n in (1, 2, 3)] == [(1, 2), (2, 2), (2, 2)]
    assert state.table.closed is None


async def test_only_finishers_are_ranked_and_the_week_counts_who_was_beaten(tmp_path):
    entries = [
        (11, 1, 3, 10, 0),
        (11, 3, 3, 9, 1),
        (12, 3, 2, 8, 2),
        (12, 1, 3, -2, 1),
        (12, 2, 3, -2, 0),
    ]
    board = await standings(tmp_path, NAMES, 12, entries, pars={11: 9, 12: -1})
    today, this_week, streaks = text_of(board).split("\n\n")[1:]
    assert today.splitlines() == [
        "🤖 Hard computer  −1",
        "🥇 Ann  −2",
        "🥇 Bo  −2",
        "⏳ Still playing: Cy 2∕3",
    ]
    assert this_week.splitlines()[1:4] == [
        "🥇 Ann  7 · 2 days",
        "🥈 Bo  2 · 1 day",
        "🥈 Cy  2 · 1 day",
    ]
    assert streaks == "🔥 Streaks: Ann 2 days, Cy 2 days"


async def test_on_monday_the_week_starts_afresh_but_a_streak_goes_on(tmp_path):
    text = text_of(await standings(tmp_path, NAMES, 11, [(10, 3, 3, 9, 4)], reader=1))
    assert ("This week" in text, "Cy 5 days" in text) == (False, True)


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_crowd_with_long_names_fits_a_message(language, tmp_path):
    crowd = Roster.of(translator(language), {n: f"{n}" + "🀄" * 30 for n in range(1, 201)})
    deals = tuple(
        ScoredDeal(n + 1, tuple(range(5 * n + 1, 5 * n + 6)), (-192,) * 5, 0, (), 1, 9)
        for n in range(24)
    )
    entries = [(n, p, 3 - p % 2, -p, 9) for p in crowd.people for n in (11, 12)]
    for board in (
        scorecard(crowd, GROUP, replace(TABLE, match=Match(24, deals))),
        await standings(tmp_path, crowd, 12, entries, {11: 0, 12: 0}, reader=200),
    ):
        screen = board_screen(board)
        assert length(screen.text) <= 4096
        assert screen.html.count("</") <= 100  # Telegram drops any further formatting
