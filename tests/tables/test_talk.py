from itertools import pairwise
from random import Random

from bot.tables.talk import Remark, remark
from engine import public_view, rule_set
from tests.support.deals import random_playout
from tests.support.reshuffling import reshuffled


def test_computers_remark_now_and_then_and_on_public_events_alone():
    rng, said, chances = Random(1), [], 0
    for table in range(6):
        *deals, _ = random_playout(rule_set("baohuang"), rng)
        for before, deal in pairwise(deals):
            chances += 1
            asked = len(before.events), [1, 2, 3], table
            if words := remark(public_view(deal), *asked):
                assert words == remark(public_view(reshuffled(deal, None, rng)), *asked)
                said.append(words)
    assert {seat for seat, _ in said} <= {1, 2, 3}
    assert len({words for _, words in said} & set(Remark)) > 1
    assert len(said) < chances / 10
