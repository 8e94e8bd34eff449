"""What the network makes of one seat's view in the tricks."""

from functools import cached_property
from math import exp

from engine.players.manners import Lapses
from engine.players.network import network_for
from engine.players.short_hands import without_plain_mistakes
from engine.players.suspicion import suspects
from engine.plays import Ranks
from engine.simulator.arrays import Array
from engine.simulator.options import options_in
from engine.simulator.reading import as_seen
from engine.views import SeatView

_UNITS_A_LOGIT = 1 / 64  # about what training made a logit worth
_ODDS_STEPS = 1000


class Judgement:
    """The seat must be due. Each part is worked out only if it is asked for."""

    def __init__(self, view: SeatView) -> None:
        self._view, self._deals = view, as_seen(view)
        self._options = options_in(self._deals)

    @cached_property
    def liking(self) -> dict[Ranks, float]:
        """In units, less any charge for a lapse; 0 for the best, and falling."""
        every = self._options.plays.ranks(self._view.public.rules)
        choices = without_plain_mistakes(self._view, every)
        if len(choices) == 1:
            return {choices[0]: 0.0}
        logits, _, lapses = self._policy
        worth = dict(zip(every, (logits * _UNITS_A_LOGIT - lapses.charge).tolist(), strict=True))
        ranked = sorted(choices, key=worth.__getitem__, reverse=True)
        return {ranks: worth[ranks] - worth[ranked[0]] for ranks in ranked}

    @cached_property
    def guard_odds(self) -> dict[int, int]:
        """By suspect."""
        view, (_, guesses, _) = self._view, self._policy
        after = view.public.rules.after
        guess = {after(view.seat, steps): each for steps, each in enumerate(guesses[0].tolist())}
        guess = {seat: guess[seat] for seat in suspects(view)}
        most = max(guess.values())
        return {seat: 1 + round(_ODDS_STEPS * exp(each - most)) for seat, each in guess.items()}

    @cached_property
    def _policy(self) -> tuple[Array, Array, Lapses]:
        return network_for(self._view.public.rules.GAME).policy(self._deals, self._options)
