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
    """Makes the changes to a table that lead to a deal, and deals."""

    groups: Groups
    days: OpenDays
    shuffle: Shuffle
    now: Callable[[], float]
    rng: Random

    def join(self, state: TableState, person: int) -> TableState:
        """Seats the person or puts them in line, and calls the deal if that fills the table."""
        after = seating.join(state, person)
        if person in after.table.people:
            after = match.with_ready(after, person)
        filled = None in state.table.seats and None not in after.table.seats
        return after.changed(deal_called=True) if filled and not after.table.not_ready else after

    def ready(self, state: TableState, person: int) -> TableState:
        """Counts the person as ready for a match's next deal."""
        return match.with_ready(_asking_for_a_deal(state, person), person)

    def call(self, state: TableState, person: int) -> TableState:
        """Calls the next deal at a player's word, with computers in the seats that nobody takes."""
        return _asking_for_a_deal(state, person).changed(deal_called=True)

    def settled(self, state: TableState) -> TableState:
        """Returns a changed table with what follows: a deal, if it is wanted and awaits nobody."""
        if state.table.closed:
            return state
        if not state.playing and (state.table.deal_called or match.all_are_ready(state)):
            state = state.changed(deal_called=any(map(_is_willing, state.table.people.values())))
            if (state.table.deal_called or not state.table.IS_SHARED) and not state.offered:
                state = self._deal(state)
        return state.table.after_change(state)

    def _deal(self, state: TableState) -> TableState:
        if state.table.is_over(self.now()):
            raise Refusal(Reason.DAY_OVER)
        state = _with_only_the_willing(state) if state.table.IS_SHARED else state
        table, group = state.table, self.groups.get(state.table.group_id)
        deal = table.prepared_deal(self.days) or self._shuffled(state, group)
        state = state.changed(
            seats=tuple(map(_dealt_in, table.seats)),
            deals=table.deals + 1,
            settings=table.next_settings(group),
            have_held=tuple(table.people),
            end_votes=(),
            rising=(),
            sitting_out=(),
            booked=(),
            deal_called=False,
            autoplayed=(),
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


def _is_willing(seat: Seat) -> bool:
    return not (seat.presence is Presence.KEPT or seat.abandoned or seat.blocked)


def _with_only_the_willing(state: TableState) -> TableState:
    """Unseats anyone who has not said yes or has since gone."""
    seats = (seat if seat and _is_willing(seat) else None for seat in state.table.seats)
    return state.changed(seats=tuple(seats))


def _dealt_in(seat: Seat | None) -> Seat:
    if seat is None or seat.player is None:
        return Seat()
    return Seat(seat.player, timeouts=seat.timeouts, deals_sat=seat.deals_sat + 1)


def _asking_for_a_deal(state: TableState, person: int) -> TableState:
    """Refuses someone who may not ask. Anyone else accepts their seat, or comes off autoplay."""
    if state.playing:
        raise Refusal(Reason.DEAL_IN_PROGRESS)
    if person in state.table.waiting:
        return seating.join(state, person)
    seat = state.table.people.get(person)
    if seat is None:
        raise Refusal(Reason.NOT_SEATED)
    if seat.presence is Presence.LEFT:
        raise Refusal(Reason.HAS_LEFT)
    if seat.blocked and state.table.IS_SHARED:
        raise Refusal(Reason.BLOCKED)
    return seating.come_back(state, person)
