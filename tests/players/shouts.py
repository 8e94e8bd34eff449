"""Moves that a regular would shout at, told from the engine's own deals."""

from collections import Counter

from engine import Phase
from engine.cards import JOKERS, Rank, ranks_of, without
from engine.legal import legal_plays
from engine.players.suspicion import known_ally
from tests.players.positions import due_view


def joker_on_ally(deal, move):
    """A joker beats a known ally who is still in, and leaves two ranks or more."""
    view, top = due_view(deal), deal.top
    return bool(
        top
        and any(card.rank in JOKERS for card in move.cards)
        and top.seat not in view.public.placed
        and known_ally(view, top.seat)
        and len({*ranks_of(without(view.hand, move.cards))}) >= 2
    )


def ally_not_fed(deal, move):
    """None unless a known ally sits next with one or two cards, and the leader could feed it.

    That is, the leader holds three ranks or more, and a set of 10 or below that would do. It is a
    miss to lead more cards than the ally holds, or a joker.
    """
    view, rules = due_view(deal), deal.rules
    around = (rules.after(view.seat, steps) for steps in range(1, 5))
    ally = next(seat for seat in around if seat not in view.public.placed)
    needed = len(deal.hands[ally])
    if deal.top or needed > 2 or len({*ranks_of(view.hand)}) < 3 or not known_ally(view, ally):
        return None
    low = [r for r in rules.strength if rules.strength[r] <= rules.strength[Rank.TEN]]
    if not any(ranks == (rank,) * needed for ranks in legal_plays(view) for rank in low):
        return None
    return len(move.cards) > needed or any(card.rank in JOKERS for card in move.cards)


def unmasks_early(deal, move, first):
    """A secret guard plays its card from over half the hand that it had at the first lead."""
    view = due_view(deal)
    return view.secret_card in move.cards and 2 * len(view.hand) > len(first.hands[view.seat])


def shouts_in(states):
    """Count what there was to shout at, and the chances to feed, in the states of one deal."""
    counts, first, before = Counter(), None, None
    for deal in states:
        if first:
            move = deal.moves[-1]
            counts["joker_on_ally"] += joker_on_ally(before, move)
            counts["early_unmasking"] += unmasks_early(before, move, first)
            if (missed := ally_not_fed(before, move)) is not None:
                counts.update(chances_to_feed=1, ally_not_fed=missed)
        elif deal.phase is Phase.TRICKS:
            first = deal
        before = deal
    return counts
