"""The simulator is held to the engine, move for move."""

from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.training.dealing import opened_by_whim, simulated
from engine import (
    RULE_SETS,
    Action,
    Move,
    Phase,
    apply,
    rule_set,
    seat_view,
    shuffled_hands,
    start_deal,
)
from engine.cards import ranks_of
from engine.legal import legal_plays, play_of
from engine.players.features import policy_inputs
from engine.players.manners import lapses
from engine.players.sight import Outlook, Sight
from engine.players.simple import steady_move
from engine.scoring import BEST_UNIT
from engine.simulator.options import SHORT_HAND, options_in
from engine.simulator.plays import Plays
from engine.simulator.reading import as_seen


@st.composite
def any_rules(draw):
    rules = RULE_SETS[draw(st.sampled_from(["minghuang", "baohuang"]))]
    options = {name: draw(st.sampled_from(values)) for name, values in rules.CHOICES.items()}
    return rule_set(rules.name, **options)


def inputs(deals):
    outlook = Outlook(Sight(deals), options_in(deals))
    return policy_inputs(outlook, lapses(outlook))


def check_a_deal(rules, seed):
    rng = Random(seed)
    deal = opened_by_whim(start_deal(rules, shuffled_hands(rules, rng)), rng)
    if deal.phase is Phase.OVER:
        return
    deals = simulated([deal])
    while deal.phase is Phase.TRICKS:
        assert not deals.over[0]
        view, options = seat_view(deal, deal.turn), options_in(deals)
        legal = [tuple(sorted(ranks)) for ranks in legal_plays(view)] + [()] * bool(deal.top)
        listed = options.plays.ranks(rules)
        assert (Plays.of(rules, listed).data == options.plays.data).all()
        if rules.ATTACHES_JOKERS and len(view.hand) > SHORT_HAND:
            assert len(listed) == len({*listed})
            assert {*listed} <= {*legal}
            assert (len(listed) > 1) == (len(legal) > 1)
            assert (ranks_of(view.hand) in listed) == (ranks_of(view.hand) in legal)
        else:
            assert sorted(listed) == sorted(legal)
        if rng.random() < 0.2:
            assert (simulated([deal]).data == deals.data).all()
            for true, seen in zip(inputs(deals), inputs(as_seen(view)), strict=True):
                assert (true == seen).all()
        ranks = rng.choice(rng.choice([legal, listed, [ranks_of(steady_move(view).cards)]]))
        deal = apply(deal, play_of(view, ranks) if ranks else Move(view.seat, Action.PASS))
        deals.step(Plays.of(rules, [ranks]))
    assert deals.over[0]
    assert deals.unit[0] == np.clip(deal.outcome.base, -BEST_UNIT, BEST_UNIT)


@pytest.mark.parametrize("name", RULE_SETS)
def test_each_rule_set_plays_as_in_the_engine(name):
    check_a_deal(RULE_SETS[name], 1)


@settings(max_examples=16)
@given(any_rules(), st.integers(0, 2**32))
def test_any_mix_of_options_plays_as_in_the_engine(rules, seed):
    check_a_deal(rules, seed)
