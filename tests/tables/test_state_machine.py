"""Any sequence of things asked of the services, well or badly, leaves its invariants true."""

import asyncio
from collections import Counter, defaultdict
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from zoneinfo import ZoneInfo

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from bot.services.values import Plan
from bot.tables import Refusal, placings
from engine import Level, legal_moves, public_view, seat_view
from storage import bookings as stored_bookings
from storage.errors import CommitFailed
from tests.support.disk import full_disk, slow_disk
from tests.support.server import PEOPLE, Server, asker
from tests.support.virtual_time import VirtualTimeLoop, settle, wall_clock

people = st.sampled_from(PEOPLE)
FRIENDS = 2  # in place of a group's index, the friends' table that was opened last
groups = st.sampled_from([0, 0, 0, 1, FRIENDS])
lengths = st.sampled_from([None, None, 1, 3])
ways = st.sampled_from(["plainly", "plainly", "plainly", "twice at once", "cancelled", "disk full"])


async def now():
    return wall_clock()


class TablesMachine(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = TemporaryDirectory()
        self.runner = asyncio.Runner(loop_factory=VirtualTimeLoop)
        self.server = Server(Path(self.folder.name, "minghuang.db"))
        self.runner.run(self.server.start())
        self.groups = [self.runner.run(self.server.group(level=Level.EASY)) for _ in range(2)]
        self.seats_seen = defaultdict(set)
        self.asked_to_sit = set()

    def teardown(self):
        self.runner.run(self.server.stop())
        self.runner.close()
        self.folder.cleanup()

    @property
    def tables(self):
        return self.server.tables

    @property
    def friends(self):
        return self.server.services.friends

    def view(self, group):
        if group == FRIENDS:
            return next((view for view in self.views() if view.table.link_key), None)
        return self.tables.in_group(self.groups[group].id)

    def views(self):
        return [self.tables.view(table.id) for table in self.server.services._registry][::-1]

    def attempt(self, way, act):
        async def once():
            with suppress(Refusal, CommitFailed):
                await act()

        async def in_that_way():
            if way == "cancelled":
                with slow_disk(0.02):
                    task = asyncio.create_task(once())
                    await asyncio.sleep(0.01)
                    task.cancel()
                    await asyncio.sleep(0.1)
            elif way == "disk full":
                with full_disk():
                    await once()
            else:
                await asyncio.gather(*(once() for _ in range(1 if way == "plainly" else 2)))

        self.runner.run(in_that_way())

    def at_table(self, group, way, act):
        if view := self.view(group):
            self.attempt(way, lambda: act(view.id))

    @initialize(
        seated=st.integers(1, 9), rules=st.sampled_from(["minghuang", "baohuang"]), length=lengths
    )
    def begin_mid_deal(self, seated, rules, length):
        self.open(0, PEOPLE[0], rules, length, "plainly")
        for person in PEOPLE[1:seated]:
            self.join(0, person, "plainly")
        self.deal(0, PEOPLE[0], "plainly")

    @rule(group=groups, person=people, rules=st.just("guizi"), length=lengths, way=ways)
    def open(self, group, person, rules, length, way):
        self.asked_to_sit.add(person)
        if group == FRIENDS:
            self.attempt(way, lambda: self.friends.open(asker(person), rules, length))
            return
        group = self.groups[group]
        self.attempt(way, lambda: self.server.seats.open(asker(person), group, rules, length))

    @rule(person=people, way=ways)
    def follow_link(self, person, way):
        self.asked_to_sit.add(person)
        if view := self.view(FRIENDS):
            self.attempt(way, lambda: self.friends.follow_link(asker(person), view.table.link_key))

    @rule(person=people, renews=st.booleans(), way=ways)
    def act_as_host(self, person, renews, way):
        if view := self.view(FRIENDS):
            host = asker(view.table.host)
            act = self.friends.renew_link if renews else partial(self.friends.remove, person=person)
            self.attempt(way, lambda: act(host, view.id))

    @rule(group=groups, way=ways)
    def accept_offers(self, group, way):
        for person in view.offers if (view := self.view(group)) else ():
            self.join(group, person, way)

    @rule(group=st.integers(0, 1), coming=st.lists(people), weekly=st.booleans(), way=ways)
    def book(self, group, coming, weekly, way):
        group, bookings = self.groups[group], self.server.bookings
        hour = datetime.fromtimestamp(self.runner.run(now()) + 120, ZoneInfo(group.time_zone))
        plan = Plan(hour.date(), hour.time(), group.time_zone, "guizi", None, weekly)
        self.attempt(way, lambda: bookings.book(asker(PEOPLE[0]), group, plan, None))
        for person in coming if (booking := bookings.of(group.id)) else ():
            asked = asker(person, group=group), group.id, booking.number
            self.attempt("plainly", partial(bookings.answer, *asked, coming=True))

    @rule(person=people, way=ways)
    def ask_for_a_rematch(self, person, way):
        self.asked_to_sit.add(person)
        for table in range(1, 4):
            self.attempt(way, partial(self.server.services.rematches.ask, asker(person), table))

    @rule(group=groups, person=people, way=ways)
    def get_ready(self, group, person, way):
        self.asked_to_sit.add(person)
        after = view.table.deals if (view := self.view(group)) else 0
        self.at_table(
            group, way, lambda table: self.server.seats.ready(asker(person), table, after)
        )

    @rule(group=groups, person=people, way=ways)
    def join(self, group, person, way):
        self.asked_to_sit.add(person)
        self.at_table(group, way, lambda table: self.server.seats.sit(asker(person), table))

    @rule(group=groups, person=people, way=ways)
    def leave(self, group, person, way):
        self.at_table(group, way, lambda table: self.server.seats.leave(asker(person), table))

    @rule(group=groups, person=people, way=ways)
    def take_over(self, group, person, way):
        self.asked_to_sit.add(person)
        for seat in range(5):
            self.at_table(
                group,
                way,
                lambda table, seat=seat: self.server.seats.sit(asker(person), table, seat),
            )

    @rule(group=groups, person=people, way=ways)
    def deal(self, group, person, way):
        self.asked_to_sit.add(person)
        self.at_table(group, way, lambda table: self.server.seats.deal(asker(person), table))

    @rule(group=groups, person=people, paused=st.booleans(), way=ways)
    def pause(self, group, person, paused, way):
        self.at_table(
            group, way, lambda table: self.server.play.set_paused(asker(person), table, paused)
        )

    @rule(group=groups, person=people, way=ways)
    def ask_to_end(self, group, person, way):
        self.at_table(group, way, lambda table: self.server.seats.end(asker(person), table))

    @rule(group=groups, choice=st.integers(0, 99), way=ways)
    def move(self, group, choice, way):
        for person in PEOPLE:
            if (view := self.view(group)) and (turn := view.turn_of(person)):
                moves = legal_moves(view.hand_of(person))
                arguments = asker(person), view.id, turn, moves[choice % len(moves)]
                self.attempt(
                    way,
                    lambda arguments=arguments: self.server.play.move(*arguments, confirmed=True),
                )

    @rule(group=groups)
    def time_out(self, group):
        async def show_and_wait():
            for person in PEOPLE:
                if (view := self.view(group)) and (turn := view.turn_of(person)):
                    self.tables.shown(view.id, turn)
            await asyncio.sleep(61)

        self.runner.run(show_and_wait())

    @rule(group=groups)
    def play_out(self, group):
        for person in PEOPLE:
            self.at_table(
                group,
                "plainly",
                lambda t, p=person: self.server.play.set_autoplay(asker(p), t, True),
            )
        self.runner.run(asyncio.sleep(400))

    @rule()
    def restart(self):
        self.runner.run(self.server.restart())

    @invariant()
    def memory_equals_disk_and_a_group_has_one_table(self):
        self.runner.run(settle())
        stored = self.runner.run(self.server.on_disk())
        views = self.views()
        assert max(Counter(view.table.owner for view in views).values(), default=1) == 1
        bookings = self.runner.run(stored_bookings.load_all(self.server.database.reader))
        assert {*self.server.bookings.all()} == {booking for booking, _ in bookings}
        assert {view.id: view.table for view in views} == {n: s.table for n, s in stored.items()}
        for view in views:
            current = stored[view.id].current
            assert (view.deal and view.deal.public) == (current and public_view(current.deal))
            for person in view.table.people if view.playing else ():
                assert view.hand_of(person) == seat_view(current.deal, view.table.seat_of(person))

    @invariant()
    def totals_sum_to_zero_and_equal_the_stored_results(self):
        sql = """SELECT table_id, person_id, iif(person_id, NULL, seat), points
            FROM results JOIN deals ON id = deal_id"""
        results = defaultdict(Counter)
        for table, *who, points in self.runner.run(self.server.database.reader.rows(sql)):
            results[table][tuple(who)] += points
        for view in self.views():
            totals = Counter({(s.person, s.seat): s.points for s in view.table.standings})
            assert totals.total() == 0
            assert totals == results[view.id]
            if match := view.table.match:
                assert totals == Counter({each.scorer: each.total for each in placings(match)})
                assert len(match.scored) < match.length

    @invariant()
    def the_line_holds_nobody_twice_and_no_deal_waits_for_nothing(self):
        for view in self.views():
            table = view.table
            everyone = [*filter(None, table.players), *table.waiting]
            assert len(everyone) == len({*everyone})
            assert len(view.offers) <= len(table.seats_for_the_line)
            assert view.offers or not table.deal_called
            assert not {*everyone} & {*table.removed}
            if table.link_key and (table.players_present or table.waiting):
                assert table.expects(table.host)

    @invariant()
    def nobody_is_shown_two_hands_of_a_deal_or_seated_without_asking(self):
        while self.server.announced:
            view = self.server.announced.pop()
            assert {*view.table.players_present} <= self.asked_to_sit
            for person in PEOPLE:
                if hand := view.hand_of(person):
                    self.seats_seen[person, view.id, view.deal.number].add(hand.seat)
        assert all(len(seats) == 1 for seats in self.seats_seen.values())


TestTables = TablesMachine.TestCase
TestTables.settings = settings(max_examples=20, stateful_step_count=30)
