from collections import Counter
from itertools import permutations
from random import Random

import pytest

from bot.arena.match import fresh_deal, player, states
from bot.wording import coaching
from bot.wording.roster import Roster
from bot.wording.translator import translator
from engine import Action, Level, Phase, apply, rule_set, seat_view
from engine.cards import ranks_of
from engine.coach import FULL_BUDGET, Mistake, decisions, review
from engine.coach.judging import judge
from engine.coach.reasons import Why, reason_for
from engine.court import Role
from engine.legal import plays_from
from engine.players.options import move_of, options
from tests.players.endgames import graded_positions, reference_blunders
from tests.players.positions import due_view, sampled, unfinished
from tests.support.reshuffling import reshuffled


def test_it_finds_planted_blunders_and_offers_no_blunder_instead():
    found = 0
    for view, blunders, _ in graded_positions():
        if mistake := judge(7, view, move_of(view, blunders[0]), Random(1), 300):
            found += 1
            assert (mistake.move, mistake.view) == (7, view)
            assert ranks_of(mistake.better.cards) not in blunders
            assert mistake.loss > 0
    assert found >= 16


def test_it_finds_the_reference_blunders_and_offers_none_of_them_instead():
    for view, blunders in reference_blunders():
        mistake = judge(0, view, move_of(view, blunders[0]), Random(1), FULL_BUDGET)
        assert ranks_of(mistake.better.cards) not in blunders


def final_points(deal, seat):
    """The seat's score by the referee, if both sides now play their best with open hands."""
    if deal.outcome:
        return deal.outcome.scores[seat]
    view = due_view(deal)
    ends = [final_points(apply(deal, move_of(view, ranks)), seat) for ranks in options(view)]
    return max(ends) if (view.seat in deal.court.side) == (seat in deal.court.side) else min(ends)


def duels(variant, seeds):
    """Two players are left with a few cards, so each can tell what the other holds."""
    for seed in seeds:
        for deal in unfinished(variant, seed)[-20:]:
            held = [len(hand) for hand in deal.hands if hand]
            if len(held) == 2 and sum(held) <= 6 and deal.court.guard_known:
                yield deal


def test_a_loss_is_what_the_move_really_cost_in_any_role_and_at_raised_stakes():
    stakes, roles = set(), set()
    for deal in duels("minghuang", [3, 8, 17, 28]):
        view = due_view(deal)
        for made in (move_of(view, ranks) for ranks in options(view)):
            if mistake := judge(0, view, made, Random(1), 20):
                own, better = (final_points(apply(deal, m), view.seat) for m in mistake[2:4])
                assert mistake.loss == pytest.approx(better - own)
                stakes.add(view.public.stakes)
                roles.add(view.role)
    assert (stakes, roles) == ({1, 2}, {*Role})


def test_it_says_nothing_of_a_move_that_trails_no_other():
    best = [(view, ranks) for view, _, faultless in graded_positions() for ranks in faultless]
    assert len(best) >= 15
    assert not any(
        judge(0, view, move_of(view, ranks), Random(1), FULL_BUDGET) for view, ranks in best
    )


def test_a_review_covers_the_seats_own_choices_and_lists_the_costliest_first():
    rng = Random(5)
    *_, deal = states(fresh_deal(rule_set("guizi"), rng), [player(Level.EASY)] * 5, rng)
    made = [*decisions(deal, 2)]
    assert all(deal.moves[n] == move and view.seat == 2 for n, view, move in made)
    assert all(view.public.step == n and view.public.hands is None for n, view, _ in made)
    assert [*decisions(deal, 2, {made[1][0]})] == [made[1]]
    planted = [(n, v, move_of(v, bad[0])) for n, (v, bad, _) in enumerate(graded_positions())]
    losses = [mistake.loss for mistake in review(planted[:8], 1, 300)]
    assert losses == sorted(losses, reverse=True) != sorted(losses)


@pytest.mark.parametrize("variant", ["minghuang", "weifang"])
def test_cards_that_the_seat_could_not_see_change_no_verdict(variant):
    verdicts = []
    for deal in unfinished(variant, 2)[-60::3]:
        if len(choices := options(view := due_view(deal))) > 1:
            twin = seat_view(reshuffled(deal, view.seat, Random(3)), view.seat)
            one, other = (judge(0, v, move_of(v, choices[0]), Random(1), 20) for v in (view, twin))
            assert one == other
            verdicts.append(one)
    assert len(verdicts) > 2


def holds(reason, deal, made, better):
    """Checked against the real deal, which the coach never sees."""
    rules, seat, other, rank = deal.rules, made.seat, reason.seat, reason.rank
    held, spent, instead = (
        Counter(ranks_of(c)) for c in (deal.hands[seat], made.cards, better.cards)
    )
    allied = (seat in deal.court.side) == (other in deal.court.side)
    match reason.why:
        case Why.GOES_OUT:
            return seat in apply(deal, better).out
        case Why.EXPOSED:
            return {*(held - spent)} == {rules.kept.rank}
        case Why.OVERTOOK_ALLY:
            return allied and other == deal.top.seat and made.action is Action.PLAY
        case Why.SPARED_FOE:
            return not allied and other == deal.top.seat and made.action is Action.PASS
        case Why.FED_FOE:
            return not allied and not deal.top and len(deal.hands[other]) == len(made.cards)
        case Why.STARVED_ALLY:
            return allied and apply(deal, better).turn == other
        case Why.BROKE_SET:
            return 0 < spent[rank] < held[rank]
        case Why.SPENT_HIGH:
            return spent[rank] and not instead[rank]
        case Why.UNBEATABLE:
            others = (ranks_of(hand) for s, hand in enumerate(deal.hands) if s != seat)
            shape = rules.shape(ranks_of(better.cards))
            return not any(any(plays_from(rules, hand, shape)) for hand in others)
        case Why.CLEARS_RANK:
            return instead[rank] == held[rank]
    return reason.percents == (50, 25)


def test_every_reason_is_true_of_its_position_and_can_be_said():
    told = {}
    for variant, seed in [(v, s) for v in ("minghuang", "huapai", "weihai") for s in range(6)]:
        for deal in [*sampled(variant, seed, 10), *unfinished(variant, seed)[-70:]]:
            if deal.phase is Phase.TRICKS:
                view = due_view(deal)
                moves = [move_of(view, ranks) for ranks in options(view)[:5]]
                for made, better in permutations(moves, 2):
                    reason = reason_for(view, made, better, [2, 1, 0, -1])
                    assert holds(reason, deal, made, better), (reason, made, better)
                    told[reason.why] = Mistake(0, view, made, better, 1.0, reason)
    assert told.keys() == {*Why}
    for language in ("zh", "en"):
        roster = Roster(translator(language), {}, (None,) * 5)
        said = {coaching.advice(roster, mistake).splitlines()[1] for mistake in told.values()}
        assert len(said) == len(Why)
