"""抢独: before anyone is crowned, any seat may claim to go out first, alone against four."""

from dataclasses import replace

from engine.court import Court
from engine.events import Claimed
from engine.moves import SEATS, Action, Move
from engine.stages.base import Poll, with_events
from engine.state import Deal, Phase


class Claims(Poll):
    """All five claim or pass, and a claimant goes straight to the tricks as a declared solo."""

    PHASE = Phase.CLAIM
    ACTIONS = (Action.PASS, Action.CLAIM)

    def settle(self, deal: Deal, answers: list[Move]) -> Deal:
        """Crown the first claimant, counting from the emperor card against the order of play."""
        in_line = (deal.rules.after(deal.court.emperor, -steps) for steps in SEATS)
        claimant = next((seat for seat in in_line if answers[seat].action is Action.CLAIM), None)
        if claimant is None:
            return self.finish(deal)
        deal = with_events(deal.with_emperor_card_at(claimant), Claimed(claimant))
        alone = Court(claimant, claimant, None, guard_known=True, declared=True)
        return deal.rules.stages[Phase.TRICKS].begin(replace(deal, court=alone))
