"""Learns the tricks by actor-critic self-play, with a critic that sees every hand."""

from dataclasses import dataclass
from random import Random

import numpy as np

from bot.training.company import any_styles, by_style
from bot.training.dealing import any_deal, opened_by_whim, simulated
from bot.training.learner import Learner, Tape
from engine.players.network import MOVE_UNITS
from engine.simulator.arrays import EACH_SEAT, Array
from engine.simulator.deals import Deals
from engine.simulator.options import Options, options_in

TABLES, MOVES = 768, 24  # a step of learning follows this many moves at this many tables
_OPENINGS, _USES = 1024, 6  # the engine is slow to open a deal, so each is played several times
_POLICY_TRACE, _CRITIC_TRACE = 0.7, 0.95  # the λ of generalised advantage estimation
_GUESSING = 0.05  # the weight of naming the guard, beside winning
# Entropy stops pulling on a move that is seldom made, whose logit then sinks for good. This pull
# towards even chances, as a share of the reward for entropy, does not.
_EVENNESS = 0.1


@dataclass
class _Choices:
    """The moves that the network chose at one moment, and all that learning from them takes."""

    tables: Array
    options: Options
    chances: Array
    picked: Array
    charges: Array
    sign: Array
    guard_slopes: Array


@dataclass
class _Moment:
    """One move at every table. `judged` are the tables whose deal the critic valued before it."""

    tape: Tape
    judged: Array
    values: Array
    choices: _Choices | None
    over: Array
    units: Array


class SelfPlay:
    """Tables that play on without end, and the learning from them."""

    def __init__(self, game: str, seed: int, learner: Learner, tables: int = TABLES) -> None:
        self.learner, self.deals_played, self.choices_made = learner, 0, 0
        self.error = self.entropy = 0.0
        self._game, self._rng = game, np.random.default_rng(seed)
        self._openings, self._queue = _OPENINGS * tables // TABLES, np.empty(0, np.intp)
        self._deals, self._styles = self._fresh(tables), any_styles(tables, self._rng)

    def learn(self, rate: float, curiosity: float) -> None:
        """Plays some moves at every table, then takes one step; `curiosity` rewards entropy."""
        moments = [self._move(judge_all=number == 0) for number in range(MOVES)]
        self.learner.new_tape()
        later = self.learner.value(self._deals, self._styles)
        for_policy, for_critic = later.copy(), later.copy()  # the λ-returns
        for moment in reversed(moments):
            for returns in (for_policy, for_critic):
                returns[moment.over] = moment.units
            judged, values = moment.judged, moment.values
            if len(judged):
                self._teach_critic(moment.tape, values - for_critic[judged])
            if choices := moment.choices:
                expected = values[judged.searchsorted(choices.tables)]
                gains = (for_policy[choices.tables] - expected) * choices.sign
                self._teach_policy(moment.tape, choices, gains, curiosity)
            for returns, trace in ((for_policy, _POLICY_TRACE), (for_critic, _CRITIC_TRACE)):
                returns[judged] = values + trace * (returns[judged] - values)
        self.learner.update(rate, len(self._deals) * MOVES)

    def after(self, moves: int) -> Deals:
        """Plays some moves at every table without learning, and returns the deals as they stand."""
        for _ in range(moves):
            self._move(judge_all=False)
        return self._deals

    def _move(self, judge_all: bool) -> _Moment:
        deals, rng, tape = self._deals, self._rng, self.learner.new_tape()
        options = options_in(deals)
        picked = by_style(deals, options, self._styles, rng)
        choosing = picked < 0
        (judged,) = (choosing | judge_all).nonzero()
        seen = deals.take(judged)
        values = self.learner.value(seen, self._styles[:, judged]) if len(judged) else np.empty(0)
        choices = None
        if choosing.any():
            (tables,) = choosing.nonzero()
            seen = deals.take(tables) if judge_all else seen
            choices = self._choose(tables, seen, options.of(choosing))
            picked[tables] = options.starts[tables] + choices.picked - choices.options.starts

        deals.step(options.plays.take(picked))
        (over,) = deals.over.nonzero()
        moment = _Moment(tape, judged, values, choices, over, deals.unit[over])
        deals.data[:, over] = self._fresh(len(over)).data
        self._styles[:, over] = any_styles(len(over), rng)
        self.deals_played += len(over)
        return moment

    def _choose(self, tables: Array, deals: Deals, options: Options) -> _Choices:
        logits, guesses, lapses = self.learner.policy(deals, options)
        odds = np.exp(logits - np.maximum.reduceat(logits, options.starts)[options.deal])
        chances = odds / np.add.reduceat(odds, options.starts)[options.deal]
        picked = options.best(odds / self._rng.standard_exponential(len(odds)))
        slopes = softmax(guesses) - ((deals.guard - deals.turn) % 5 == EACH_SEAT).T
        self.choices_made += len(tables)
        return _Choices(tables, options, chances, picked, lapses.charge, deals.sign, slopes)

    def _teach_policy(self, tape: Tape, made: _Choices, gains: Array, curiosity: float) -> None:
        learner, chances, deal = self.learner, made.chances, made.options.deal
        surprise = -np.log(chances + 1e-12)
        costs = made.charges - curiosity * surprise  # known for every option, so not sampled
        costs -= np.add.reduceat(chances * costs, made.options.starts)[deal]
        uneven = chances - 1 / made.options.counts[deal]
        slopes = (chances * (costs + gains[deal]) + _EVENNESS * curiosity * uneven).astype(
            np.float32
        )
        slopes[made.picked] -= gains
        self.entropy += (float(chances @ surprise) / len(gains) - self.entropy) / 1000

        (moves, traits), by_option = tape["move"], slopes[:, None]
        at_traits = tape["context"][1][deal, MOVE_UNITS:] * by_option * (traits > 0)
        learner.note("move", moves, at_traits)
        at_context = np.add.reduceat(
            np.hstack([at_traits, traits * by_option]), made.options.starts
        )
        hidden = learner.back(tape, "context", at_context)
        hidden += learner.back(tape, "guard", _GUESSING * made.guard_slopes)
        learner.back_through(tape, ("policy1", "policy2"), hidden)

    def _teach_critic(self, tape: Tape, errors: Array) -> None:
        learner, slopes = self.learner, errors[:, None]
        self.error += (float(errors @ errors) / len(errors) - self.error) / 1000
        for name in ("value", "critic2", "critic1"):
            slopes = learner.back(tape, name, slopes)
        seats, encoded = tape["seat"]
        by_seat = slopes[:, : 5 * encoded.shape[1]].reshape(len(errors), 5, -1).swapaxes(0, 1)
        learner.note("seat", seats, by_seat.reshape(encoded.shape))

    def _fresh(self, count: int) -> Deals:
        if len(self._queue) < count:
            rng = Random(f"training {self._rng.integers(2**62)}")
            opened = [opened_by_whim(any_deal(self._game, rng), rng) for _ in range(self._openings)]
            self._stock = simulated(opened)
            self._queue = self._rng.permutation(len(self._stock) * _USES) // _USES
        taken, self._queue = self._queue[:count], self._queue[count:]
        return self._stock.take(taken)


def softmax(logits: Array) -> Array:
    """Turns logits along the last axis into chances."""
    odds: Array = np.exp(logits - logits.max(axis=-1, keepdims=True))
    odds /= odds.sum(axis=-1, keepdims=True)
    return odds
