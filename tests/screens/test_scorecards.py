"""What a scorecard and the daily standings say, from given scores."""

from dataclasses import replace
from datetime import date

import pytest

from bot.chat.api.screen import length
from bot.chat.screens.boards import board_screen
from bot.daily_standings import standings
from bot.scorecards import scorecard
from bot.tables.match import with_result
from bot.wording.roster import Roster
from bot.wording.rules import split_length
from bot.wording.translator import LANGUAGES, translator
from engine.scoring import VOID
from storage.days import Day, Entry, Stage
from storage.deals import TableDeal
from storage.documents.group import Group
from storage.documents.match import Match, ScoredDeal
from storage.documents.settings import TableSettings
from storage.documents.table import Closing, Table
from storage.tables import TableState
from tests.engine.sheet import dealt
from tests.support.deals import going_out, opened

GROUP = Group(1, -1, title="Friday")
NAMES = Roster.of(translator("en"), {1: "Ann", 2: "Bo", 3: "Cy"})
OWNERS = (1, 2, None, None, None)
TABLE = Table(1, 1, "guizi", TableSettings(), 0, closed=Closing.ENDED)


def text_of(board):
    return str(board_screen(board).text)


def day(number, par=None):
    return Day(number, 1, f"2027-01-{number}", 0, par, Stage.OPEN, "guizi")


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


def test_only_finishers_are_ranked_and_the_week_counts_who_was_beaten():
    week = {
        day(11, par=9): [Entry(11, 1, 3, 10, 1), Entry(11, 3, 3, 9, 2)],
        day(12, par=-1): [Entry(12, 3, 2, 8, 2), Entry(12, 1, 3, -2, 2), Entry(12, 2, 3, -2, 1)],
    }
    today, this_week, streaks = text_of(
        standings(NAMES, GROUP, date(2027, 1, 12), week, None)
    ).split("\n\n")[1:]
    assert today.splitlines() == [
        "🤖 Hard computer  −1",
        "🥇 Ann  −2",
        "🥇 Bo  −2",
        "⏳ Still playing: Cy 2∕3",
    ]
    assert this_week.splitlines()[1:4] == [
        "🥇 Ann  7 · 2 days",
        "🥈 Cy  2 · 1 day",
        "🥈 Bo  2 · 1 day",
    ]
    assert streaks == "🔥 Streaks: Ann 2 days, Cy 2 days"


def test_on_monday_the_week_starts_afresh_but_a_streak_goes_on():
    text = text_of(
        standings(NAMES, GROUP, date(2027, 1, 11), {day(10): [Entry(10, 3, 3, 9, 5)]}, 1)
    )
    assert ("This week" in text, "Cy 5 days" in text) == (False, True)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_crowd_with_long_names_fits_a_message(language):
    crowd = Roster.of(translator(language), {n: f"{n}" + "🀄" * 30 for n in range(1, 201)})
    deals = tuple(
        ScoredDeal(n + 1, tuple(range(5 * n + 1, 5 * n + 6)), (-192,) * 5, 0, (), 1, 9)
        for n in range(24)
    )
    week = {day(n, 0): [Entry(n, p, 3 - p % 2, -p, 9) for p in crowd.people] for n in (11, 12)}
    for board in (
        scorecard(crowd, GROUP, replace(TABLE, match=Match(24, deals))),
        standings(crowd, GROUP, date(2027, 1, 12), week, 200),
    ):
        screen = board_screen(board)
        assert length(screen.text) <= 4096
        assert screen.html.count("</") <= 100  # Telegram drops any further formatting
