"""Learns the choices before the tricks, by trying every one of them in the same deal."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

import numpy as np

from bot.training.company import NETWORK, styles_around
from bot.training.dealing import any_deal, simulated, whim
from bot.training.learner import Learner
from engine import (
    Action,
    Deal,
    Move,
    Phase,
    Role,
    SeatView,
    apply,
    legal_moves,
    public_view,
    seat_view,
)
from engine.moves import SEATS
from engine.players.openings import POINTS, caution, opening_inputs
from engine.players.playouts import played_on
from engine.scoring import SHARES, egg_terms
from engine.simulator.arrays import Array
from engine.simulator.reading import seats_in_order

DEALS = 256  # for each step of learning
_WHIMSICAL = 0.2  # of the seats answer at random, as people may seem to
_AMONG_STEADY = 0.4  # of the choices between a solo and a call; more makes for more solos
_DEPTH = 10  # moves played before the critic is asked
_CLEAR, _STUDIED_IF_CLEAR = 4, 0.15  # points between the best two choices; share still tried
_REVISIONS = 7  # earlier steps gone over at each step; with many more, it learns deals by heart
_WEIGHT_OF_THE_MEAN = 0.2  # only the gaps decide, but the mean teaches what a hand is worth


class _Line(NamedTuple):
    """A deal on its way to the first lead, and the seats in it that answer by whim."""

    deal: Deal
    whimsical: frozenset[int]
    seed: int


class _Question(NamedTuple):
    line: _Line
    view: SeatView
    moves: list[Move]
    gap: float


@dataclass
class Openings:
    """The questions studied so far, with what each answer came to."""

    game: str
    learner: Learner
    _studied: list[tuple[Array, Array, Array]] = field(default_factory=list)

    def learn(self, rate: float, rng: Random, deals: int = DEALS) -> float:
        """Learns from new deals and some earlier ones, and returns the new gaps' error."""
        lines = [
            _Line(
                any_deal(self.game, rng),
                frozenset(seat for seat in SEATS if rng.random() < _WHIMSICAL),
                rng.getrandbits(32),
            )
            for _ in range(deals)
        ]
        asked = [q for q in self._open(lines) if q.gap < _CLEAR or rng.random() < _STUDIED_IF_CLEAR]
        seats = [view.seat for _, view, moves, _ in asked for _ in moves]
        branches = [
            _Line(apply(line.deal, move), line.whimsical - {view.seat}, line.seed)
            for line, view, moves, _ in asked
            for move in moves
        ]
        for _ in self._open(branches):
            pass
        counts = np.array([len(question.moves) for question in asked])
        company = _company(asked, np.random.default_rng(rng.getrandbits(64))).repeat(counts, axis=1)
        points = self._points([line.deal for line in branches], seats, company)
        inputs = opening_inputs([(view, moves) for _, view, moves, _ in asked])
        self._studied.append((inputs, points / POINTS, counts))
        lessons = [self._studied[-1], *rng.choices(self._studied, k=_REVISIONS)]
        new, *_ = [self._teach(rate, *lesson) for lesson in lessons]
        return new

    def _open(self, lines: list[_Line]) -> Iterator[_Question]:
        """Takes each line to its first lead, in place, and yields each choice made on the way."""
        waiting = range(len(lines))
        while due := [n for n in waiting if lines[n].deal.phase not in (Phase.TRICKS, Phase.OVER)]:
            views = [seat_view(lines[n].deal, lines[n].deal.due[0]) for n in due]
            asked = [(view, legal_moves(view)) for view in views]
            real = [(view, moves) for view, moves in asked if len(moves) > 1]
            worths = iter(self.learner.worth(opening_inputs(real)).tolist() if real else ())
            for n, (view, moves) in zip(due, asked, strict=True):
                line, move = lines[n], moves[0]
                if len(moves) > 1:
                    values = {move: POINTS * next(worths) - caution(view, move) for move in moves}
                    move, second, *_ = sorted(moves, key=values.__getitem__, reverse=True)
                    yield _Question(line, view, moves, values[move] - values[second])
                    if view.seat in line.whimsical:
                        move = whim(view, Random(hash((line.seed, view.seat, view.public.step))))
                lines[n] = line._replace(deal=apply(line.deal, move))

    def _points(self, deals: list[Deal], seats: list[int], company: Array) -> Array:
        """Returns what each seat can expect of its deal, which is at its first lead or void.

        `company` has the styles of play, from that seat on.
        """
        publics = [public_view(deal) for deal in deals]
        styles = [
            np.roll(around, seats_in_order(public).index(seat))
            for public, seat, around in zip(publics, seats, company.T, strict=True)
            if not public.outcome
        ]
        units = iter(played_on(self.learner, simulated(deals), _DEPTH, np.array(styles).T).tolist())
        points = [
            0
            if deal.outcome
            else next(units) * public.plain_stakes * SHARES[deal.court.role(seat)]
            + egg_terms(deal.rules, deal.court)[1][seat]
            for deal, public, seat in zip(deals, publics, seats, strict=True)
        ]
        return np.array(points, np.float32)

    def _teach(self, rate: float, inputs: Array, targets: Array, counts: Array) -> float:
        question, tape = np.arange(len(counts)).repeat(counts), self.learner.new_tape()
        error = self.learner.worth(inputs) - targets
        mean = (np.bincount(question, error) / counts)[question]
        slopes = (error - (1 - _WEIGHT_OF_THE_MEAN) * mean).astype(np.float32)[:, None]
        self.learner.back_through(tape, ("opening1", "opening2", "worth"), slopes)
        self.learner.update(rate, len(inputs))
        return POINTS * float(np.sqrt(np.mean((error - mean) ** 2)))


def _company(asked: list[_Question], rng: np.random.Generator) -> Array:
    """Returns the styles of play, from the asked seat on, among which each choice is valued.

    Whether to rely on a partner depends on how others play. All else is valued among equals:
    counting on weak foes would have it claim and rebel in most deals.
    """
    may_call = [
        q.view.role is Role.SOLO and Action.CALL in {m.action for m in q.moves} for q in asked
    ]
    return np.where(may_call, styles_around(np.zeros(len(asked)), rng, _AMONG_STEADY), NETWORK)
