"""From the engine's views to the simulator's columns."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import takewhile

import numpy as np

from engine.cards import Card, Hand, Rank, ranks_of
from engine.court import Role
from engine.events import GuardRevealed, Passed, Played
from engine.moves import SEATS
from engine.qiqihar import Qiqihar
from engine.rules import Rules
from engine.simulator.arrays import LEVELS, Array, levels, total
from engine.simulator.deals import (
    AGAINST_ALLY,
    AGAINST_EMPEROR,
    AGAINST_OTHER,
    BEAT,
    HIGH,
    SMALL_SIZES,
    SPARED,
    Deals,
)
from engine.simulator.plays import Plays
from engine.views import PublicView, SeatView


def seats_in_order(public: PublicView) -> list[int]:
    """List the engine's seats as the simulator numbers them."""
    return [public.rules.after(public.emperor, steps) for steps in SEATS]


def counted(rules: Rules, cards: Iterable[Card]) -> list[int]:
    """Count the cards at each level."""
    level, counts = levels(rules), [0] * LEVELS
    for card in cards:
        counts[level[card.rank]] += 1
    return counts


def with_hands(public: PublicView, hands: Sequence[Hand], guard: int) -> Deals:
    """Return the one deal in which the engine's seats hold these hands, and that one is guard."""
    deals, order = _from_public(public), seats_in_order(public)
    deals.hands[..., 0] = [counted(public.rules, hands[seat]) for seat in order]
    deals.guard[0] = order.index(guard)
    return deals


def as_seen(view: SeatView) -> Deals:
    """Return one deal that looks like this view to the seat, whose turn it must be.

    The next seat is given all the unseen cards, and a secret guard is any other suspect.
    """
    public = view.public
    deals = _from_public(public)
    me = deals.turn.item()
    deals.hands[me, :, 0] = counted(public.rules, view.hand)
    deck = _deck(public.rules, public.call and public.call.card, public.guard_card)
    deals.hands[(me + 1) % 5] = deck - total(deals.played) - deals.hands[me]
    if public.guard is None:
        others = (seat for seat in SEATS if seat != me and deals.seats.suspects[seat, 0])
        deals.guard[0] = next(others) if view.role in (Role.EMPEROR, Role.COMMONER) else me
    return deals


@lru_cache(maxsize=256)
def _deck(rules: Rules, called: Card | None, guard_card: Card | None) -> Array:
    """A call may have turned one copy into a guard card of another rank."""
    deck = np.array(counted(rules, rules.cards), np.int8)
    if called and guard_card:
        deck[levels(rules)[called.rank]] -= 1
        deck[levels(rules)[guard_card.rank]] += 1
    return deck[:, None]


def _from_public(public: PublicView) -> Deals:
    rules, order, level = public.rules, seats_in_order(public), levels(public.rules)
    deals = Deals(_before_the_deal(rules).copy(), rules.ATTACHES_JOKERS)
    deals.guard_level[0] = level[public.guard_card.rank] if public.guard_card else -1
    deals.shown[0], deals.declared[0] = public.guard is not None, public.declared
    deals.guard[0] = 0 if public.guard is None else order.index(public.guard)
    deals.turn[0] = order.index(public.emperor if public.turn is None else public.turn)
    seats, waiting = deals.seats, public.waiting
    for number, seat in enumerate(order):
        seats.sizes[number, 0] = public.counts[seat]
        seats.places[number, 0] = public.place_of(seat) or 0
        seats.caught[number, 0] = seat in public.caught
        seats.waiting[number, 0] = seat in waiting
        seats.suspects[number, 0] = public.could_be_guard(seat)
    _read_tricks(public, order, deals)
    for seat, shown, count in _shown_cards(public):
        number = order.index(seat)
        seats.known[shown, number, 0] = max(count - deals.played.item(number, shown, 0), 0)
    if public.top:
        deals.top.data[:] = Plays.of(rules, [ranks_of(public.top.cards)]).data
    return deals


@lru_cache(maxsize=256)
def _before_the_deal(rules: Rules) -> Array:
    deals, level = Deals(np.zeros((Deals.ROWS, 1), np.int8), rules.ATTACHES_JOKERS), levels(rules)
    deals.lowest[0] = min(level.values())
    deals.kept[0] = level[rules.kept.rank] if rules.kept.rank else -1
    deals.catches[0] = rules.kept.catches
    deals.run_start[0] = level[Rank.FIVE] if rules.has_combinations else 0
    deals.scoring[0] = rules.scoring == "catch" if isinstance(rules, Qiqihar) else 2
    return deals.data


def _shown_cards(public: PublicView) -> list[tuple[int, int, int]]:
    """List what all knew to be held at the first lead: the seat, the level and the count."""
    level = levels(public.rules)
    cards = [(public.emperor, level[card.rank]) for card in public.emperors_cards]
    if public.guard_card and public.guard is not None:
        opening = takewhile(lambda event: type(event) is not Played, public.events)
        if any(type(event) is GuardRevealed for event in opening):
            cards.append((public.guard, level[public.guard_card.rank]))
    eggs = [(seat, level[egg.rank], egg.size) for seat, egg in public.eggs if egg.rank]
    return [(*each, cards.count(each)) for each in {*cards}] + eggs


def _read_tricks(public: PublicView, order: list[int], deals: Deals) -> None:
    """Fill in the cards played, and the answers that `Deals.step` would have noted."""
    number, level = {seat: index for index, seat in enumerate(order)}, levels(public.rules)
    # A memoryview's items are several times quicker to reach than an array's.
    answers, declined = deals.seats.answers.data, deals.seats.declined.data
    played = [bytearray(LEVELS) for _ in SEATS]
    against = _against(0 if public.claimed else None)
    owner = lowest = small_size = 0
    for event in public.events:
        if type(event) is Passed:
            if small_size:
                seat = number[event.seat]
                if lowest < HIGH - 1:
                    answers[against[owner][seat], SPARED, seat, 0] += 1
                at = small_size - 1, seat, 0
                if against[owner][seat] != AGAINST_ALLY and declined[at] < LEVELS - lowest:
                    declined[at] = LEVELS - lowest
        elif type(event) is Played:
            seat, size = number[event.seat], len(event.cards)
            spent, lowest, highest = played[seat], LEVELS, 0
            for rank, _ in event.cards:
                card = level[rank]
                spent[card] += 1
                if card < lowest:
                    lowest = card
                if card > highest:
                    highest = card
            if not event.leads:
                answers[against[owner][seat], BEAT + (highest >= HIGH), seat, 0] += 1
            owner, small_size = seat, size * (lowest == highest and size <= SMALL_SIZES)
        elif type(event) is GuardRevealed:
            against = _against(number[event.seat])
    deals.played[..., 0], deals.owner[0] = played, owner


@cache
def _against(guard: int | None) -> list[list[int]]:
    """[whose play, who answers it] -> whom that answer is against, as far as all can tell."""

    def against(owner: int, seat: int) -> int:
        if guard is not None and (owner in (0, guard)) == (seat in (0, guard)):
            return AGAINST_ALLY
        return AGAINST_OTHER if owner else AGAINST_EMPEROR

    return [[against(owner, seat) for seat in SEATS] for owner in SEATS]
