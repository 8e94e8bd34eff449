"""What is certain about the other hands: the marked cards, a call, eggs, and cards paid."""

from itertools import takewhile
from random import Random
from typing import NamedTuple

from engine.cards import JOKERS, Card
from engine.events import Played, Yielded
from engine.moves import SEATS
from engine.players.counting import counts_of, played_by
from engine.views import PublicView, SeatView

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
    for seat in others:
        _limit_by_payments(public, seat, most[seat])
        _limit_lowest_rank(public, seat, fewest[seat], most[seat])
    joker_eggs = {}
    for seat in sorted({layer for layer, _ in public.eggs} - {view.seat}):
        played = counts_of(public.rules, played_by(public, seat))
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


def _limit_by_payments(public: PublicView, seat: int, most: list[int]) -> None:
    """Whoever added a card to the throne, and did not take it, has nothing higher but jokers."""
    strength = public.rules.strength
    for event in takewhile(lambda event: type(event) is not Played, public.events):
        if type(event) is Yielded and event.seat == seat != public.emperor and event.added:
            for rank, position in strength.items():
                if position > strength[event.added.rank] and rank not in JOKERS:
                    most[position] = 0


def _limit_lowest_rank(public: PublicView, seat: int, fewest: list[int], most: list[int]) -> None:
    if seat in public.caught:
        fewest[0] = public.counts[seat]
    elif public.rules.dealt_first:
        fewest[0] = most[0] = 1 - counts_of(public.rules, played_by(public, seat))[0]


def _known_cards(view: SeatView, seat: int, guard: int) -> list[Card]:
    public, call = view.public, view.public.call
    # A card paid in tribute may since have been added to the throne, or starred by a call.
    unsure = (*public.added, *(call.shown if call else ()))
    cards = [p.card for p in view.payments if p.receiver == seat and p.card not in unsure]
    if seat == guard and public.guard_card:
        cards.append(public.guard_card)
    if seat == public.emperor:
        cards += public.emperors_cards
    for card in played_by(public, seat):
        if card in cards:
            cards.remove(card)
    return cards
