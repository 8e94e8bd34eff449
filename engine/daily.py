"""Deals for many people to play from one seat, against computers that always answer alike."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from engine.court import Role
from engine.dealing import shuffled_hands
from engine.players import FULL_BUDGET, Level, player_for
from engine.players.options import options
from engine.players.simple import steady_move
from engine.players.values import Player, best, by_habit
from engine.records import from_record, to_record
from engine.referee import apply
from engine.rules import Rules
from engine.state import Deal, Phase, start_deal
from engine.suits import with_random_suits
from engine.views import seat_view

Record = dict[str, Any]

EDITION = "ceee74e6"
"""Names the computers' way of playing. A test fails until it is changed along with their moves."""

SEAT = 0
ROLES = (Role.EMPEROR, Role.GUARD, Role.COMMONER)
FEWEST_CHOICES = 8
_MOST_CANDIDATES = 8


class Attempt(NamedTuple):
    """A player scored `points` in a daily deal, and had a choice at `choices` of its turns."""

    points: int
    choices: int


def choose_deals(rules: Rules, seed: int) -> list[Record]:
    """Choose one deal in each role, in random order, each played up to its first lead."""
    rng = Random(seed)
    return [to_record(_deal_as(role, rules, rng)) for role in rng.sample(ROLES, len(ROLES))]


def hard_scores(records: list[Record], budget: int = FULL_BUDGET) -> list[int]:
    """Return the points that `hard` scores from the player's seat in each recorded deal."""
    return [attempt(from_record(each), player_for(Level.HARD, budget)).points for each in records]


def suit_seed(deal: Deal) -> int:
    """Return a seed for suits that is as secret as the hands, and alike for all at this step."""
    names = " ".join(card.name for hand in deal.dealt for card in hand)
    return Random(f"{names} {deal.step}").getrandbits(64)


def attempt(deal: Deal, player: Player) -> Attempt:
    """Play the deal out with this player in `SEAT` and `normal` in the other four seats."""
    normal, rng, choices = player_for(Level.NORMAL), Random(0), 0
    while not deal.outcome:
        view = seat_view(deal, deal.turn)
        choices += view.seat == SEAT and len(options(view)) > 1
        move = best((player if view.seat == SEAT else normal)(view, rng))
        deal = apply(deal, with_random_suits(view, move, suit_seed(deal)))
    return Attempt(deal.outcome.scores[SEAT], choices)


def rewards_skill(deal: Deal) -> bool:
    """Whether the seat often has a choice, and `normal` outscores some simpler player there."""
    points, choices = attempt(deal, player_for(Level.NORMAL))
    simpler = player_for(Level.EASY), by_habit(steady_move)
    return choices >= FEWEST_CHOICES and any(attempt(deal, p).points < points for p in simpler)


def _deal_as(role: Role, rules: Rules, rng: Random) -> Deal:
    fitting = (deal for deal in _deals_at_first_lead(rules, rng) if deal.court.role(SEAT) is role)
    return next(filter(rewards_skill, islice(fitting, _MOST_CANDIDATES)), None) or next(fitting)


def _deals_at_first_lead(rules: Rules, rng: Random) -> Iterator[Deal]:
    """Yield deals that `normal` has opened for all five, leaving a secret guard and no solo."""
    normal = player_for(Level.NORMAL)
    while True:
        deal = start_deal(rules, shuffled_hands(rules, rng))
        while deal.phase not in (Phase.TRICKS, Phase.OVER):
            deal = apply(deal, best(normal(seat_view(deal, deal.due[0]), rng)))
        if deal.phase is Phase.TRICKS and not (deal.court.guard_known or deal.court.solo):
            yield deal
