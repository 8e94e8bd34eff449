"""Deals for tests: arranged, played at random, or with their secrets shuffled."""

from collections import Counter
from dataclasses import replace
from itertools import chain, groupby, pairwise, permutations
from random import Random

from hypothesis import strategies as st

from engine import (
    RULE_SETS,
    Action,
    Move,
    Phase,
    Role,
    apply,
    legal_moves,
    rule_set,
    seat_view,
    shuffled_hands,
    start_deal,
)
from engine.cards import cards, without
from engine.dealing import pay_tribute
from engine.legal import legal_plays, play_of
from engine.moves import SEATS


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
    rest = list(without(rules.DECK, chain(*given)))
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
    """The deal at its first lead: the throne taken, these answers given, and the rest `ready`."""
    if deal.phase is Phase.THRONE:
        deal = after(deal, f"{deal.turn} accept")
    deal = after(deal, *answers)
    if deal.phase is Phase.OPENING:
        deal = after(deal, *(f"{seat} ready" for seat in deal.due))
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
    """Each successive state of one random deal, from the first to the finished one."""
    tribute = _random_debts(rng) if rules.pays_tribute and rng.random() < 0.6 else ()
    deal = start_deal(rules, shuffled_hands(rules, rng), tribute)
    # A mood for the whole deal, so that both five yields and a silent opening are common.
    boldness = rng.choice([0.1, 0.5, 0.9])
    yield deal
    while deal.due:
        moves = legal_moves(seat_view(deal, rng.choice(deal.due)))
        plain = [move for move in moves if _is_plain(move)]
        bold = [move for move in moves if not _is_plain(move)]
        if deal.phase is Phase.TRICKS:
            moves = bold if bold and rng.random() < 0.85 else moves
        elif bold and rng.random() < boldness:
            action = rng.choice(sorted({move.action for move in bold}))
            moves = [move for move in bold if move.action is action]
        else:
            moves = plain
        deal = apply(deal, rng.choice(moves))
        yield deal


def _is_plain(move):
    quiet = move.action in (Action.ACCEPT, Action.READY, Action.PASS)
    return quiet and not (move.declare or move.lay)


def _random_debts(rng):
    emperor, guard = rng.choice(SEATS), rng.choice(SEATS)
    court = [emperor] * 4 if emperor == guard else sorted([emperor, emperor, guard])
    sides = [court, [seat for seat in SEATS if seat not in court]]
    rng.shuffle(sides)
    return tuple(zip(*sides, strict=True))


def reshuffled(deal, reader, rng):
    """Another legal deal that `reader`, a seat or None for the public, cannot tell from this one.

    Unseen cards, the secret guard and unpublished answers differ where they can. No view is
    consulted in building it, so that comparing the views of the two is a test that can fail.
    """
    hands = deal.dealt if deal.outcome else _other_hands(deal, reader, rng)
    twin = start_deal(deal.rules, hands, deal.tribute)
    for action, group in groupby(deal.moves, key=lambda move: move.action):
        moves = list(group)
        if action is Action.READY:
            moves = _other_answers(deal, twin, moves, reader, rng)
        for move in moves:
            twin = apply(twin, move)
    return twin


def _other_hands(deal, reader, rng):
    """Swaps unplayed cards between the other seats, undoing each swap that would show."""
    played = [Counter() for _ in SEATS]
    for move in deal.moves:
        if move.action is Action.PLAY:
            played[move.seat].update(card for card in move.cards if card != deal.rules.EMPEROR_CARD)
    hands, loose = [], []
    for seat, hand in enumerate(deal.dealt):
        seen = Counter(hand) & (played[seat] + Counter([deal.rules.EMPEROR_CARD]))
        hands.append([*seen.elements(), *without(hand, seen.elements())])
        if seat != reader:
            loose += [(seat, index) for index in range(seen.total(), len(hand))]
    known = _known_facts(deal, hands, played, reader)

    def exchange(one, other):
        (a, i), (b, j) = one, other
        hands[a][i], hands[b][j] = hands[b][j], hands[a][i]

    def swap(one, other):
        exchange(one, other)
        if _known_facts(deal, hands, played, reader) == known:
            return True
        exchange(one, other)
        return False

    rng.shuffle(loose)
    # The guard card goes first, to another seat if any will do, and stays there.
    for seat, index in loose:
        if seat == deal.court.guard and hands[seat][index] == deal.court.guard_card:
            places = (other for other in loose if other[0] != seat and swap((seat, index), other))
            loose.remove(next(places, (seat, index)))
            break
    for one, other in pairwise(loose):
        if one[0] != other[0]:
            swap(one, other)
    return hands


def _known_facts(deal, dealt, played, reader):
    """What the course of the deal has told the reader about these hands; None if they cannot be."""
    rules, court = deal.rules, deal.court
    hands, payments = pay_tribute(rules, dealt, deal.tribute)
    if payments and any(played[seat] - Counter(hands[seat]) for seat in SEATS):
        return None
    holders = [seat for seat in SEATS if court.guard_card in hands[seat]]
    if court.guard_card != rules.GUARD_CARD:
        if len(holders) < 2 or court.emperor not in holders:
            return None
        if rules.GUARD_CARD not in hands[court.emperor]:
            return None
        holders.remove(court.emperor)
    (guard,) = holders
    return (
        guard if court.guard_known else None,
        rules.is_over(replace(court, guard=guard), deal.out),
        [set(rules.eggs_in(hands[seat])) for seat, _ in court.eggs],
        [paid for paid in payments if reader in (paid.payer, paid.receiver)],
    )


def _other_answers(deal, twin, answers, reader, rng):
    """One round of answers from other seats, or in another order. The reader's own stays."""
    published = len(answers) == len(SEATS)
    dropped_by_call = not published and deal.court.guard_card != twin.court.guard_card
    seats = [answer.seat for answer in answers]
    orders = [
        order
        for order in permutations(SEATS, len(seats))
        if [seat == reader for seat in order] == [seat == reader for seat in seats]
        and not (dropped_by_call and twin.court.emperor in order)
    ]
    rng.shuffle(orders)
    order = max(orders, key=lambda order: (set(order) != set(seats), list(order) != seats))
    if published:
        by_seat = _with_other_lone_rebel(deal, twin, answers, reader, rng)
        return [by_seat[seat] for seat in order]
    return [
        old if seat == reader else _other_answer(twin, replace(old, seat=seat), rng)
        for seat, old in zip(order, answers, strict=True)
    ]


def _other_answer(twin, old, rng):
    moves = legal_moves(seat_view(twin, old.seat))
    return rng.choice([m for m in moves if m.action is Action.READY and m != old] or [old])


def _with_other_lone_rebel(deal, twin, answers, reader, rng):
    by_seat = {answer.seat: answer for answer in answers}
    if deal.court.rebels or not deal.rules.may_declare(Role.COMMONER):
        return by_seat
    lone = next((a.seat for a in answers if a.declare and a.seat != deal.court.guard), None)
    if lone is not None and lone == reader:
        return by_seat
    commoners = [seat for seat in SEATS if seat not in twin.court.side and seat != reader]
    rebel = rng.choice([seat for seat in (None, *commoners) if seat != lone])
    for seat in {lone, rebel} - {None}:
        by_seat[seat] = replace(by_seat[seat], declare=seat == rebel)
    return by_seat
