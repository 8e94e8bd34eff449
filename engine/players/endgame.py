"""A seat's choices among the last cards, solved in each of the deals that it could be facing."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from engine.court import Role
from engine.players.layers import count_in
from engine.players.options import still_to_answer
from engine.players.solver import Effort, OutOfWork, Position, Solver
from engine.players.worlds import World
from engine.plays import Ranks
from engine.views import SeatView


def cards_in_play(view: SeatView) -> int:
    public = view.public
    return sum(count for seat, count in enumerate(public.counts) if seat not in public.caught)


def side_sign(view: SeatView) -> int:
    """Turns units won by the emperor's side into those won by this seat's."""
    return -1 if view.role is Role.COMMONER else 1


def doubling(view: SeatView) -> int:
    """Of every unit. Whatever doubles is public, so any guard will do."""
    public = view.public
    guard = view.seat if public.guard is None else public.guard
    return 1 + public.rules.is_doubled(public.court_if(guard))


def solved(
    view: SeatView, choices: Sequence[Ranks], worlds: Iterable[World], work: int
) -> list[list[int]]:
    """For each choice, the units that the seat's side wins in each world that the work covers."""
    effort, sign = Effort(view.public.rules, work), side_sign(view)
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
    bits = [(rank, 1 << position) for rank, position in sorted(public.rules.strength.items())]
    hands = tuple(
        tuple([rank for rank, bit in bits if layers[1] & bit for _ in range(count_in(layers, bit))])
        for layers in world.hands
    )
    if top is None:
        return hands, public.out, public.caught, view.seat, None, ()
    waiting = (view.seat, *still_to_answer(view))
    return hands, public.out, public.caught, top.seat, top.shape, waiting
