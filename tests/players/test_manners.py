"""The moves that a partner would take for sabotage."""

import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from bot.arena.match import fresh_deal, player, states
from engine import RULE_SETS, Level, Move, Phase, from_record
from engine.players.manners import lapses
from engine.players.options import move_of
from engine.players.sight import Outlook, Sight
from engine.players.values import best
from engine.simulator.options import options_in
from engine.simulator.reading import as_seen
from tests.players import shouts
from tests.players.positions import due_view

SHOUTS = Path(__file__).parents[1] / "fixtures" / "shouts.jsonl"


def shouted_at():
    for record in map(json.loads, SHOUTS.read_text(encoding="utf-8").splitlines()):
        yield from_record(record), getattr(shouts, record["shout"]), Move.parse(record["played"])


@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])
def test_moves_that_a_regular_shouted_at_are_not_made(level):
    for deal, is_shout, played in shouted_at():
        assert is_shout(deal, played)
        assert not is_shout(deal, best(player(level, 300)(due_view(deal), Random(0))))


def test_the_lapses_that_are_charged_for_are_those_that_are_shouted_at():
    found = Counter()
    for seed in range(4):
        rng = Random(seed)
        played = states(fresh_deal(RULE_SETS["baohuang"], rng), [player(Level.EASY)] * 5, rng)
        first, *rest = (deal for deal in played if deal.phase is Phase.TRICKS)
        for deal in [first, *rest[::5]]:
            found += check(deal, lambda d, m, first=first: shouts.unmasks_early(d, m, first), 2)
    for deal, _, _ in shouted_at():
        found += check(deal, shouts.joker_on_ally, 0) + check(deal, shouts.ally_not_fed, 1)
    assert found.keys() == {0, 1, 2}


def check(deal, is_shout, lapse):
    """Going out is never a lapse."""
    deals = as_seen(view := due_view(deal))
    options = options_in(deals)
    charged = lapses(Outlook(Sight(deals), options))[lapse].tolist()
    moves = [move_of(view, ranks) for ranks in options.plays.ranks(deal.rules)]
    assert charged == [bool(is_shout(deal, m)) and len(m.cards) < len(view.hand) for m in moves]
    return Counter({lapse: sum(charged)})
