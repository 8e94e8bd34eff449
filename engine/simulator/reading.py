"""From the engine's views to the simulator's columns."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import takewhile

import numpy as np

from engine.cards import Card, Hand, Rank
from engine.court import Role
from engine.events import GuardRevealed, Passed, Played
from engine.moves import SEATS
from engine.plays import Ranks
from engine.qiqihar import Qiqihar
from engine.rules import Rules
from engine.simulator.arrays import EACH_SEAT, LEVELS, levels
from engine.simulator.deals import Deals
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
    me, hand = int(deals.turn[0]), counted(public.rules, view.hand)
    deals.hands[me, :, 0] = hand
    deck = counted(public.rules, public.deck) if public.call else _deck(public.rules)
    deals.hands[(me + 1) % 5, :, 0] = deck - deals.played.sum(axis=0)[:, 0] - hand
    if public.guard is None:
        others = (seat for seat in SEATS if seat != me and deals.suspects[seat, 0])
        deals.guard[0] = next(others) if view.role in (Role.EMPEROR, Role.COMMONER) else me
    return deals


@lru_cache(maxsize=256)
def _deck(rules: Rules) -> list[int]:
    return counted(rules, rules.cards)


def _from_public(public: PublicView) -> Deals:
    rules, order, level = public.rules, seats_in_order(public), levels(public.rules)
    deals = Deals(np.zeros((Deals.ROWS, 1), np.int8), rules.ATTACHES_JOKERS)
    deals.lowest[0] = min(level.values())
    deals.kept[0] = level[rules.kept.rank] if rules.kept.rank else -1
    deals.catches[0] = rules.kept.catches
    deals.run_start[0] = level[Rank.FIVE] if rules.has_combinations else 0
    deals.scoring[0] = rules.scoring == "catch" if isinstance(rules, Qiqihar) else 2
    deals.guard_level[0] = level[public.guard_card.rank] if public.guard_card else -1
    deals.shown[0], deals.declared[0] = public.guard is not None, public.declared
    deals.guard[0] = 0 if public.guard is None else order.index(public.guard)
    deals.sizes[:, 0] = [public.counts[seat] for seat in order]
    deals.places[:, 0] = [public.place_of(seat) or 0 for seat in order]
    deals.caught[:, 0] = [seat in public.caught for seat in order]
    deals.suspects[:, 0] = [public.could_be_guard(seat) for seat in order]
    deals.exposed[..., 0] = [_exposed(public, seat) for seat in order]
    deals.turn[0] = order.index(public.emperor if public.turn is None else public.turn)
    _replay(public, order, deals)
    return deals


def _exposed(public: PublicView, seat: int) -> list[int]:
    """Count the cards that all knew the seat to hold at the first lead."""
    cards = [*public.emperors_cards] if seat == public.emperor else []
    if public.guard_card and seat == public.guard:
        opening = takewhile(lambda event: type(event) is not Played, public.events)
        cards += [public.guard_card] * any(type(event) is GuardRevealed for event in opening)
    counts = counted(public.rules, cards)
    for layer, egg in public.eggs:
        if layer == seat and egg.rank:
            counts[levels(public.rules)[egg.rank]] = egg.size
    return counts


def _replay(public: PublicView, order: list[int], deals: Deals) -> None:
    """Fill in the trick, the cards played, and how each seat has answered."""
    number = {seat: index for index, seat in enumerate(order)}
    made: list[Ranks] = [()]
    moves: list[int] = []  # five for each: who, what, on whose play, on what, and whether allied
    owner = top = 0
    royal = {0} if public.claimed else None
    for event in public.events:
        if type(event) is GuardRevealed:
            royal = {0, number[event.seat]}
        elif type(event) is Passed or type(event) is Played:
            seat = number[event.seat]
            allied = royal is not None and (seat in royal) == (owner in royal)
            if type(event) is Played:
                made.append(tuple([card.rank for card in event.cards]))
                moves += seat, len(made) - 1, owner, 0 if event.leads else top, allied
                owner, top = seat, len(made) - 1
            else:
                moves += seat, 0, owner, top, allied
    if not moves:
        return
    plays = Plays.of(public.rules, made)
    seats, what, owners, tops, allies = np.array(moves, np.intp).reshape(-1, 5).T
    own = plays.take(what)
    deals.remember(0 * seats, seats, own, owners, plays.take(tops), allies > 0)
    deals.played[..., 0] = (seats == EACH_SEAT).astype(np.float32) @ own.cards.T
    deals.owner[0] = owner
    if public.top:
        deals.top.data[:, 0] = plays.data[:, top]
        deals.waiting[[number[seat] for seat in public.waiting], 0] = True
