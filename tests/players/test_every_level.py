import pickle
from random import Random

import pytest
from hypothesis import given, settings

from bot.arena.match import PLAYERS, player
from engine import Level, RuleError, choose_move, legal_moves, seat_view
from engine.legal import must_pass
from engine.players.values import best
from tests.engine.sheet import dealt
from tests.players.positions import VARIANTS, due_view, sampled, unfinished
from tests.support.deals import any_rng, any_rules, opened, random_playout
from tests.support.reshuffling import reshuffled

SMALL_BUDGET = 20


@settings(max_examples=15)
@given(any_rules, any_rng)
def test_the_quick_players_move_legally_under_any_options(rules, rng):
    for deal in random_playout(rules, rng):
        if deal.due and (not deal.top or rng.random() < 0.3):
            view = seat_view(deal, rng.choice(deal.due))
            moves = {m for name in PLAYERS if name != Level.HARD for m in player(name)(view, rng)}
            assert moves <= set(legal_moves(view))


@pytest.mark.parametrize("variant", VARIANTS)
def test_hard_moves_legally(variant):
    for deal in [*sampled(variant, 1, 4), *unfinished(variant, 1)[-4:]]:
        view = due_view(deal)
        values = player(Level.HARD, SMALL_BUDGET)(view, Random(0))
        assert best(values) in values.keys() <= set(legal_moves(view))


@pytest.mark.parametrize("variant", VARIANTS)
def test_reshuffling_what_the_seat_cannot_know_never_changes_its_values(variant):
    changed = 0
    for deal in [*sampled(variant, 2, 3), *unfinished(variant, 2)[-12::4]]:
        seat = deal.due[0]
        twin = reshuffled(deal, seat, Random(3))
        changed += twin.hands != deal.hands
        for name in PLAYERS:
            move = player(name, SMALL_BUDGET)
            assert move(seat_view(deal, seat), Random(4)) == move(seat_view(twin, seat), Random(4))
    assert changed >= 3


def test_hard_makes_the_same_move_from_a_pickled_view():
    view = due_view(opened(dealt("huapai")))
    move = player(Level.HARD, SMALL_BUDGET)
    assert move(pickle.loads(pickle.dumps(view)), Random(1)) == move(view, Random(1))


def test_hard_does_not_search_when_it_must_pass():
    view = next(view for deal in unfinished("guizi", 1) if must_pass(view := due_view(deal)))
    rng = Random(1)
    assert [choose_move(view, Level.HARD, rng)] == legal_moves(view)
    assert rng.getstate() == Random(1).getstate()


@pytest.mark.parametrize("level", Level)
def test_a_seat_that_is_not_due_is_refused(level):
    with pytest.raises(RuleError, match="not_due"):
        choose_move(seat_view(opened(dealt("guizi")), 3), level, Random(0))
