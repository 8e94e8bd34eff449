"""A seat's choices among the last cards, solved in each of the deals that it could be facing."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from engine.court import Role
from engine.players.sampled_deals import Sample
from engine.players.solver import Effort, OutOfWork, Position, Solver
from engine.plays import Ranks
from engine.views import SeatView


def cards_in_play(view: SeatView) -> int:
    public = view.public
    return sum(count for seat, count in enumerate(public.counts) if seat not in public.caught)


def solved(
    view: SeatView, choices: Sequence[Ranks], samples: Iterable[Sample], work: int
) -> list[list[int]]:
    """For each choice, the units that the seat's side wins in each sample that the work covers.

    Units are before any doubling, as in the simulator.
    """
    effort, sign = Effort(view.public.rules, work), -1 if view.role is Role.COMMONER else 1
    solvers: dict[int, Solver] = {}
    rows = []
    with suppress(OutOfWork):
        for sample in samples:
            if sample.guard not in solvers:
                solvers[sample.guard] = Solver(view.public.court_if(sample.guard), effort)
            solver, position = solvers[sample.guard], _position(view, sample)
            rows.append([sign * solver.value(position, ranks) for ranks in choices])
    return [[row[index] for row in rows] for index in range(len(choices))]


def _position(view: SeatView, sample: Sample) -> Position:
    public, top = view.public, view.public.top
    order = sorted(public.rules.strength.items())
    hands = tuple(
        tuple([rank for rank, strength in order for _ in range(counts[strength])])
        for counts in sample.hands
    )
    if top is None:
        return hands, public.out, public.caught, view.seat, None, ()
    return hands, public.out, public.caught, top.seat, top.shape, public.waiting
