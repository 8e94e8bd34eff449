"""How long forced and chosen passes take, and how well the one can be told from the other."""

import json
from itertools import product

from engine import Action, Move, apply, from_record, seat_view
from engine.legal import must_pass
from tests.support.club import results, until
from tests.support.people import Tapper, steps


class Thinker(Tapper):
    """Takes about `seconds` over each tap. One who is not `hasty` never taps a lone Pass."""

    def __init__(self, person, rng, seconds, *, hasty, spread=0.4, choose=None):
        self._seconds, self._hasty, self._spread = seconds, hasty, spread
        super().__init__(person, rng, choose=choose or _often_passing)

    def _on_change(self, change, message):
        self._think = self._seconds * self._rng.lognormvariate(0, self._spread)
        if self._hasty or [button.text for button in steps(message)] not in (["Pass"], ["不要"]):
            super()._on_change(change, message)


def _often_passing(rng, offered):
    passes = [button for button in offered if button.text in ("Pass", "不要")]
    return rng.choice(passes if passes and rng.random() < 0.35 else offered)


async def play_deals(club, group, people, deals):
    """At a table whose first deal has been dealt, and whose people answer by themselves."""
    for done in range(1, deals + 1):
        await until(lambda done=done: len(results(group)) == done, 7200)
        if done < deals:
            people[0].say(group, "/next")


def pass_times(deal, moves, before=None):
    """(seat, was forced, seconds) for each pass in a trick. `moves` are (move, time) pairs."""
    for move, at in moves:
        view = seat_view(deal, move.seat)
        if move.action is Action.PASS and view.public.top:
            yield move.seat, must_pass(view), at - before
        deal, before = apply(deal, move), at


async def peoples_pass_times(club):
    """The forced passes' seconds and the chosen ones', over the finished deals."""
    times = {True: [], False: []}
    for owners, setup, log in await club.stored(
        "SELECT owners, setup, log FROM deals WHERE log > ''"
    ):
        deal = from_record({**json.loads(setup), "moves": []})
        moves = [(Move.parse(move), at) for move, _, _, at in json.loads(log)]
        for seat, forced, seconds in pass_times(deal, moves):
            if json.loads(owners)[seat]:
                times[forced].append(round(seconds, 1))
    return times[True], times[False]


def auc(forced, chosen):
    """The chance of telling a forced pass from a chosen one by its time: 0.5 is none, 1 certain."""
    slower = sum((c > f) + (c == f) / 2 for f, c in product(forced, chosen))
    share = slower / (len(forced) * len(chosen))
    return max(share, 1 - share)
