"""Side against side: each deal is played twice, with each player once as the emperor's side."""

from dataclasses import dataclass
from random import Random

from bot.arena.match import fresh_deal, player
from bot.arena.program import programs_move
from engine import Deal, Move, Phase, Rules, apply, seat_view
from engine.players import FULL_BUDGET
from engine.players.values import best

Who = str | tuple[str, ...]  # a player's name, or a program's command


@dataclass(frozen=True)
class Sides:
    """A comparison of contestants with one rival."""

    rules: Rules
    contestants: tuple[str, ...]
    rival: Who
    seed: int
    budget: int = FULL_BUDGET

    def play(self, number: int) -> list[float]:
        """Returns, for each contestant, half the gap between its unit and the rival's."""
        label = f"{self.seed} {number}"
        deal = fresh_deal(self.rules, Random(label))
        return [
            (self._unit(deal, name, self.rival, label) - self._unit(deal, self.rival, name, label))
            / 2
            for name in self.contestants
        ]

    def _unit(self, deal: Deal, royal: Who, common: Who, label: str) -> int:
        """Whoever claims or takes the throne joins the emperor's side, so that side decides it."""
        rng = Random(f"{label} moves")
        while not deal.outcome:
            is_royal = deal.phase in (Phase.CLAIM, Phase.THRONE) or deal.due[0] in deal.court.side
            deal = apply(deal, self._move(royal if is_royal else common, deal, rng))
        return deal.outcome.unit

    def _move(self, who: Who, deal: Deal, rng: Random) -> Move:
        if isinstance(who, tuple):
            return programs_move(who, deal)
        return best(player(who, self.budget)(seat_view(deal, deal.due[0]), rng))
