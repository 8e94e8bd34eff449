"""A seat's choices among the last cards, solved in each of the deals that it could be facing."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from engine.court import Role
from engine.players.sampled_deals import World
from engine.players.solver import Effort, OutOfWork, Position, Solver
from engine.plays import Ranks
from engine.views import SeatView


def cards_in_play(view: SeatView) -> int:
    public = view.public
    return sum(count for seat, count in enumerate(public.counts) if seat not in public.caught)


def solved(
    view: SeatView, choices: Sequence[Ranks], worlds: Iterable[World], work: int
) -> list[list[int]]:
    """For each choice, the units that the seat's side wins in each world that the work covers.

    Units are before any doubling, as in the simulator.
    """
    effort, sign = Effort(view.public.rules, work), -1 if view.role is Role.COMMONER else 1
    solvers: dict[int, Solver] = {}
    rows = []
    with suppress(OutOfWork):
        for world in worlds:
            if world.guard not in solvers:
                solvers[world.guard] = Solver(view.public.court_if(world.guard), effort)
            solver, position = solvers[world.guard], _position(view, world)
            rows.append([sign * solver.value(position, ranks) for ranks in choices])
    return [[row[index] for row in rows] for index in range(len(choices))]


def _position(view: SeatView, world: World) -> Position:
    public, top = view.public, view.public.top
    order = sorted(public.rules.strength.items())
    hands = tuple(
        tuple([rank for rank, strength in order for _ in range(counts[strength])])
        for counts in world.hands
    )
    if top is None:
        return hands, public.out, public.caught, view.seat, None, ()
    return hands, public.out, public.caught, top.seat, top.shape, public.waiting
