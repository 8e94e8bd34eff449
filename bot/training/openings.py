"""Learns the choices before the tricks, by trying every one of them in the same deal."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

import numpy as np

from bot.training.dealing import any_deal, simulated, whim
from bot.training.learner import Learner
from engine import Deal, Move, Phase, SeatView, apply, legal_moves, public_view, seat_view
from engine.moves import SEATS
from engine.players.openings import POINTS, caution, opening_inputs
from engine.players.playouts import played_on
from engine.scoring import SHARES, egg_terms
from engine.simulator.arrays import Array, ramps

DEALS = 256  # for each step of learning
_WHIMSICAL = 0.2  # of the seats answer at random, as people may seem to
_DEPTH = 10  # moves played before the critic is asked
_CLEAR, _STUDIED_IF_CLEAR = 4, 0.15  # points between the best two choices; share still tried
_LESSONS, _QUESTIONS_A_LESSON, _STEPS_REMEMBERED = 8, 1024, 100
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
        """Studies new deals, learns from them and earlier ones, and returns the gaps' error."""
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
        points = self._points([line.deal for line in branches], seats)
        inputs = opening_inputs([(view, moves) for _, view, moves, _ in asked])
        counts = np.array([len(question.moves) for question in asked])
        self._studied = [*self._studied, (inputs, points / POINTS, counts)][-_STEPS_REMEMBERED:]
        return self._revise(rate, np.random.default_rng(rng.getrandbits(64)))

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

    def _points(self, deals: list[Deal], seats: list[int]) -> Array:
        """Returns what each seat can expect of its deal, which is at its first lead or void."""
        units = iter(played_on(self.learner, simulated(deals), _DEPTH).tolist())
        points = [
            0
            if deal.outcome
            else next(units) * public_view(deal).plain_stakes * SHARES[deal.court.role(seat)]
            + egg_terms(deal.rules, deal.court)[1][seat]
            for deal, seat in zip(deals, seats, strict=True)
        ]
        return np.array(points, np.float32)

    def _revise(self, rate: float, rng: np.random.Generator) -> float:
        inputs, targets, counts = (
            np.concatenate(part) for part in zip(*self._studied, strict=True)
        )
        starts, errors = counts.cumsum() - counts, []
        for _ in range(_LESSONS):
            picked = rng.integers(len(counts), size=_QUESTIONS_A_LESSON)
            question, choice = ramps(counts[picked])
            rows, tape = starts[picked][question] + choice, self.learner.new_tape()
            error = self.learner.worth(inputs[rows]) - targets[rows]
            mean = (np.bincount(question, error) / counts[picked])[question]
            slopes = (error - (1 - _WEIGHT_OF_THE_MEAN) * mean).astype(np.float32)[:, None]
            self.learner.back_through(tape, ("opening1", "opening2", "worth"), slopes)
            self.learner.update(rate, len(rows))
            errors.append(np.mean((error - mean) ** 2))
        return POINTS * float(np.sqrt(np.mean(errors)))
