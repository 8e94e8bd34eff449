"""The moves that a seat weighs in the tricks."""

from collections.abc import Iterator

from engine.cards import JOKERS
from engine.legal import legal_plays, play_of
from engine.moves import Action, Move
from engine.players.endings import rivals_of
from engine.plays import Ranks
from engine.views import SeatView

PASS: Ranks = ()


def options(view: SeatView) -> list[Ranks]:
    """The plays worth a thought, and `PASS` if it is allowed."""
    if view.public.top:
        return [PASS, *legal_plays(view)]
    plays = legal_plays(view)
    return [*(_sensible_leads(view, plays) if view.public.rules.ATTACHES_JOKERS else plays)]


def move_of(view: SeatView, ranks: Ranks) -> Move:
    return play_of(view, ranks) if ranks else Move(view.seat, Action.PASS)


def still_to_answer(view: SeatView) -> tuple[int, ...]:
    """Who gets to answer the last play if this seat passes."""
    public = view.public
    if public.top is None:
        return ()
    return rivals_of(public.rules.clockwise, public.placed)[public.top.seat][public.passes + 1 :]


def _sensible_leads(view: SeatView, plays: Iterator[Ranks]) -> Iterator[Ranks]:
    """Of the hundreds that jokers allow: whole sets with up to one, bare splits, and going out."""
    held = [card.rank for card in view.hand]
    free = len(held) - len(view.public.rules.kept.cards_in(view.hand))
    for ranks in plays:
        size, width = len(ranks), ranks.count(ranks[0])
        is_whole = width == held.count(ranks[0])
        is_small_split = size == width and (size <= 2 or ranks[0] in JOKERS)
        if (is_whole and size <= width + 1) or is_small_split or size >= free:
            yield ranks
