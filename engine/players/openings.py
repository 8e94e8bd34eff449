"""The opening: each choice is a stance, and the most promising stance is taken."""

from collections.abc import Callable
from dataclasses import replace
from itertools import islice
from random import Random

from engine.cards import Card
from engine.court import Court, Role
from engine.moves import SEATS, Action, Move
from engine.players.layers import Layers, count_in
from engine.players.playout import Playout, Trick
from engine.players.search import CHAINS
from engine.players.stances import DECLARED, STAKES, Stance, estimated_points
from engine.players.trials import affordable_playouts
from engine.players.values import Values
from engine.players.worlds import Beliefs, World
from engine.scoring import SHARES
from engine.views import SeatView

_HARD_CAUTION = 0.3  # half of `normal`'s, since `hard` plays better than its stand-in


def judged_opening(view: SeatView) -> Values:
    return _opening(view, lambda stance: estimated_points(view.public.rules, view.hand, stance))


def searched_opening(view: SeatView, rng: Random, budget: int) -> Values:
    if view.role is Role.SOLO:
        # Playouts flatter a seat that is alone: it would declare on hands that then lose.
        return judged_opening(view)
    worlds: list[World] = []

    def points(stance: Stance) -> float:
        if not worlds:
            count = max(1, affordable_playouts(view.public, budget) // 8)
            worlds.extend(islice(Beliefs(view, rng).worlds(CHAINS), count))
        return played_points(view, stance, worlds) - _HARD_CAUTION * STAKES[stance]

    return _opening(view, points)


def stances(view: SeatView) -> list[Stance]:
    """Those open to the seat, the quiet one first."""
    rules, role = view.public.rules, view.role
    assert role, "roles are fixed before the opening"
    called = role is Role.EMPEROR and view.public.call and not view.public.call.shown
    found = [Stance.CALLER if called else Stance(role.value)]
    if rules.may_declare(role):
        found.append(DECLARED[role])
    if role is Role.SOLO and rules.partner_cards(view.hand):
        found.append(Stance.CALLER)
    return found


def played_points(view: SeatView, stance: Stance, worlds: list[World]) -> float:
    """The seat's mean score over playouts of these worlds, eggs apart."""
    public, playouts, total = view.public, {}, 0
    calls = stance is Stance.CALLER and view.role is Role.SOLO
    for world in worlds:
        court = public.court_if(world.guard)
        if calls:
            court = _with_partner(view, court, world.hands)
        elif stance is Stance.REBEL:
            court = replace(court, guard_known=True, rebels=(view.seat,))
        elif stance in DECLARED.values():
            court = replace(court, guard_known=True, declared=True)
        if court.guard not in playouts:
            playouts[court.guard] = Playout(public.rules, court)
        unit = playouts[court.guard].unit(
            world.hands, public.counts, world.styles, Trick(court.emperor)
        )
        total += SHARES[court.role(view.seat)] * unit
    return total / len(worlds)


def _opening(view: SeatView, points_for: Callable[[Stance], float]) -> Values:
    """In the seat's own points."""
    rules, choices = view.public.rules, stances(view)
    values = [rules.egg_value(egg) for egg in rules.eggs_in(view.hand)]
    paid, factor = 0, 1
    for payment, multiplier in values:
        paid, factor = paid + payment * (len(SEATS) - 1), factor * multiplier
    if len(choices) == 1 and factor == 1:
        return {Move(view.seat, Action.READY, lay=bool(values)): 0.0}

    def answer(stance: Stance, points: float) -> Move:
        if stance is Stance.CALLER and view.role is Role.SOLO:
            return Move(view.seat, Action.CALL, (_card_to_call(view),))
        lay = bool(values) and paid + (factor - 1) * points > 0
        return Move(view.seat, Action.READY, declare=stance in DECLARED.values(), lay=lay)

    expected = {stance: points_for(stance) for stance in choices}
    return {answer(stance, points): points for stance, points in expected.items()}


def _card_to_call(view: SeatView) -> Card:
    """The highest, since the partner is sure to hold its twin."""
    return view.public.rules.partner_cards(view.hand)[-1]


def _with_partner(view: SeatView, court: Court, hands: list[Layers]) -> Court:
    card = _card_to_call(view)
    bit = 1 << view.public.rules.strength[card.rank]
    holders = [s for s in SEATS if s != view.seat for _ in range(count_in(hands[s], bit))]
    # Worlds have no suits. Any copy may be the twin, so take one by a number unrelated to it.
    twin = sum(hand[1].bit_count() for hand in hands) % len(holders)
    return replace(court, guard=holders[twin], guard_card=card)
