"""The search's fast model is held to the engine, move for move."""

from dataclasses import replace
from random import Random

import pytest

from bot.arena.match import fresh_deal
from engine import Action, Move, Phase, apply
from engine.legal import play_of
from engine.moves import SEATS
from engine.players.layers import counts_of, layers_of, play_from
from engine.players.options import still_to_answer
from engine.players.playout import Playout, Trick
from engine.players.simple import steady_move
from engine.players.styles import plain_style, shrewd_style
from engine.players.tuned import tuning_for
from tests.players.positions import VARIANTS, due_view, unfinished


def starts(variant):
    """The first lead of some deals, and points within them."""
    for seed in range(4):
        tricks = [deal for deal in unfinished(variant, seed) if deal.phase is Phase.TRICKS]
        yield from [tricks[0], *Random(seed).sample(tricks, 3)]


def modelled(deal, styles):
    """The model's unit, and the engine's positions and moves when it makes the model's plays."""
    rules, log = deal.rules, []
    trick = Trick(deal.turn)
    if deal.top:
        top = play_from(rules, tuple(card.rank for card in deal.top.cards))
        trick = Trick(deal.top.seat, top, (deal.turn, *still_to_answer(due_view(deal))))
    hands = [layers_of(counts_of(rules, hand)) for hand in deal.hands]
    playout = Playout(rules, deal.court, deal.out, deal.caught)
    unit = playout.unit(hands, [*map(len, deal.hands)], styles, trick, log)
    assert hands == [layers_of(counts_of(rules, hand)) for hand in deal.hands]

    rank_of = {1 << position: rank for rank, position in rules.strength.items()}
    steps = []
    for seat, play, leads in log:
        while deal.top and (leads or deal.turn != seat):
            steps.append((deal, Move(deal.turn, Action.PASS)))
            deal = apply(*steps[-1])
        assert (deal.turn, deal.top is None) == (seat, leads)
        steps.append((deal, play_of(due_view(deal), tuple(rank_of[bit] for bit in play.cards))))
        deal = apply(*steps[-1])
    assert deal.outcome.unit == unit
    return steps


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_engine_accepts_every_move_of_a_playout_and_scores_it_alike(variant):
    rules, rng = VARIANTS[variant], Random(0)
    shrewd = shrewd_style(len(rules.strength), tuning_for(rules).limits)
    mixed = 0
    for deal in starts(variant):
        steps = modelled(deal, rng.choices([shrewd, plain_style(rules)], [3, 1], k=len(SEATS)))
        mixed += sum(len({card.rank for card in move.cards}) > 1 for _, move in steps)
    assert bool(mixed) == (rules.options.get("combos", True))


@pytest.mark.parametrize("variant", ["guizi", "zhuaren"])
def test_the_plain_style_plays_as_steady_does(variant):
    for start in starts(variant):
        for deal, move in modelled(start, [plain_style(VARIANTS[variant])] * len(SEATS)):
            assert move == steady_move(due_view(deal))


def test_no_seat_but_the_guard_acts_on_who_the_guard_is_until_it_is_shown():
    rules, compared = VARIANTS["guizi"], 0
    styles = [shrewd_style(len(rules.strength), tuning_for(rules).limits)] * len(SEATS)
    for seed in range(60):
        deal = fresh_deal(rules, Random(seed))
        court, hands = deal.court, [layers_of(counts_of(rules, hand)) for hand in deal.hands]
        bit = 1 << rules.strength[court.guard_card.rank]
        guards = [seat for seat in SEATS if seat != court.emperor and hands[seat][1] & bit][:2]
        logs = [[] for _ in guards]
        for guard, log in zip(guards, logs, strict=True):
            playout = Playout(rules, replace(court, guard=guard))
            playout.unit(hands, [*map(len, deal.hands)], styles, Trick(court.emperor), log)
        for one, other in zip(*logs, strict=False) if len(guards) == 2 else ():
            if one != other:
                assert {one[0], other[0]} & {*guards}
            if one != other or (one[0] in guards and one[1].bit == bit):
                break
            compared += 1
    assert compared > 100
