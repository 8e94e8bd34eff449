"""Deals for tests: arranged, or played at random."""

from itertools import chain
from random import Random

from hypothesis import strategies as st

from engine import (
    RULE_SETS,
    Action,
    Move,
    Phase,
    apply,
    legal_moves,
    rule_set,
    seat_view,
    shuffled_hands,
    start_deal,
)
from engine.cards import cards, without
from engine.legal import legal_plays, play_of
from engine.moves import SEATS
from engine.players.simple import steady_move


def variants_of(name):
    """A strategy: the named rule set with any of its options changed."""
    choices = {key: st.sampled_from(values) for key, values in RULE_SETS[name].CHOICES.items()}
    options = st.fixed_dictionaries({}, optional=choices)
    return options.map(lambda changed: rule_set(name, **changed))


any_rules = st.sampled_from(list(RULE_SETS)).flatmap(variants_of)
any_rng = st.integers(0, 2**32).map(Random)


def arranged_deal(rules, named, rng, tribute=()):
    """A new deal where each seat of `named` holds its cards, as in `{0: "H3 S5"}`, and more."""
    given = [cards(named.get(seat, "")) for seat in SEATS]
    given = [[*map(rules.ranked, hand)] for hand in given]
    one_each = list(
        without(rules.dealt_first, (c for c in chain(*given) if c in rules.dealt_first))
    )
    for hand in given:
        if one_each and not {*hand} & {*rules.dealt_first}:
            hand.append(one_each.pop())
    rest = list(without(rules.cards, chain(*given)))
    rng.shuffle(rest)
    sizes = [len(hand) for hand in shuffled_hands(rules, rng)]
    for turn in SEATS:
        room = [sizes[seat - turn] - len(given[seat]) for seat in SEATS]
        if min(room) >= 0:
            hands = [[*given[seat], *(rest.pop() for _ in range(room[seat]))] for seat in SEATS]
            return start_deal(rules, hands, tribute)
    raise ValueError("more cards are named than a hand can hold")


def after(deal, *moves):
    """The deal after moves in record notation."""
    for move in moves:
        deal = apply(deal, Move.parse(move))
    return deal


def opened(deal, *answers):
    """The deal at its first lead: the throne taken, these answers given, and the rest plain."""
    while deal.phase in (Phase.CLAIM, Phase.THRONE):
        deal = apply(deal, steady_move(seat_view(deal, deal.due[0])))
    deal = after(deal, *answers)
    while deal.asked:
        deal = apply(deal, legal_moves(seat_view(deal, deal.due[0]))[0])
    return deal


def going_out(deal, order):
    """An opened deal played on until these seats have gone out, in this order."""
    for runner in order:
        while runner not in deal.out:
            view = seat_view(deal, deal.turn)
            if view.seat == runner and not deal.top:
                ranks = tuple(card.rank for card in view.hand if card.rank is view.hand[0].rank)
            else:
                # The others lead their lowest card, for the runner to take, and never follow.
                ranks = min(
                    legal_plays(view) if view.seat == runner or not deal.top else (),
                    key=lambda ranks: (len(ranks), deal.rules.strength[ranks[0]]),
                    default=None,
                )
            deal = apply(deal, play_of(view, ranks) if ranks else Move(view.seat, Action.PASS))
    if deal.out[len(deal.out) - len(order) :] != tuple(order):
        raise ValueError(f"these hands go out in the order {deal.out}")
    return deal


def random_playout(rules, rng):
    """Each successive state of one random deal, from the first to the last. It is never void."""
    while (deals := list(any_playout(rules, rng)))[-1].outcome.void:
        pass
    return deals


def any_playout(rules, rng):
    tribute = _random_debts(rng) if rules.pays_tribute and rng.random() < 0.6 else ()
    deal = start_deal(rules, shuffled_hands(rules, rng), tribute)
    # A mood for the whole deal, so that both five yields and a silent opening are common.
    boldness = rng.choice([0.1, 0.5, 0.9])
    yield deal
    while deal.due:
        moves = legal_moves(seat_view(deal, rng.choice(deal.due)))
        plain = (
            [m for m in moves if m.action is Action.PASS]
            if deal.phase is Phase.TRICKS
            else moves[:1]
        )
        bold = [move for move in moves if move not in plain]
        if deal.phase is Phase.TRICKS:
            moves = bold if bold and rng.random() < 0.85 else moves
        elif bold and rng.random() < boldness / (6 if deal.phase is Phase.CLAIM else 1):
            action = rng.choice(sorted({move.action for move in bold}))
            moves = [move for move in bold if move.action is action]
        else:
            moves = plain
        deal = apply(deal, rng.choice(moves))
        yield deal


def _random_debts(rng):
    emperor, guard = rng.choice(SEATS), rng.choice(SEATS)
    court = [emperor] * 4 if emperor == guard else sorted([emperor, emperor, guard])
    sides = [court, [seat for seat in SEATS if seat not in court]]
    rng.shuffle(sides)
    return tuple(zip(*sides, strict=True))
