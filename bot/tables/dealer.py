"""Starting a table's next deal."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random, SystemRandom

from bot.tables import match, seating
from bot.tables.refusals import Reason, Refusal
from engine import RULE_SETS, Deal, Rules, from_record, rule_set, shuffled_hands, start_deal
from engine.dealing import Hands
from storage.days import OpenDays
from storage.deals import TableDeal
from storage.documents.group import Group
from storage.documents.settings import TableSettings
from storage.documents.table import Presence, Seat
from storage.groups import Groups
from storage.tables import TableState

Shuffle = Callable[[Rules, int | None], Hands]


def secure_shuffle(rules: Rules, first: int | None) -> Hands:
    return shuffled_hands(rules, SystemRandom(), first)


def house_rules(name: str, group: Group | None) -> Rules:
    """The rule set with those of the group's house options that it has."""
    chosen = group.house_options if group else {}
    known = RULE_SETS[name].CHOICES
    return rule_set(name, **{option: chosen[option] for option in known if option in chosen})


def table_settings(group: Group | None) -> TableSettings:
    """What the next deal would be played under. Practice, which has no group, is untimed."""
    return group.settings if group else TableSettings(turn_seconds=None)


@dataclass(frozen=True)
class Dealer:
    groups: Groups
    days: OpenDays
    shuffle: Shuffle
    now: Callable[[], float]
    rng: Random

    def join(self, state: TableState, person: int) -> TableState:
        """Whoever takes the last empty seat starts the deal, unless a match awaits its people."""
        after = seating.join(state, person)
        filled = None in state.table.seats and None not in after.table.seats
        after = match.with_ready(after, person)
        return self._deal(after) if filled and not after.table.not_ready else after

    def ready(self, state: TableState, person: int) -> TableState:
        """For a match's next deal."""
        if state.table.daily:
            return self.deal_for(state, person)
        return self.deal_if_ready(match.with_ready(_present(state, person), person))

    def deal_if_ready(self, state: TableState) -> TableState:
        return self._deal(state) if match.all_are_ready(state) else state

    def deal_for(self, state: TableState, person: int) -> TableState:
        """Deal at a player's word, with computers in the empty seats."""
        return self._deal(_present(state, person))

    def _deal(self, state: TableState) -> TableState:
        if daily := state.table.daily:
            if daily.day_id not in self.days or self.now() >= daily.ends_at:
                raise Refusal(Reason.DAY_OVER)
            deal = from_record(self.days.records(daily.day_id)[state.table.deals])
            return self._started(state, deal, state.table.settings)
        for index, seat in enumerate(state.table.seats):
            if seat and (seat.abandoned or seat.blocked or seat.presence is Presence.KEPT):
                state = seating.with_seat(state, index, None)
        state = seating.seat_the_waiting(state)
        table, last = state.table, state.current
        group = self.groups.of(table)
        rules = last.deal.rules if last and table.match else house_rules(table.rules, group)
        outcome = last.deal.outcome if last else None
        same_game = last and last.owners == table.players and last.deal.rules.GAME == rules.GAME
        deal = start_deal(
            rules,
            self.shuffle(rules, last.deal.out[0] if last and last.deal.out else None),
            outcome.debts if outcome and same_game and rules.pays_tribute else (),
        )
        return self._started(state, deal, table_settings(group))

    def _started(self, state: TableState, deal: Deal, settings: TableSettings) -> TableState:
        table, group = state.table, self.groups.of(state.table)
        state = seating.changed(
            state,
            seats=tuple(Seat(s.player, timeouts=s.timeouts) if s else Seat() for s in table.seats),
            deals=table.deals + 1,
            settings=settings,
            have_held=tuple(owner for owner in table.players if owner is not None),
            end_votes=(),
            bumped=(),
            paused=False,
            season=group.season if group else None,
            match=table.match and replace(table.match, ready=()),
        )
        return TableState(state.table, TableDeal(table.deals + 1, table.players, deal, self.now()))


def _present(state: TableState, person: int) -> TableState:
    """With the person back from any autoplay. Refuses someone who may not ask for a deal."""
    if state.playing:
        raise Refusal(Reason.DEAL_IN_PROGRESS)
    seat = state.table.people.get(person)
    if not (seat or person in state.table.waiting):
        raise Refusal(Reason.NOT_SEATED)
    if seat and seat.presence is Presence.LEFT:
        raise Refusal(Reason.HAS_LEFT)
    if seat and seat.blocked and not state.table.daily:
        raise Refusal(Reason.BLOCKED)
    return seating.come_back(state, person) if seat else state
