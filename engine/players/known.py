"""What is certain about the other hands: the marked cards, a call, eggs and tribute."""

from random import Random
from typing import NamedTuple

from engine.cards import Card
from engine.events import Played
from engine.moves import SEATS
from engine.players.habits import played_counts
from engine.players.layers import counts_of
from engine.views import SeatView

_LARGEST_NON_EGG = 4


class Bounds(NamedTuple):
    """By seat and rank. The viewer's own row is empty of cards."""

    fewest: list[list[int]]
    most: list[list[int]]


def bounds(view: SeatView, unseen: list[int], guard: int, rng: Random) -> Bounds | None:
    """The limits on each hand if that seat is the guard, or None if it cannot be.

    The kinds of joker in an egg are not published, so they are drawn here.
    """
    public, strength = view.public, view.public.rules.strength
    others = [seat for seat in SEATS if seat != view.seat]
    fewest = [
        counts_of(public.rules, _known_cards(view, seat, guard) if seat in others else ())
        for seat in SEATS
    ]
    most = [unseen[:] for _ in SEATS]
    joker_eggs = {}
    for seat in sorted({layer for layer, _ in public.eggs} - {view.seat}):
        played = played_counts(public, seat)
        most[seat][:-2] = [_LARGEST_NON_EGG - count for count in played[:-2]]
        for egg in (egg for layer, egg in public.eggs if layer == seat):
            if egg.rank is None:
                joker_eggs[seat] = egg.size - sum(played[-2:])
            else:
                rank = strength[egg.rank]
                most[seat][rank] = egg.size - played[rank]
                fewest[seat][rank] = max(fewest[seat][rank], most[seat][rank])

    spare = [count - sum(row[rank] for row in fewest) for rank, count in enumerate(unseen)]
    jokers = [rank for rank in (-2, -1) for _ in range(spare[rank])]
    rng.shuffle(jokers)
    for seat, held in joker_eggs.items():
        missing = held - sum(fewest[seat][-2:])
        if not 0 <= missing <= len(jokers):
            return None
        for _ in range(missing):
            fewest[seat][jokers.pop()] += 1
        most[seat][-2:] = fewest[seat][-2:]

    fits = min(spare) >= 0 and all(
        sum(fewest[seat]) <= public.counts[seat] and all(map(int.__le__, fewest[seat], most[seat]))
        for seat in others
    )
    return Bounds(fewest, most) if fits else None


def _known_cards(view: SeatView, seat: int, guard: int) -> list[Card]:
    public = view.public
    cards = [payment.card for payment in view.payments if payment.receiver == seat]
    if seat == guard:
        cards.append(public.guard_card)
    if seat == public.emperor:
        cards.append(public.rules.EMPEROR_CARD)
        if public.guard_card != public.rules.GUARD_CARD:
            cards += [public.guard_card, public.rules.GUARD_CARD]
    for event in public.events:
        if type(event) is Played and event.seat == seat:
            for card in event.cards:
                if card in cards:
                    cards.remove(card)
    return cards
