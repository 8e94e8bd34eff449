"""Who could be the guard, and so who is surely an ally, by the rules alone."""

from collections.abc import Iterator

from engine.court import Role
from engine.dealing import payable
from engine.events import Yielded
from engine.moves import SEATS
from engine.views import PublicView, SeatView


def suspects(view: SeatView) -> list[int]:
    """The seats that could be the guard, the emperor's standing for a solo."""
    public = view.public
    if view.role in (Role.GUARD, Role.SOLO):
        return [view.seat]
    if public.guard is not None:
        return [public.guard]
    cleared = {view.seat, *_cleared_by_paying(public)}
    # A solo can end a deal sooner, so the deal's going on may rule one out.
    if public.rules.is_over(public.court_if(public.emperor), public.out, public.caught):
        cleared.add(public.emperor)
    return [seat for seat in SEATS if public.could_be_guard(seat) and seat not in cleared]


def known_ally(view: SeatView, seat: int) -> bool | None:
    """Whether the seat is on the viewer's side; None if the viewer cannot be sure."""
    emperor = view.public.emperor
    sides = {seat in (emperor, guard) for guard in suspects(view)}
    return sides.pop() == (view.role is not Role.COMMONER) if len(sides) == 1 else None


def _cleared_by_paying(public: PublicView) -> Iterator[int]:
    """A yielder adds their highest card, so cannot hold a called card that is higher."""
    if public.call and public.added:
        for event in public.events:
            if type(event) is Yielded and event.added and event.seat != public.emperor:
                highest, _ = payable(public.rules, [event.added, public.call.card])
                yield from [event.seat] * (highest != event.added)
