"""Starting a table's next deal."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random, SystemRandom

from bot.tables import match, seating
from bot.tables.refusals import Reason, Refusal
from bot.tables.table import TableState, house_rules
from engine import Deal, Rules, shuffled_hands, start_deal
from engine.dealing import Hands
from storage.days import OpenDays
from storage.deals import TableDeal
from storage.documents.group import Group
from storage.documents.table import Presence, Seat
from storage.groups import Groups

Shuffle = Callable[[Rules, int | None], Hands]


def secure_shuffle(rules: Rules, first: int | None) -> Hands:
    """Shuffles with the system's own randomness, and deals from seat `first` or a random one."""
    return shuffled_hands(rules, SystemRandom(), first)


@dataclass(frozen=True)
class Dealer:
    """Makes the changes to a table that may start a deal."""

    groups: Groups
    days: OpenDays
    shuffle: Shuffle
    now: Callable[[], float]
    rng: Random

    def join(self, state: TableState, person: int) -> TableState:
        """Seats the person, and deals if that fills the table and no match awaits its people."""
        after = match.with_ready(seating.join(state, person), person)
        filled = None in state.table.seats and None not in after.table.seats
        return self._deal(after) if filled and not after.table.not_ready else after

    def ready(self, state: TableState, person: int) -> TableState:
        """Counts the person as ready for a match's next deal, and deals if they are the last."""
        return self.deal_if_ready(match.with_ready(_asking_for_a_deal(state, person), person))

    def deal_if_ready(self, state: TableState) -> TableState:
        """Deals if a match has nobody left to wait for."""
        return self._deal(state) if match.all_are_ready(state) else state

    def deal_for(self, state: TableState, person: int) -> TableState:
        """Deals at a player's word, with computers in the empty seats."""
        return self._deal(_asking_for_a_deal(state, person))

    def _deal(self, state: TableState) -> TableState:
        if state.table.is_over(self.now()):
            raise Refusal(Reason.DAY_OVER)
        state = _with_only_the_willing(state) if state.table.IS_SHARED else state
        table, group = state.table, self.groups.get(state.table.group_id)
        deal = table.prepared_deal(self.days) or self._shuffled(state, group)
        state = state.changed(
            seats=tuple(Seat(s.player, timeouts=s.timeouts) if s else Seat() for s in table.seats),
            deals=table.deals + 1,
            settings=table.next_settings(group),
            have_held=tuple(table.people),
            end_votes=(),
            bumped=(),
            paused=False,
            season=group.season if group else None,
            match=table.match and replace(table.match, ready=()),
        )
        return TableState(state.table, TableDeal(table.deals + 1, table.players, deal, self.now()))

    def _shuffled(self, state: TableState, group: Group | None) -> Deal:
        table, last = state.table, state.current
        rules = last.deal.rules if last and table.match else house_rules(table.rules, group)
        outcome = last.deal.outcome if last else None
        same_game = last and last.owners == table.players and last.deal.rules.GAME == rules.GAME
        return start_deal(
            rules,
            self.shuffle(rules, last.deal.out[0] if last and last.deal.out else None),
            outcome.debts if outcome and same_game and rules.pays_tribute else (),
        )


def _with_only_the_willing(state: TableState) -> TableState:
    """Unseats anyone who has not said yes or has since gone, and seats those who wait."""
    for index, seat in enumerate(state.table.seats):
        if seat and (seat.presence is Presence.KEPT or seat.abandoned or seat.blocked):
            state = seating.with_seat(state, index, None)
    return seating.seat_the_waiting(state)


def _asking_for_a_deal(state: TableState, person: int) -> TableState:
    """Refuses someone who may not ask, and brings anyone else back from autoplay."""
    if state.playing:
        raise Refusal(Reason.DEAL_IN_PROGRESS)
    seat = state.table.people.get(person)
    if not (seat or person in state.table.waiting):
        raise Refusal(Reason.NOT_SEATED)
    if seat and seat.presence is Presence.LEFT:
        raise Refusal(Reason.HAS_LEFT)
    if seat and seat.blocked and state.table.IS_SHARED:
        raise Refusal(Reason.BLOCKED)
    return seating.come_back(state, person) if seat else state
