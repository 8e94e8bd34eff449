"""What the network makes of one seat's view in the tricks."""

from math import exp
from typing import NamedTuple

from engine.players.network import network_for
from engine.players.short_hands import without_plain_mistakes
from engine.players.suspicion import suspects
from engine.plays import Ranks
from engine.simulator.options import options_in
from engine.simulator.reading import as_seen
from engine.views import SeatView

_UNITS_A_LOGIT = 1 / 64  # about what training made a logit worth
_ODDS_STEPS = 1000


class Judgement(NamedTuple):
    liking: dict[Ranks, float]  # in units, less any charge for a lapse; 0 for the best, and falling
    guard_odds: dict[int, int]  # by suspect


def judged(view: SeatView) -> Judgement:
    """The seat must be due."""
    rules, deals = view.public.rules, as_seen(view)
    options = options_in(deals)
    logits, guesses, lapses = network_for(rules.GAME).policy(deals, options)
    worths = (logits * _UNITS_A_LOGIT - lapses.charge).tolist()
    worth = dict(zip(options.plays.ranks(rules), worths, strict=True))
    ranked = sorted(without_plain_mistakes(view, [*worth]), key=worth.__getitem__, reverse=True)
    guess = {rules.after(view.seat, steps): each for steps, each in enumerate(guesses[0].tolist())}
    guess = {seat: guess[seat] for seat in suspects(view)}
    most = max(guess.values())
    odds = {seat: 1 + round(_ODDS_STEPS * exp(each - most)) for seat, each in guess.items()}
    return Judgement({ranks: worth[ranks] - worth[ranked[0]] for ranks in ranked}, odds)
