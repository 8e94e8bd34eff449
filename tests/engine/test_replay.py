from random import Random

import pytest

from engine import RULE_SETS, Action, Phase, public_view
from engine.events import Played
from engine.replay import Replay
from tests.support.deals import random_playout


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", RULE_SETS)
def test_each_position_has_the_hands_and_events_that_the_deal_had_then(name, seed):
    states = [*random_playout(RULE_SETS[name], Random(seed))]
    replay = Replay(public_view(states[-1]))
    in_tricks = [deal for deal in states if deal.phase is Phase.TRICKS or not deal.due]
    assert len(in_tricks) == len(replay.steps) + 1
    for position, deal in enumerate(in_tricks):
        assert replay.position_of(len(deal.moves)) == position
        assert replay.hands_at(position) == [deal.rules.in_order(hand) for hand in deal.hands]
        assert replay.events_at(position) == public_view(deal).events


def test_it_stops_after_each_play_or_before_each_lead():
    deal = [*random_playout(RULE_SETS["minghuang"], Random(1))][-1]
    replay = Replay(public_view(deal))
    plays = sum(move.action is Action.PLAY for move in deal.moves)
    assert len(replay.stops(by_trick=False)) == plays + 1
    *starts, end = replay.stops(by_trick=True)
    leads = [n for n, event in enumerate(deal.events) if isinstance(event, Played) and event.leads]
    assert ([replay.steps[n].event for n in starts], end) == (leads, len(replay.steps))
