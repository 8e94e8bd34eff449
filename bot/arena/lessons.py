"""Examples to tune on, from deals among a mix of players."""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from random import Random
from typing import NamedTuple

from bot.arena.match import STEADY, fresh_deal, player, states
from engine import Level, Phase, Rules, SeatView, seat_view
from engine.moves import SEATS
from engine.players import hasty_normal
from engine.players.endgame import cards_in_play, doubling
from engine.players.judgement import ranked
from engine.players.network import Row
from engine.players.openings import played_points, stances
from engine.players.options import options
from engine.players.situation import Reading
from engine.players.stances import Stance, hand_terms
from engine.players.suspicion import gather_clues, suspects
from engine.players.traits import Describer
from engine.players.trials import Trials
from engine.players.worlds import Beliefs, World

_LINEUPS = ([STEADY], [Level.NORMAL], [STEADY, Level.EASY, Level.NORMAL, Level.NORMAL])
_UNTRAINED_LINEUP = [STEADY, STEADY, Level.EASY]
_CHAINS, _WORLDS = 2, 16
_FAVOURITES, _OTHERS = 3, 2
_SHARE_OF_CLUES_KEPT, _SHARE_OF_COMMONERS_KEPT = 0.03, 0.1
_SEATS_STUDIED = 4.0  # in a deal
_LATE, _SHARE_OF_EARLY_MOVES_KEPT = 60, 0.5  # early playouts cost more, and tell less


class Choice(NamedTuple):
    """One decision to learn from: the situation, and each option's traits and value."""

    situation: Row
    traits: Sequence[Row]
    values: Row


@dataclass
class Lessons:
    """Training examples for the choice of a move, the guess at the guard, and the opening."""

    moves: list[Choice] = field(default_factory=list)
    guards: list[Choice] = field(default_factory=list)
    stances: list[tuple[Stance, Row, float]] = field(default_factory=list)

    def extend(self, more: "Lessons") -> None:
        """Adds the other's examples to these."""
        self.moves += more.moves
        self.guards += more.guards
        self.stances += more.stances


def lessons_from_deal(rule_sets: Sequence[Rules], seed: str, trained: bool, number: int) -> Lessons:
    """Plays one seeded deal for its examples, in which `normal` sits only if it is `trained`."""
    rng, lessons = Random(f"{seed} {number}"), Lessons()
    names = rng.choices(rng.choice(_LINEUPS) if trained else _UNTRAINED_LINEUP, k=len(SEATS))
    pupil = names[rng.choice(SEATS)] = Level.NORMAL if trained else STEADY
    studied = _SEATS_STUDIED / names.count(pupil)
    dealt = fresh_deal(rule_sets[number % len(rule_sets)], rng)
    players = [hasty_normal if name == Level.NORMAL else player(name) for name in names]
    for deal in chain([dealt], states(dealt, players, rng)):
        if deal.phase not in (Phase.TRICKS, Phase.OPENING):
            continue
        view = seat_view(deal, deal.due[0])
        if deal.phase is Phase.TRICKS:
            share = studied * (1 if cards_in_play(view) <= _LATE else _SHARE_OF_EARLY_MOVES_KEPT)
            if names[view.seat] == pupil and rng.random() < share:
                lessons.moves += _move_lesson(view, rng)
            if rng.random() < _SHARE_OF_CLUES_KEPT:
                lessons.guards += _guard_lesson(view, deal.court.guard)
        elif view.seat in deal.court.side or rng.random() < _SHARE_OF_COMMONERS_KEPT:
            terms, worlds = _packed(hand_terms(deal.rules, view.hand)), _worlds(view, rng)
            lessons.stances += [(s, terms, played_points(view, s, worlds)) for s in stances(view)]
    return lessons


def _move_lesson(view: SeatView, rng: Random) -> list[Choice]:
    choices = options(view)
    if len(choices) == 1:
        return []
    rng.shuffle(choices)  # for a judgement that cannot yet tell them apart
    choices = [*ranked(view, choices)]
    others = choices[_FAVOURITES:]
    tried = choices[:_FAVOURITES] + rng.sample(others, min(_OTHERS, len(others)))
    trials, worlds, reading = Trials(view), _worlds(view, rng), Reading(view)
    totals = [sum([trials.result(world, ranks) for world in worlds]) for ranks in tried]
    values = [total / len(worlds) / doubling(view) for total in totals]
    if min(values) == max(values):
        return []
    traits = [_packed(traits.values) for traits in map(Describer(reading).traits, tried)]
    return [Choice(_packed(reading.situation()), traits, _packed(values))]


def _guard_lesson(view: SeatView, guard: int) -> list[Choice]:
    seats, clues = suspects(view), gather_clues(view.public)
    traits = [_packed(clues[seat].values) for seat in seats]
    return [Choice((), traits, _packed([seat == guard for seat in seats]))] * (len(seats) > 1)


def _worlds(view: SeatView, rng: Random) -> list[World]:
    return [*islice(Beliefs(view, rng).worlds(_CHAINS), _WORLDS)]


def _packed(row: Row) -> Row:
    return array("f", row)
