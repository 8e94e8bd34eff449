"""Choosing the daily deals."""

import pytest

from engine import RULE_SETS, Level, Phase, daily, from_record, rule_set
from engine.players import player_for


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_seat_has_each_role_once_and_nothing_is_left_to_settle(rules, monkeypatch):
    monkeypatch.setattr(daily, "rewards_skill", lambda deal: True)
    deals = [*map(from_record, daily.choose_deals(rule_set(rules), 1))]
    assert sorted(deal.court.role(daily.SEAT) for deal in deals) == sorted(daily.ROLES)
    assert {(d.phase, d.top, d.court.guard_known) for d in deals} == {(Phase.TRICKS, None, False)}


def test_a_chosen_deal_rewards_skill_and_hard_always_scores_the_same_on_it():
    records = daily.choose_deals(rule_set("guizi"), 2)
    assert all(daily.rewards_skill(from_record(record)) for record in records)
    scores = daily.hard_scores(records[:1], budget=20)
    assert scores == [daily.attempt(from_record(records[0]), player_for(Level.HARD, 20)).points]
