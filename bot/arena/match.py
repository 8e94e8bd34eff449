"""Plays one contestant in one seat of a seeded deal, among four of another player."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from time import process_time
from typing import NamedTuple

from engine import Deal, Level, Role, Rules, SeatView, apply, seat_view
from engine.dealing import shuffled_hands
from engine.moves import SEATS
from engine.players import FULL_BUDGET, player_for
from engine.players.judgement import Judgement
from engine.players.simple import steady_move
from engine.players.suspicion import suspects
from engine.players.values import Player, Values, best, by_habit
from engine.state import start_deal

STEADY = "steady"
PLAYERS = (STEADY, *(level.value for level in Level))


class Guess(NamedTuple):
    """Whether a guess at the guard was right, and the chance that a blind one would be."""

    right: bool
    chance: float


class Result(NamedTuple):
    """How one contestant did in one deal."""

    role: Role | None  # as dealt, so alike for every contestant; None if the guard is called
    points: int
    guess: Guess | None
    moves: int
    cpu_seconds: float
    slowest_move: float


@dataclass(frozen=True)
class Match:
    """A comparison of contestants, each of whom plays the same seat of the same deals."""

    rules: Rules
    contestants: tuple[str, ...]
    among: str
    seed: int
    budget: int = FULL_BUDGET

    def play(self, number: int) -> list[Result]:
        """Plays the deal with this number once for each contestant, and returns their results."""
        deal = fresh_deal(self.rules, Random(f"{self.seed} {number}"))
        return [self._play(deal, number, name) for name in self.contestants]

    def _play(self, dealt: Deal, number: int, name: str) -> Result:
        seat, label = number % len(SEATS), f"{self.seed} {number}"
        contestant = _Timed(player(name, self.budget))
        players = [contestant if s == seat else player(self.among, self.budget) for s in SEATS]
        halfway = None
        for deal in states(dealt, players, Random(f"{label} moves")):
            is_late = 2 * sum(map(len, deal.hands)) <= len(self.rules.cards)
            if halfway is None and is_late and deal.due == (seat,):
                halfway = deal
        assert deal.outcome
        return Result(
            dealt.court.role(seat) if self.rules.guard_card else None,
            deal.outcome.scores[seat],
            _guess(halfway, seat, name, Random(f"{label} guess")) if halfway else None,
            len(contestant.seconds),
            sum(contestant.seconds),
            max(contestant.seconds),
        )


def player(name: str, budget: int = FULL_BUDGET) -> Player:
    """Returns the computer player with this name."""
    return by_habit(steady_move) if name == STEADY else player_for(Level(name), budget)


def fresh_deal(rules: Rules, rng: Random) -> Deal:
    """Returns a newly shuffled deal, before its first move."""
    return start_deal(rules, shuffled_hands(rules, rng))


def states(deal: Deal, players: Sequence[Player], rng: Random) -> Iterator[Deal]:
    """Has the players play the deal out, and yields it after each move."""
    while due := deal.due:
        deal = apply(deal, best(players[due[0]](seat_view(deal, due[0]), rng)))
        yield deal


def _guess(deal: Deal, seat: int, name: str, rng: Random) -> Guess | None:
    view = seat_view(deal, seat)
    possible = suspects(view)
    if len(possible) == 1:
        return None
    if name in (STEADY, Level.EASY):  # which read nothing into the play
        named = rng.choice(possible)
    else:
        named = max(possible, key=Judgement(view).guard_odds.__getitem__)
    return Guess(named == deal.court.guard, 1 / len(possible))


class _Timed:
    def __init__(self, timed: Player) -> None:
        self._player = timed
        self.seconds: list[float] = []

    def __call__(self, view: SeatView, rng: Random) -> Values:
        start = process_time()
        values = self._player(view, rng)
        self.seconds.append(process_time() - start)
        return values
