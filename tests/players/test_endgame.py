from random import Random

import pytest

from bot.arena.match import player
from engine import Level, Role, apply, legal_moves, rule_set
from engine.cards import ranks_of
from engine.players.counting import counts_of
from engine.players.endgame import cards_in_play, solved
from engine.players.options import move_of, options
from engine.players.sampled_deals import Sample
from engine.players.values import best
from engine.scoring import plain_unit
from tests.players.endgames import endgames, graded_positions, lies
from tests.players.positions import VARIANTS, due_view


def true_sample(deal):
    hands = [counts_of(deal.rules, hand) for hand in deal.hands]
    return Sample(deal.court.guard, hands, None)


def by_trying_everything(deal, known):
    """The unit under best play, from the engine's own moves and with no pruning."""
    if not deal.due:
        return plain_unit(deal.rules, deal.court, deal.out, deal.caught)
    hands = tuple(map(ranks_of, deal.hands))
    top = deal.top and (deal.top.seat, deal.top.shape)
    if (key := (hands, deal.turn, top, deal.out, deal.caught)) not in known:
        units = [by_trying_everything(apply(deal, m), known) for m in legal_moves(due_view(deal))]
        known[key] = max(units) if deal.turn in deal.court.side else min(units)
    return known[key]


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_solver_agrees_with_trying_everything(variant):
    rules, told_apart = VARIANTS[variant], 0
    most = 12 if rules.kept.rank else 9
    for seed in range(40):
        known = {}
        for deal in endgames(rules, seed, most, Level.EASY):
            view = due_view(deal)
            choices, sign = options(view), -1 if view.role is Role.COMMONER else 1
            units = [by_trying_everything(apply(deal, move_of(view, c)), known) for c in choices]
            assert solved(view, choices, [true_sample(deal)], 10**6) == [[sign * u] for u in units]
            told_apart += len({*units}) > 1
        if told_apart >= 3:
            break
    assert told_apart


def test_it_stops_when_its_work_is_used_up_and_keeps_only_whole_deals():
    deals = (deal for seed in range(9) for deal in endgames(rule_set("guizi"), seed, 16))
    view = next(view for deal in deals if cards_in_play(view := due_view(deal)) == 16)
    short, long = (solved(view, options(view), lies(view, Random(1)), work) for work in (50, 10**6))
    (count,) = {*map(len, short)}
    assert count < 24
    assert short == [each[:count] for each in long]


@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])
def test_no_level_that_judges_makes_these_blunders(level):
    positions = graded_positions()
    made = [ranks_of(best(player(level, 300)(view, Random(1))).cards) for view, _, _ in positions]
    assert len(positions) == 20
    assert [m for m, (_, blunders, _) in zip(made, positions, strict=True) if m in blunders] == []
