"""What holds of every deal, under every rule set and mix of options."""

import json
from collections import Counter
from itertools import chain, combinations, product
from math import prod
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import (
    RULE_SETS,
    Action,
    Move,
    Phase,
    RuleError,
    apply,
    from_record,
    legal_moves,
    public_view,
    rule_set,
    seat_view,
    shuffled_hands,
    start_deal,
    to_record,
)
from engine.legal import must_pass
from engine.players.simple import steady_move
from tests.engine.sheet import dealt
from tests.support.deals import any_rng, any_rules, opened, random_playout, variants_of

each_rule_set = pytest.mark.parametrize("name", list(RULE_SETS))
few = settings(max_examples=6)


def playout(name, data):
    return list(random_playout(data.draw(variants_of(name)), data.draw(any_rng)))


@each_rule_set
@few
@given(st.data())
def test_cards_are_conserved(name, data):
    played = Counter()
    for deal in playout(name, data):
        if deal.moves and deal.moves[-1].action is Action.PLAY:
            played.update(deal.moves[-1].cards)
        assert played + Counter(chain(*deal.hands)) == Counter(public_view(deal).deck)


@settings(max_examples=60)
@given(any_rules, any_rng)
def test_every_deal_ends_and_its_scores_sum_to_zero(rules, rng):
    # At most four passes follow each play, after an opening of at most 21 moves.
    for deal in random_playout(rules, rng):
        assert len(deal.moves) <= 21 + 5 * len(rules.cards)
    assert deal.phase is Phase.OVER
    assert sum(deal.outcome.scores) == 0


@each_rule_set
@few
@given(st.data())
def test_every_offered_move_is_accepted_and_only_seats_that_are_due_have_any(name, data):
    deals = playout(name, data)
    for deal in deals[:12] + deals[12::5]:
        for seat in range(5):
            moves = legal_moves(seat_view(deal, seat))
            assert bool(moves) == (seat in deal.due)
            assert len(set(moves)) == len(moves)
            assert all(apply(deal, move).moves[-1] == Move.parse(str(move)) for move in moves)


@each_rule_set
@few
@given(st.data())
def test_every_legal_move_before_the_first_trick_is_offered(name, data):
    for deal in playout(name, data):
        if deal.phase is Phase.TRICKS:
            break
        seat = deal.due[0]
        words = [
            "accept",
            "yield",
            "pass",
            "claim",
            "double",
            "ready",
            "ready declare",
            "ready lay",
        ]
        words += ["ready declare lay", *(f"call {card}" for card in set(deal.rules.cards))]
        tried = [Move.parse(f"{seat} {word}") for word in words]
        assert set(legal_moves(seat_view(deal, seat))) == {m for m in tried if accepted(deal, m)}


COMBINATIONS = {
    name: [dict(zip(choices, values, strict=True)) for values in product(*choices.values())]
    for name in ("minghuang", "baohuang")
    for choices in [RULE_SETS[name].CHOICES]
}


def with_every_three_values(option_sets):
    """Few of them, in which any three values that can go together still do."""
    met = set()
    for options in Random(1).sample(option_sets, len(option_sets)):
        if new := {*combinations(options.items(), 3)} - met:
            met |= new
            yield options


@pytest.mark.parametrize("name", COMBINATIONS)
def test_every_three_options_play_a_whole_deal_together(name):
    assert_each_plays_a_whole_deal(name, with_every_three_values(COMBINATIONS[name]))


@pytest.mark.slow
@pytest.mark.parametrize("name", COMBINATIONS)
def test_every_combination_of_options_plays_a_whole_deal(name):
    assert_each_plays_a_whole_deal(name, COMBINATIONS[name])


def assert_each_plays_a_whole_deal(name, option_sets):
    """The tricks are played by habit, which keeps two thousand deals quick."""
    for number, options in enumerate(option_sets):
        rules, rng = rule_set(name, **options), Random(number)
        deal = start_deal(rules, shuffled_hands(rules, rng))
        while deal.due:
            view = seat_view(deal, rng.choice(deal.due))
            if deal.phase is Phase.TRICKS:
                deal = apply(deal, steady_move(view))
            else:
                moves = legal_moves(view)
                deal = apply(deal, rng.choice(moves) if rng.random() < 0.3 else moves[0])
        played = (card for move in deal.moves if move.action == "play" for card in move.cards)
        assert Counter(chain(played, *deal.hands)) == Counter(public_view(deal).deck)
        assert sum(deal.outcome.scores) == 0
        if number % 5 == 0:  # replaying them all would double the time
            assert from_record(to_record(deal)) == deal


def accepted(deal, move):
    try:
        apply(deal, move)
    except RuleError:
        return False
    return True


@each_rule_set
@few
@given(st.data())
def test_the_plays_offered_are_those_that_a_brute_force_finds(name, data):
    turns = [deal for deal in playout(name, data) if deal.phase is Phase.TRICKS]
    small = [deal for deal in turns if ways_to_choose(deal.hands[deal.turn]) <= 1500]
    for deal in small[::4]:
        assert_offers_every_play(deal)


def test_a_full_hand_of_combinations_is_offered_every_play():
    hand = "H3 S4 S9 D9 S10 D10 C10 SJ DJ CJ SQ DQ CQ HQ SK DK SA DA LJ LJ"
    assert_offers_every_play(opened(dealt("huapai", {0: hand})))


def ways_to_choose(hand):
    return prod(count + 1 for count in Counter(card.rank for card in hand).values())


def assert_offers_every_play(deal):
    view = seat_view(deal, deal.turn)
    held = Counter(card.rank.face for card in view.hand)
    last = deal.top and read(deal.rules, Counter(card.rank.face for card in deal.top.cards))
    expected = set()
    for counts in product(*(range(count + 1) for count in held.values())):
        chosen = {face: count for face, count in zip(held, counts, strict=True) if count}
        play = chosen and read(deal.rules, chosen)
        lowest = "3" if deal.rules.options.get("deck") in ("216", "205") else "6"
        kept = deal.rules.options.get("keep_last", "off") != "off" and lowest in chosen
        if kept and not (chosen == held and len(held) == 1):
            continue
        if play and (not last or outranks(play, last)):
            expected.add(frozenset(chosen.items()))
    offered = [move.cards for move in legal_moves(view) if move.action is Action.PLAY]
    assert {frozenset(Counter(c.rank.face for c in play).items()) for play in offered} == expected
    assert must_pass(view) == (not expected)


# The rule book once more, sharing no code with the engine.
RUN = "5 6 7 8 9 10 J Q K A"
ORDERS = {"four_high": f"{RUN} 2 4 LJ BJ".split(), "ace_high": f"2 4 {RUN} LJ BJ".split()}


def read(rules, chosen):
    """The kind, size and deciding strengths of a play given as {face: count}; None if no play."""
    order = ORDERS[rules.options.get("order", "four_high")]
    size = sum(chosen.values())
    if "deck" in rules.options:
        order = f"3 4 {RUN} 2 LJ BJ TJ".split()
        strengths = sorted(order.index(face) for face in Counter(chosen).elements())
        return ("set", size, strengths) if len(chosen.keys() - {"LJ", "BJ", "TJ"}) <= 1 else None
    most = max(chosen.values())
    main = sorted((face for face in chosen if chosen[face] == most), key=order.index)
    n, pattern = len(main), sorted(chosen.values())
    in_a_row = f" {' '.join(main)} " in f" {RUN} "
    kinds = {
        "set": len(chosen) == 1,
        "full house": pattern == [2, 3],
        "run": in_a_row and n >= 5 and pattern == [1] * n,
        "pair run": in_a_row and n >= 3 and pattern == [2] * n,
        "plane": in_a_row and n >= 2 and pattern == [3] * n,
        "winged plane": in_a_row and n >= 2 and pattern == [2] * n + [3] * n,
    }
    kind = next((kind for kind, fits in kinds.items() if fits), None)
    if kind == "set" or (kind and rules.options["combos"]):
        return kind, size, [order.index(main[-1])]
    return None


def outranks(play, last):
    return play[:2] == last[:2] and all(a > b for a, b in zip(play[2], last[2], strict=True))


@each_rule_set
@few
@given(st.data())
def test_a_record_replays_to_the_same_deal(name, data):
    deals = playout(name, data)
    for deal in (deals[0], deals[3], data.draw(st.sampled_from(deals)), deals[-1]):
        assert from_record(json.loads(json.dumps(to_record(deal)))) == deal


def test_the_same_seed_gives_the_same_deal():
    first, second = ([*random_playout(RULE_SETS["baohuang"], Random(5))][-1] for _ in range(2))
    assert first == second
