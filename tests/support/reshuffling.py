"""A deal with its secrets shuffled."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import groupby, pairwise, permutations

from engine import Action, Move, Phase, Role, RuleError, apply, legal_moves, seat_view, start_deal
from engine.cards import without
from engine.dealing import pay_tribute, payable
from engine.events import Forced, Yielded
from engine.moves import SEATS

TRIES = 20


def reshuffled(deal, reader, rng):
    """Another legal deal that `reader`, a seat or None for the public, cannot tell from this one.

    Unseen cards, the secret guard and unpublished answers differ where they can. No view is
    consulted in building it, so that comparing the views of the two is a test that can fail.
    """
    if deal.rules.kept.rank and not deal.outcome:
        # Moving kept cards changes who is caught, often enough that it is simply tried.
        with suppress(RuleError):
            twin = _replayed(deal, _other_hands(deal, reader, rng, None), reader, rng)
            if twin.events == deal.events:
                return twin
    hands = deal.dealt if deal.outcome else _other_hands(deal, reader, rng, deal.rules.kept.rank)
    return _replayed(deal, hands, reader, rng)


def _replayed(deal, hands, reader, rng):
    twin, original = (start_deal(deal.rules, each, deal.tribute) for each in (hands, deal.dealt))
    steps = []
    for move in deal.moves:
        phase = original.phase if move.action is not Action.CALL else None
        if phase is not Phase.TRICKS:
            original = apply(original, move)
        steps.append((phase, move, original))
    for phase, group in groupby(steps, key=lambda step: step[0]):
        _, moves, originals = zip(*group, strict=True)
        if phase is Phase.OPENING:
            moves = _other_answers(deal, twin, moves, reader, rng)
        elif phase in (Phase.CLAIM, Phase.REDOUBLE):
            moves = _other_votes(twin, moves, originals[-1].events, reader, rng)
        twin = _after(twin, moves)
    return twin


def _after(deal, moves):
    for move in moves:
        deal = apply(deal, move)
    return deal


def _other_hands(deal, reader, rng, pinned_rank):
    """Swaps unplayed cards between the other seats, undoing each swap that would show."""
    rules, spent = deal.rules, _spent(deal)
    hands, loose = [], []
    for seat, hand in enumerate(deal.dealt):
        pinned = [c for c in hand if c.rank is pinned_rank or c in rules.dealt_first]
        seen = Counter(hand) & (spent[seat] + Counter([rules.EMPEROR_CARD, *pinned]))
        hands.append([*seen.elements(), *without(hand, seen.elements())])
        if seat != reader:
            loose += [(seat, index) for index in range(seen.total(), len(hand))]
    known = _known_facts(deal, hands, spent, reader)

    def exchange(one, other):
        (a, i), (b, j) = one, other
        hands[a][i], hands[b][j] = hands[b][j], hands[a][i]

    def swap(one, other):
        exchange(one, other)
        if _known_facts(deal, hands, spent, reader) == known:
            return True
        exchange(one, other)
        return False

    rng.shuffle(loose)
    # The guard card goes first, to another seat if any will do, and stays there.
    guard_card = deal.call.card if deal.call else deal.court.guard_card
    for seat, index in loose:
        if seat == deal.court.guard and hands[seat][index] == guard_card:
            places = (other for other in loose if other[0] != seat and swap((seat, index), other))
            loose.remove(next(places, (seat, index)))
            break
    for one, other in pairwise(loose):
        if one[0] != other[0]:
            swap(one, other)
    return hands


def _spent(deal):
    """By seat, the cards of its own that the table has seen: played, shown, or added."""
    spent = [Counter() for _ in SEATS]
    for move in deal.moves:
        if move.action is Action.PLAY:
            cards = (card for card in move.cards if card != deal.rules.EMPEROR_CARD)
            spent[move.seat].update(deal.rules.ranked(c.unstarred) if c.suit else c for c in cards)
    if deal.call and deal.call.shown:
        fourth = any(
            deal.court.guard_card in m.cards for m in deal.moves if m.seat == deal.call.seat
        )
        spent[deal.call.seat][deal.call.card] = len(deal.call.shown) + fourth
    spent[deal.court.emperor] -= Counter(deal.added)
    for event in deal.events:
        if isinstance(event, Yielded) and event.added:
            spent[event.seat][event.added] += 1
    return spent


def _known_facts(deal, dealt, spent, reader):
    """What the course of the deal has told the reader about these hands; None if they cannot be."""
    rules, court = deal.rules, deal.court
    hands, payments = pay_tribute(rules, dealt, deal.tribute) if deal.tribute else (dealt, ())
    if payments and any(spent[seat] - Counter(hands[seat]) for seat in SEATS):
        return None
    if (guard := _guard(deal, hands)) is None:
        return None
    added = {e.seat: e.added for e in deal.events[:12] if isinstance(e, Yielded) and e.added}
    forced = any(isinstance(event, Forced) for event in deal.events[:12])
    return (
        guard if court.guard_known else None,
        rules.is_over(replace(court, guard=guard), deal.out, deal.caught),
        [set(rules.eggs_in(hands[seat])) for seat, _ in court.eggs],
        [paid for paid in payments if reader in (paid.payer, paid.receiver)],
        [payable(rules, hands[seat])[0] for seat in added],
        forced and _first_with_three(deal, hands, added),
    )


def _guard(deal, hands):
    rules, court, call = deal.rules, deal.court, deal.call
    if court.guard_card is None:
        return court.emperor
    if call and call.shown:
        paid = {e.seat for e in deal.events[:12] if isinstance(e, Yielded) and e.added == call.card}
        others = (s for s in SEATS if s != call.seat and hands[s].count(call.card) > (s in paid))
        return next(others, call.seat)
    holders = [seat for seat in SEATS if court.guard_card in hands[seat]]
    if call:
        if len(holders) < 2 or court.emperor not in holders:
            return None
        if rules.guard_card not in hands[court.emperor]:
            return None
        holders.remove(court.emperor)
    (guard,) = holders
    return guard


def _first_with_three(deal, hands, added):
    rules = deal.rules
    first = next(seat for seat in SEATS if rules.EMPEROR_CARD in hands[seat])
    for seat in (rules.after(first, -steps) for steps in SEATS):
        held = Counter(hands[seat]) - Counter([added.get(seat)])
        if any(n == 3 and c.suit and rules.cards.count(c) == 4 for c, n in held.items()):
            return seat
    return None


def _other_votes(twin, votes, events, reader, rng):
    """Other claims or redoubles, in another order, that the table hears the same of."""
    for _ in range(TRIES):
        others = iter(rng.sample(seats := [s for s in twin.asked if s != reader], len(seats)))
        actions = twin.rules.stages[twin.phase].ACTIONS
        tried = [v if v.seat == reader else Move(next(others), rng.choice(actions)) for v in votes]
        if _after(twin, tried).events == events:
            return tried
    return votes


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
