"""Examples to tune on, from deals among a mix of players."""

from array import array
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from random import Random

from bot.arena.fitting import Choice, Row
from bot.arena.match import STEADY, fresh_deal, player, states
from engine import Deal, Level, Phase, Rules, SeatView, seat_view
from engine.moves import SEATS
from engine.players.judgement import Judgement, options
from engine.players.openings import played_points, stances
from engine.players.search import Trials
from engine.players.stances import Stance, hand_terms
from engine.players.suspicion import gather_clues, suspects
from engine.players.worlds import Beliefs, World

_FIELDS = (
    [STEADY],
    [Level.NORMAL],
    [Level.NORMAL],
    [STEADY, Level.EASY, Level.NORMAL, Level.NORMAL],
)
_CHAINS, _WORLDS = 4, 16
_FAVOURITES, _OUTSIDERS = 5, 2
_SHARE_OF_CLUES_KEPT = 0.06
_TURNS_STUDIED = 1.6  # seats' worth, in a deal


@dataclass
class Lessons:
    suspicion: list[Choice] = field(default_factory=list)
    leading: list[Choice] = field(default_factory=list)
    following: list[Choice] = field(default_factory=list)
    stances: dict[Stance, list[Choice]] = field(default_factory=dict)

    def learn_from_deal(self, rules: Rules, rng: Random) -> None:
        names = rng.choices(rng.choice(_FIELDS), k=len(SEATS))
        names[rng.choice(SEATS)] = Level.NORMAL
        studied = _TURNS_STUDIED / names.count(Level.NORMAL)
        for deal in _deal_among(rules, names, rng):
            view = seat_view(deal, deal.due[0])
            if deal.phase is Phase.TRICKS:
                if names[view.seat] == Level.NORMAL and rng.random() < studied:
                    self._learn_move(view, rng)
                if rng.random() < _SHARE_OF_CLUES_KEPT:
                    self._learn_guard(view, deal.court.guard)
            elif deal.phase is Phase.OPENING and (
                view.seat in deal.court.side or rng.random() < _SHARE_OF_CLUES_KEPT
            ):
                self._learn_stances(view, rng)

    def _learn_move(self, view: SeatView, rng: Random) -> None:
        choices = options(view)
        if len(choices) == 1:
            return
        judgement = Judgement(view)
        ranked = [c for _, c in sorted(zip(judgement.scores(choices), choices, strict=True))]
        outsiders = ranked[:-_FAVOURITES]
        tried = ranked[-_FAVOURITES:] + rng.sample(outsiders, min(_OUTSIDERS, len(outsiders)))
        trials, worlds = Trials(view), _worlds(view, rng)
        values = [sum([trials.result(w, ranks) for w in worlds]) / len(worlds) for ranks in tried]
        if min(values) < max(values):
            traits = [_packed(judgement.traits(ranks)) for ranks in tried]
            lesson = Choice(_packed(judgement.situation()), traits, _packed(values))
            (self.following if view.public.top else self.leading).append(lesson)

    def _learn_guard(self, view: SeatView, guard: int) -> None:
        seats = suspects(view)
        if len(seats) > 1:
            clues = gather_clues(view.public)
            traits = [_packed(clues[seat].values) for seat in seats]
            self.suspicion.append(
                Choice(_packed([1]), traits, _packed([s == guard for s in seats]))
            )

    def _learn_stances(self, view: SeatView, rng: Random) -> None:
        terms, worlds = _packed(hand_terms(view.public.rules, view.hand)), _worlds(view, rng)
        for stance in stances(view):
            points = _packed([played_points(view, stance, worlds)])
            self.stances.setdefault(stance, []).append(Choice(terms, [_packed([1])], points))


def _deal_among(rules: Rules, names: Sequence[str], rng: Random) -> Iterator[Deal]:
    dealt = fresh_deal(rules, rng)
    yield dealt
    yield from (deal for deal in states(dealt, [*map(player, names)], rng) if deal.due)


def _worlds(view: SeatView, rng: Random) -> list[World]:
    return [*islice(Beliefs(view, rng).worlds(_CHAINS), _WORLDS)]


def _packed(row: Row) -> Row:
    return array("f", row)
