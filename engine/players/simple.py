"""Two players that follow a fixed habit: `easy`, and `steady`, the arena's baseline."""

from collections import Counter

from engine.cards import JOKERS, Rank
from engine.court import Role
from engine.legal import legal_moves, legal_plays, play_of
from engine.moves import Action, Move
from engine.plays import Ranks
from engine.rules import Rules
from engine.stages.called_throne import COPIES
from engine.state import Phase
from engine.views import SeatView


def steady_splits(rules: Rules) -> set[Rank]:
    """The high ranks: 2, ace and the jokers, and the 4 where it is the emperor card's rank."""
    return {Rank.ACE, Rank.TWO, rules.EMPEROR_CARD.rank, *JOKERS}.intersection(rules.strength)


def easy_move(view: SeatView) -> Move:
    """Beats all but a known ally, with the lowest cards that will do, whatever they break up."""
    if view.public.phase is not Phase.TRICKS:
        return _open_quietly(view, lay=bool(view.public.rules.eggs_in(view.hand)))
    if move := _by_habit(view):
        return move
    strength = view.public.rules.strength

    def cost(ranks: Ranks) -> list[int]:
        return sorted((strength[rank] for rank in ranks), reverse=True)

    return _play_or_pass(view, min(legal_plays(view), key=cost, default=None))


def steady_move(view: SeatView) -> Move:
    """Beats all but a known ally, with a whole set if it can, or else by splitting a high one."""
    if view.public.phase is not Phase.TRICKS:
        return _open_quietly(view, lay=False)
    if move := _by_habit(view):
        return move
    counts = Counter(card.rank for card in view.hand)
    sets = [ranks for ranks in legal_plays(view) if len(set(ranks)) == 1]
    whole = [ranks for ranks in sets if counts[ranks[0]] == len(ranks)]
    splits = [ranks for ranks in sets if ranks[0] in steady_splits(view.public.rules)]
    strength = view.public.rules.strength
    return _play_or_pass(view, min(whole or splits, key=lambda r: strength[r[0]], default=None))


def _open_quietly(view: SeatView, *, lay: bool) -> Move:
    """Takes the throne, by a call if that gets a partner, and raises no stake."""
    if view.public.phase is Phase.OPENING:
        return Move(view.seat, Action.READY, lay=lay)
    moves = legal_moves(view)
    calls = (move for move in moves if move.cards and view.hand.count(move.cards[0]) < COPIES)
    return next(calls, moves[0])


def _by_habit(view: SeatView) -> Move | None:
    """Lead all of the lowest rank that may go; pass on a known ally, except to go out."""
    top = view.public.top
    if top is None:
        kept = view.public.rules.kept.rank
        lowest = next((card for card in view.hand if card.rank is not kept), view.hand[0]).rank
        return play_of(view, tuple(card.rank for card in view.hand if card.rank is lowest))
    if not _is_known_ally(view, top.seat):
        return None
    last = next((ranks for ranks in legal_plays(view) if len(ranks) == len(view.hand)), None)
    return _play_or_pass(view, last)


def _is_known_ally(view: SeatView, seat: int) -> bool:
    public = view.public
    if view.role is Role.GUARD:
        return seat == public.emperor
    if public.guard is None:
        return False
    side = (public.emperor, public.guard)
    return (seat in side) == (view.seat in side)


def _play_or_pass(view: SeatView, ranks: Ranks | None) -> Move:
    return play_of(view, ranks) if ranks else Move(view.seat, Action.PASS)
