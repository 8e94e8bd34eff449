"""A result says who won and why, and a lesson gives each role its own aim."""

from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from bot.chat.screens.result import result_text
from bot.wording.results import reasons_text
from bot.wording.teaching import teaching
from bot.wording.translator import translator
from engine import RULE_SETS, public_view, rule_set, seat_view
from engine.scoring import score
from tests.support.deals import after, arranged_deal, opened
from tests.support.screens import roster

PARTNERS = {"qiqihar": {0: "H3", 1: "H4"}, "shandong": {0: "BJ*", 1: "LJ*"}}
ALONE = {"qiqihar": {0: "H3 H4"}, "shandong": {0: "BJ* LJ*"}}


def dealt(name, held=PARTNERS):
    return arranged_deal(rule_set(name), held[RULE_SETS[name].GAME], Random(1))


def ended(deal, out, caught=()):
    """The public view if these seats had gone out, and these been caught."""
    return replace(
        public_view(deal),
        guard=deal.court.guard,
        out=tuple(out),
        caught=tuple(caught),
        hands=((),) * 5,
        outcome=score(deal.rules, deal.court, tuple(out), tuple(caught)),
    )


def endings(deal):
    """Every order in which seats can go out or be caught until the deal ends."""
    found = set()
    for order in permutations(range(5)):
        for catches in range(16 if deal.rules.kept.catches else 1):
            out, caught = (), ()
            for n, seat in enumerate(order):
                out, caught = (out, (*caught, seat)) if catches >> n & 1 else ((*out, seat), caught)
                if deal.rules.is_over(deal.court, out, caught):
                    break
            found.add((out, caught))
    return sorted(found)


@pytest.mark.parametrize("name", ["guizi", "zhuaren", "baohuang", "weihai"])
@pytest.mark.parametrize(("held", "answers"), [(PARTNERS, ()), (ALONE, ("0 ready declare",))])
def test_every_ending_has_one_reason_that_names_the_true_winner(name, held, answers):
    said = () if name == "zhuaren" else answers
    for deal in (opened(dealt(name, held)), opened(dealt(name, held), *said)):
        for ending in endings(deal):
            view = ended(deal, *ending)
            text, unit = reasons_text(roster("zh"), view), view.outcome.unit
            assert text.count("所以") == 1, text
            assert ("平局" in text, "平民赢了" in text) == (unit == 0, unit < 0), text


@pytest.mark.parametrize(
    ("name", "out", "caught", "reason"),
    [
        ("guizi", [0, 1], [], "1 加 2 是 3，比 6 小，所以皇家赢了"),
        ("guizi", [2, 1, 3, 0], [], "2 加 4 是 6，比 6 不大不小，所以是平局"),
        ("guizi", [2, 3, 4], [], "4 加 5 是 9，比 6 大，所以平民赢了"),
        ("zhuaren", [0, 2, 3, 4], [], "但第 1 名是皇家的，所以是平局"),
        ("zhuaren", [0, 2, 3, 1], [], "只抓住 1 个平民"),
        ("weihai", [2], [3, 4], "2 加 3 是 5，比 6 小，所以保皇派赢了"),
    ],
)
def test_a_reason_shows_its_working(name, out, caught, reason):
    assert reason in reasons_text(roster("zh"), ended(opened(dealt(name)), out, caught))


def test_places_have_numbers():
    text = result_text(roster("zh"), "", ended(opened(dealt("baohuang")), [2, 0, 1]))
    assert all(each in text for each in ("1 头科 Cy", "2 二科 Ann", "Bo 得了第 3 名（三科）"))


@pytest.mark.parametrize(
    ("name", "held", "seat", "aim"),
    [
        ("guizi", PARTNERS, 0, "小于 6 你们赢"),
        ("guizi", PARTNERS, 1, "小于 6 你们赢"),
        ("guizi", PARTNERS, 2, "大于 6 你赢"),
        ("guizi", ALONE, 0, "前两名你赢"),
        ("guizi", ALONE, 2, "大于 6 你赢"),  # the solo is a secret
        ("zhuaren", PARTNERS, 1, "抓住至少两个平民，你们赢"),
        ("zhuaren", PARTNERS, 2, "第 1 名也是平民，你赢"),
        ("baohuang", PARTNERS, 2, "把皇帝和侍卫拖到后面"),
        ("baohuang", ALONE, 0, "第 1 名你赢，第 2 名是平局"),
    ],
)
def test_the_lesson_gives_each_role_its_own_aim(name, held, seat, aim):
    deal = after(dealt(name, held), *["0 accept"] * (name == "baohuang"))
    assert aim in teaching(translator("zh"), seat_view(deal, seat), first_deal=True)


def test_a_later_deal_still_gives_the_new_roles_aim():
    assert "目标" in teaching(translator("zh"), seat_view(dealt("guizi"), 2), first_deal=False)


def test_a_claim_leaves_no_opening_but_still_gets_its_lesson():
    deal = after(dealt("weihai"), "0 claim", *(f"{seat} pass" for seat in range(1, 5)))
    claimant, other = (
        teaching(translator("zh"), seat_view(deal, n), first_deal=True) for n in (0, 2)
    )
    assert ("只有第 1 名你才赢" in claimant, "有一个平民先走，你就赢" in other) == (True, True)
