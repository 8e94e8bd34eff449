"""The services on a real database, with no front end."""

import asyncio
from contextlib import AsyncExitStack
from dataclasses import replace
from random import Random

from bot.services.asker import Asker
from bot.services.members import Membership
from bot.services.startup import Hosting, open_services
from bot.tables import Turn
from bot.tables.kinds import table_from
from bot.tables.table import TableState
from engine import legal_moves, shuffled_hands
from storage import tables as stored_tables
from storage.database import open_database
from storage.documents.person import Person
from storage.documents.settings import TableSettings
from tests.support.virtual_time import wall_clock

PEOPLE = ANN, BO, CY, DI, ED, FLO, GUS, HAL, IVY = range(1, 10)


class AlwaysUp:
    down = False

    def uptime(self):
        return asyncio.get_running_loop().time()

    async def catch_up(self):
        return True


class NeverBusy:
    behind = False

    def sheds(self, what):
        return False


def asker(person, *receipts, group=None):
    return Asker(Person(person, 1000 + person, f"P{person}", reachable=True), group, receipts)


class Server:
    def __init__(self, path, most_tables=100, move_delay=1):
        self.path = path
        self.stacked = []
        self.dealt_first = []
        """For each shuffle, the seat that was to get the first card."""
        self.announced = []
        self.outsiders = set()
        self.memberships = {}
        """What Telegram says of those who are no plain members."""
        self.notices = []
        self.load = NeverBusy()
        self._hosting = Hosting("secret", frozenset(), most_tables, move_delay)
        self._cards = Random(2)

    async def start(self):
        self._stack = stack = AsyncExitStack()
        self.database = await stack.enter_async_context(open_database(self.path))
        self.services = services = await stack.enter_async_context(
            open_services(
                self.database,
                self._hosting,
                AlwaysUp(),
                self._membership,
                self.load,
                wall_clock,
                self._shuffle,
                Random(3),
            )
        )
        self.tables, self.seats, self.play = services.tables, services.seats, services.play
        self.groups = services.groups._groups
        if await self.database.reader.last_id("people") == 0:
            await asyncio.gather(*(services.people.save(asker(person)) for person in PEOPLE))
        self.tables.subscribe_all(self.announced.append)
        self.bookings = services.bookings
        await services.notices.resume(self._send)
        services.resume()
        await asyncio.sleep(0.1)

    async def stop(self):
        await self._stack.aclose()

    async def restart(self):
        await self.stop()
        await self.start()

    async def group(self, **settings):
        group = self.groups.new(-1 - self._cards.getrandbits(40))
        group = replace(group, settings=TableSettings(**settings))
        await self.groups.save(group)
        return group

    async def dealt(self, people=PEOPLE[:5], rules="guizi", **settings):
        """The id of a new table with a deal in play."""
        table = (await self.seats.open(Asker(None), await self.group(**settings), rules, None)).id
        for person in people:
            view = await self.seats.sit(asker(person), table)
        if not view.playing:
            await self.seats.deal(asker(people[0]), table)
        return table

    def a_move(self, table, person, *receipts):
        """The arguments of `play.move` for the person's first legal move."""
        view = self.tables.view(table)
        return (
            asker(person, *receipts),
            table,
            view.turn_of(person),
            legal_moves(view.hand_of(person))[0],
        )

    async def enact(self, table, deal):
        """The five people make this deal's moves, at a table with automatic passes off."""
        for move in deal.moves:
            view = self.tables.view(table)
            turn = Turn(view.deal.number, view.deal.public.step, move.seat)
            player = asker(view.table.players[move.seat])
            await self.play.move(player, table, turn, move, confirmed=True)

    async def on_disk(self):
        """The open tables as a restart would find them, by id."""
        stored = await stored_tables.load_live(self.database)
        states = [TableState(table_from(each.document), each.latest_deal()) for each in stored]
        return {state.table.id: state for state in states if not state.table.closed}

    async def moves(self):
        return await self.database.reader.rows("SELECT move, cause FROM moves")

    async def _membership(self, chat_id, user_id):
        if user_id - 1000 in self.outsiders:
            return Membership.OUTSIDER
        return self.memberships.get(user_id - 1000, Membership.MEMBER)

    def _send(self, notice):
        self.notices.append(notice)
        self.services.notices.sent(notice)

    def _shuffle(self, rules, first):
        self.dealt_first.append(first)
        return self.stacked.pop(0) if self.stacked else shuffled_hands(rules, self._cards, first)
