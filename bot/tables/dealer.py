"""Starting a table's next deal."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random, SystemRandom

from bot.tables import seating
from bot.tables.refusals import Reason, Refusal
from engine import RULE_SETS, Rules, rule_set, shuffled_hands, start_deal
from engine.dealing import Hands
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
    shuffle: Shuffle
    now: Callable[[], float]
    rng: Random

    def join(self, state: TableState, person: int) -> TableState:
        """Whoever takes the last empty seat starts the deal."""
        after = seating.join(state, person)
        filled = None in state.table.seats and None not in after.table.seats
        return self._deal(after) if filled else after

    def deal_for(self, state: TableState, person: int | None) -> TableState:
        """Deal at a player's word, with computers in the empty seats."""
        if state.playing:
            raise Refusal(Reason.DEAL_IN_PROGRESS)
        seat = state.table.people.get(person or 0)
        if person is None or not (seat or person in state.table.waiting):
            raise Refusal(Reason.NOT_SEATED)
        if seat and seat.presence is Presence.LEFT:
            raise Refusal(Reason.HAS_LEFT)
        if seat and seat.blocked:
            raise Refusal(Reason.BLOCKED)
        return self._deal(seating.come_back(state, person) if seat else state)

    def _deal(self, state: TableState) -> TableState:
        for index, seat in enumerate(state.table.seats):
            if seat and (seat.abandoned or seat.blocked):
                state = seating.with_seat(state, index, None)
        state = seating.seat_the_waiting(state)
        table, last = state.table, state.current
        owners = table.players
        group = self.groups.of(table)
        rules = house_rules(table.rules, group)
        outcome = last.deal.outcome if last else None
        same_game = last and last.owners == owners and last.deal.rules.GAME == rules.GAME
        deal = start_deal(
            rules,
            self.shuffle(rules, last.deal.out[0] if last and last.deal.out else None),
            outcome.debts if outcome and same_game and rules.pays_tribute else (),
        )
        state = seating.changed(
            state,
            seats=tuple(Seat(s.player, timeouts=s.timeouts) if s else Seat() for s in table.seats),
            deals=table.deals + 1,
            settings=table_settings(group),
            have_held=tuple(owner for owner in owners if owner is not None),
            end_votes=(),
            bumped=(),
            paused=False,
            season=group.season if group else None,
        )
        return TableState(state.table, TableDeal(state.table.deals, owners, deal, self.now()))
