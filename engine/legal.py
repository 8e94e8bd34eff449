"""The moves open to a seat, worked out from its view alone."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from random import Random

from engine.cards import JOKERS, Card, Hand
from engine.court import Role
from engine.moves import Action, Move
from engine.plays import Ranks
from engine.state import Phase
from engine.views import SeatView


def legal_moves(view: SeatView) -> list[Move]:
    """Every legal move, up to suits.

    The guard card is kept for last; a play that could include it is listed a second time with it.
    """
    if not view.due:
        return []
    if view.public.phase is Phase.THRONE:
        return [Move(view.seat, Action.ACCEPT), Move(view.seat, Action.YIELD)]
    if view.public.phase is Phase.OPENING:
        return _opening_moves(view)
    moves = []
    secret = view.secret_card
    for ranks in legal_plays(view):
        moves.append(move := play_of(view, ranks))
        if secret and secret.rank in ranks and secret not in move.cards:
            moves.append(play_of(view, ranks, reveal=True))
    return [*moves, Move(view.seat, Action.PASS)] if view.public.top else moves


def legal_plays(view: SeatView) -> Iterator[Ranks]:
    """The ranks of each play that the seat could lead, or beat the last play with."""
    rules, top = view.public.rules, view.public.top
    counts = Counter([card.rank for card in view.hand])
    for ranks in rules.candidates(counts, top.shape if top else None):
        if top is None or (
            len(ranks) == top.shape.size
            and (shape := rules.shape(ranks))
            and shape.beats(top.shape)
        ):
            yield ranks


def must_pass(view: SeatView) -> bool:
    return view.due and view.public.top is not None and not any(legal_plays(view))


def play_of(view: SeatView, ranks: Ranks, *, reveal: bool = False) -> Move:
    """Choose suits for ranks that the seat holds. The guard card goes last, or first to reveal.

    The emperor card always goes first: its holder is known, so that tells nothing.
    """
    order = {view.public.rules.EMPEROR_CARD: -1, view.secret_card: -2 if reveal else 1}
    hand = sorted(_in_private_order(view.hand), key=lambda card: order.get(card, 0))
    wanted = list(ranks)
    chosen: list[Card] = []
    for card in hand:
        if card.rank in wanted:
            wanted.remove(card.rank)
            chosen.append(card)
    return Move(view.seat, Action.PLAY, tuple(chosen))


@lru_cache(maxsize=256)
def _in_private_order(hand: Hand) -> Hand:
    """With a fixed order of suits, playing the last suit would show that none was kept back."""
    return tuple(Random(str(hand)).sample(hand, len(hand)))


def own_guard_card(view: SeatView) -> Card | None:
    """The guard card, if it is this seat's. The emperor's copy of a called card is ordinary."""
    public = view.public
    return public.guard_card if view.secret_card or public.guard == view.seat else None


def risks_cover(view: SeatView, move: Move) -> bool:
    """Whether the move would give away a secret guard or solo, or lay an egg that could."""
    secret = view.secret_card
    if secret is None:
        return False
    if move.lay and not move.declare:
        rank = None if secret.rank in JOKERS else secret.rank
        return any(egg.rank == rank for egg in view.public.rules.eggs_in(view.hand))
    return move.declare or (move.action is Action.PLAY and secret in move.cards)


def _opening_moves(view: SeatView) -> list[Move]:
    rules = view.public.rules
    declares = [False, True] if view.role and rules.may_declare(view.role) else [False]
    lays = [False, True] if rules.eggs_in(view.hand) else [False]
    calls = rules.callable_cards(view.hand) if view.role is Role.SOLO else ()
    return [
        *(Move(view.seat, Action.READY, declare=d, lay=lay) for d in declares for lay in lays),
        *(Move(view.seat, Action.CALL, (card,)) for card in calls),
    ]
