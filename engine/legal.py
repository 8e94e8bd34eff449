"""The moves open to a seat, worked out from its view alone."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from random import Random

from engine.cards import Card, Hand, Rank
from engine.moves import Action, Move
from engine.plays import Ranks, Shape
from engine.rules import Rules
from engine.views import SeatView


def legal_moves(view: SeatView) -> list[Move]:
    """List the seat's legal moves, each with one choice of suits; none if it is not due.

    The guard card is kept for last; a play that could include it is listed a second time with it.
    """
    return view.public.rules.stages[view.public.phase].moves(view) if view.due else []


def legal_plays(view: SeatView) -> Iterator[Ranks]:
    """Yield the ranks of each play that the seat could lead, or beat the last play with."""
    top = view.public.top
    return plays_from(
        view.public.rules, [card.rank for card in view.hand], top.shape if top else None
    )


def plays_from(rules: Rules, held: Sequence[Rank], top: Shape | None) -> Iterator[Ranks]:
    """Yield each play of the held ranks that beats `top`, or each lead if `top` is None."""
    kept = rules.kept
    for ranks in rules.candidate_plays(Counter(held), top):
        if (
            top is None
            or (len(ranks) == top.size and (shape := rules.shape(ranks)) and shape.beats(top))
        ) and kept.allows(ranks, held):
            yield ranks


def must_pass(view: SeatView) -> bool:
    """Tell whether it is the seat's turn and nothing in its hand beats the last play."""
    return view.due and view.public.top is not None and not any(legal_plays(view))


def play_of(view: SeatView, ranks: Ranks, *, reveal: bool = False) -> Move:
    """Choose suits for ranks that the seat holds. The guard card goes last, or first to reveal.

    The emperor card always goes first: its holder is known, so that tells nothing.
    """
    held = _shuffled_by_rank(view.public.rules, view.hand, view.secret_card, reveal)
    chosen = [card for rank in {*ranks} for card in held.get(rank, ())[: ranks.count(rank)]]
    return Move(view.seat, Action.PLAY, tuple(chosen))


@lru_cache(maxsize=256)
def _shuffled_by_rank(
    rules: Rules, hand: Hand, secret: Card | None, reveal: bool
) -> Mapping[Rank, list[Card]]:
    """Group the hand by rank, with suits shuffled: a fixed order would show what is still held."""
    order = {rules.EMPEROR_CARD: -1, secret: -2 if reveal else 1}
    by_rank: dict[Rank, list[Card]] = {}
    for card in sorted(Random(str(hand)).sample(hand, len(hand)), key=lambda c: order.get(c, 0)):
        by_rank.setdefault(card.rank, []).append(card)
    return by_rank


def own_guard_card(view: SeatView) -> Card | None:
    """Return the guard card if this seat's copy would be it; a caller's own copy is ordinary."""
    public = view.public
    mine = view.secret_card or public.guard == view.seat or view.role is None
    return public.guard_card if mine else None
