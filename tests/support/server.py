"""The game server on a real database, with no front end."""

import asyncio
from contextlib import AsyncExitStack
from dataclasses import replace
from random import Random

from bot.tables import Turn, open_tables
from engine import legal_moves, shuffled_hands
from storage import tables as stored_tables
from storage.database import open_database
from storage.days import OpenDays
from storage.documents.settings import TableSettings
from storage.groups import Groups
from tests.support.virtual_time import wall_clock

PEOPLE = ANN, BO, CY, DI, ED, FLO, GUS = range(1, 8)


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


class Server:
    def __init__(self, path, most_tables=100, move_delay=1):
        self.path = path
        self.stacked = []
        self.dealt_first = []
        """For each shuffle, the seat that was to get the first card."""
        self.announced = []
        self._limits = {"most_tables": most_tables, "move_delay": move_delay}
        self._cards = Random(2)

    async def start(self):
        self._stack = stack = AsyncExitStack()
        self.database = await stack.enter_async_context(open_database(self.path))
        self.groups = await Groups.open(self.database)
        self.tables = await stack.enter_async_context(
            open_tables(
                self.database,
                self.groups,
                await OpenDays.open(self.database),
                AlwaysUp(),
                NeverBusy(),
                half_for_groups=False,
                now=wall_clock,
                shuffle=self._shuffle,
                rng=Random(3),
                **self._limits,
            )
        )
        self.tables.subscribe_all(self.announced.append)
        await self.tables.restore()
        self.tables.resume()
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
        table = (await self.tables.open(await self.group(**settings), rules)).id
        for person in people:
            view = await self.tables.sit(table, person)
        if not view.playing:
            await self.tables.deal(table, people[0])
        return table

    def a_move(self, table, person):
        """The arguments of `play` for the person's first legal move."""
        view = self.tables.view(table)
        return table, person, view.turn_of(person), legal_moves(view.hand_of(person))[0]

    async def enact(self, table, deal):
        """The five people make this deal's moves, at a table with automatic passes off."""
        for move in deal.moves:
            view = self.tables.view(table)
            turn = Turn(view.deal.number, view.deal.public.step, move.seat)
            await self.tables.play(table, view.table.seats[move.seat].player, turn, move)

    async def on_disk(self):
        """The open tables as a restart would find them, by id."""
        states = [stored.replayed() for stored in await stored_tables.load_live(self.database)]
        return {state.table.id: state for state in states if not state.table.closed}

    async def moves(self):
        return await self.database.reader.rows("SELECT move, cause FROM moves")

    def _shuffle(self, rules, first):
        self.dealt_first.append(first)
        return self.stacked.pop(0) if self.stacked else shuffled_hands(rules, self._cards, first)
