"""踢: those whom the opening doubled against may double once more."""

from dataclasses import replace

from engine.events import Redoubled
from engine.moves import SEATS, Action, Move
from engine.stages.base import Poll, with_events
from engine.state import Deal, Phase

FEWEST_COMMONERS = 2


class Redouble(Poll):
    """After an opening that doubled the unit, the other side votes on doubling it again."""

    PHASE = Phase.REDOUBLE
    ACTIONS = (Action.PASS, Action.DOUBLE)

    def seats_asked(self, deal: Deal) -> tuple[int, ...]:
        """Ask the commoners if the guard declared, and the emperor's side if they rebelled."""
        court = deal.court
        if not deal.rules.is_doubled(court):
            return ()
        return tuple(s for s in SEATS if (court.rebels if s in court.side else court.declared))

    def settle(self, deal: Deal, answers: list[Move]) -> Deal:
        """Redouble if two commoners or one of the emperor's side said so, without naming them."""
        doublers = {answer.seat for answer in answers if answer.action is Action.DOUBLE}
        if doublers & deal.court.side or len(doublers) >= FEWEST_COMMONERS:
            court = replace(deal.court, redoubled=True)
            deal = with_events(replace(deal, court=court), Redoubled())
        return self.finish(deal)
