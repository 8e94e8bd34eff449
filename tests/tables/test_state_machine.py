"""Any sequence of things asked of the services, well or badly, leaves its invariants true."""

import asyncio
from collections import Counter, defaultdict
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from bot.tables import Refusal, placings
from engine import Level, legal_moves, public_view, seat_view
from storage.errors import CommitFailed
from tests.support.disk import full_disk, slow_disk
from tests.support.server import PEOPLE, Server, asker
from tests.support.virtual_time import VirtualTimeLoop, settle

people = st.sampled_from(PEOPLE)
groups = st.sampled_from([0, 0, 0, 1])
lengths = st.sampled_from([None, None, 1, 3])
ways = st.sampled_from(["plainly", "plainly", "plainly", "twice at once", "cancelled", "disk full"])


class TablesMachine(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = TemporaryDirectory()
        self.runner = asyncio.Runner(loop_factory=VirtualTimeLoop)
        self.server = Server(Path(self.folder.name, "minghuang.db"))
        self.runner.run(self.server.start())
        self.groups = [self.runner.run(self.server.group(level=Level.EASY)) for _ in range(2)]
        self.seats_seen = defaultdict(set)

    def teardown(self):
        self.runner.run(self.server.stop())
        self.runner.close()
        self.folder.cleanup()

    @property
    def tables(self):
        return self.server.tables

    def view(self, group):
        return self.tables.in_group(self.groups[group].id)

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
        seated=st.integers(1, 5), rules=st.sampled_from(["minghuang", "baohuang"]), length=lengths
    )
    def begin_mid_deal(self, seated, rules, length):
        self.open(0, PEOPLE[0], rules, length, "plainly")
        for person in PEOPLE[1:seated]:
            self.join(0, person, "plainly")
        self.deal(0, PEOPLE[0], "plainly")

    @rule(group=groups, person=people, rules=st.just("guizi"), length=lengths, way=ways)
    def open(self, group, person, rules, length, way):
        group = self.groups[group]
        self.attempt(way, lambda: self.server.seats.open(asker(person), group, rules, length))

    @rule(group=groups, person=people, way=ways)
    def get_ready(self, group, person, way):
        after = view.table.deals if (view := self.view(group)) else 0
        self.at_table(
            group, way, lambda table: self.server.seats.ready(asker(person), table, after)
        )

    @rule(group=groups, person=people, way=ways)
    def join(self, group, person, way):
        self.at_table(group, way, lambda table: self.server.seats.sit(asker(person), table))

    @rule(group=groups, person=people, way=ways)
    def leave(self, group, person, way):
        self.at_table(group, way, lambda table: self.server.seats.leave(asker(person), table))

    @rule(group=groups, person=people, way=ways)
    def take_over(self, group, person, way):
        for seat in range(5):
            self.at_table(
                group,
                way,
                lambda table, seat=seat: self.server.seats.sit(asker(person), table, seat),
            )

    @rule(group=groups, person=people, way=ways)
    def deal(self, group, person, way):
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
        views = [view for group in range(len(self.groups)) if (view := self.view(group))]
        assert len(self.tables) == len(stored)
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
        for view in filter(None, map(self.view, range(len(self.groups)))):
            totals = Counter({(s.person, s.seat): s.points for s in view.table.standings})
            assert totals.total() == 0
            assert totals == results[view.id]
            if match := view.table.match:
                assert totals == Counter({each.scorer: each.total for each in placings(match)})
                assert len(match.scored) < match.length

    @invariant()
    def nobody_is_shown_two_hands_of_a_deal(self):
        while self.server.announced:
            view = self.server.announced.pop()
            for person in PEOPLE:
                if hand := view.hand_of(person):
                    self.seats_seen[person, view.id, view.deal.number].add(hand.seat)
        assert all(len(seats) == 1 for seats in self.seats_seen.values())


TestTables = TablesMachine.TestCase
TestTables.settings = settings(max_examples=20, stateful_step_count=30)
