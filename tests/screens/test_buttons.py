import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.chat import buttons as b
from bot.tables import Turn

TURN = Turn(2, 43, 0)
# Every form that a release has sent. People's chats still hold them.
RELEASED = {
    "m:1:2:43:0:=77TTT": b.MakeMove(1, TURN, "=77TTT"),
    "y:1:2:43:0:ready declare": b.ConfirmMove(1, TURN, "ready declare"),
    "o:1:2:43:0:": b.OpenFolder(1, TURN, ()),
    "o:1:2:43:0:11.2": b.OpenFolder(1, TURN, (11, 2)),
    "h:1:2:43:0": b.AskHint(1, TURN),
    "c:1:2:43:0": b.ShowCounter(1, TURN),
    "a:1:2:0": b.SetAutoplay(1, 2, False),
    "j:1:2": b.Join(1, 2),
    "t:1:4": b.TakeOver(1, 4),
    "l:1:2": b.Leave(1, 2),
    "f:1:0": b.Fill(1, 0),
    "n:1:2": b.DealAgain(1, 2),
    "k:1:guizi": b.PickRules(1, "guizi"),
    "k:1:guizi:menu": b.PickRules(1, "guizi", "menu"),
    "km:1:2": b.OpenRulesMenu(1, 2),
    "p:1:2": b.Peek(1, 2),
    "u:1:2": b.Resume(1, 2),
    "g": b.NewGame(),
    "pr": b.Practise(),
    "pr:guizi:again": b.Practise("guizi", "again"),
    "r": b.ShowRules(),
    "r:guizi": b.ShowRules("guizi"),
    "he": b.ShowHelp(),
    "s": b.ShowScores(),
    "s:s1:0": b.ShowScores("s1", 0),
    "ch:table": b.ShowChart("table"),
    "hi:0": b.ShowHistory(0),
    "d:7:1": b.ShowPastDeal(7, 1),
    "se:main": b.OpenSettings("main"),
    "st:turn_seconds:None": b.ChooseSetting("turn_seconds", "None"),
    "ns:1": b.StartSeason(1),
    "me:erase:ask": b.ChooseOwnSetting("erase", "ask"),
}


@pytest.mark.parametrize("data", RELEASED)
def test_a_released_button_reads_and_writes_as_it_did(data):
    assert (b.read_button(data), RELEASED[data].data) == (RELEASED[data], data)


def test_a_released_link_reads_as_it_did():
    links = [b.read_link(start) for start in ("j_7", "t_7_2", "pr", "play")]
    assert links == [b.Join(7), b.TakeOver(7, 2), b.Practise(), None]


@pytest.mark.parametrize("data", ["", "m:1:2:43:0", "h:1:2:43:0:0", "g:", "hi:-1", "hi:١", "t:1:"])
def test_too_few_too_many_or_malformed_arguments_are_no_button(data):
    assert b.read_button(data) is None


@given(st.sampled_from([*RELEASED]), st.integers(0, 20), st.text(max_size=8))
def test_damaged_data_is_no_button_or_one_that_reads_back(data, at, junk):
    button = b.read_button(data[:at] + junk + data[at + 1 :])
    assert button is None or b.read_button(button.data) == button
