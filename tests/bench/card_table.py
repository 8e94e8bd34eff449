"""Tables played at the card table, beside the same tables played by buttons."""

import asyncio
import resource
import time
from collections import deque
from functools import partial
from random import Random

import aiohttp

from tests.bench import steady
from tests.bench.crowd import Crowd
from tests.bench.figures import Figure, divide, ms, percentile, progress
from tests.bench.rig import POLL, open_rig
from tests.bench.table import JITTER, LEAST_THOUGHT
from tests.support.pages import SocketPage, table_button, web_settings

WRITES = ("sendMessage", "editMessageText")
TELEGRAMS_WRITES_A_SECOND = 30
CONNECTING_AT_ONCE = 50
METHOD = (
    "The load of `steady`, first by buttons and then with a socket for each of the five people."
    " A page says that it is looking as often as the real one does. It leads its lowest rank, and"
    " beats whenever it can. The sockets are plain, with no proxy and no added delay."
)


class PageTable:
    def __init__(self, table, number, pace):
        self.moves = []
        self.waits = []
        """When a move was sent, and the seconds until the next player's socket had the turn."""
        self.pages = []
        self._table = table
        self._rng = Random(number)
        self._pace = pace
        self._due = deque()
        self._moved_at = self._timer = None
        self._next_move = float("inf")

    async def open(self, http, url):
        for person in self._table.people:
            self.pages.append(page := SocketPage(keep=False))
            page.on_state = partial(self._notice, page)
            await page.open(http, person.launch(url))

    def play(self):
        self._next_move = time.time() + self._rng.uniform(0, self._pace)
        self._plan()

    def rest(self):
        self._next_move = float("inf")
        if self._timer:
            self._timer.cancel()

    def _notice(self, page):
        if page.ask and self._moved_at and page.deal["phase"] == "tricks":
            self.waits.append((self._moved_at, time.time() - self._moved_at))
            self._moved_at = None
        if page.ask or page.deal["result"]:
            self._due.append(page)
            self._plan()

    def _plan(self):
        if self._due and not self._timer and self._next_move < float("inf"):
            delay = max(self._pace * LEAST_THOUGHT, self._next_move - time.time())
            self._timer = asyncio.get_running_loop().call_later(delay, self._move)

    def _move(self):
        page, self._timer, now = self._due.popleft(), None, time.time()
        if page.ask:
            page.move()
            self.moves.append(now)
            self._moved_at = now
        elif page.deal["result"]:
            page.post("deal", after=page.state["table"]["deals"])
            self._moved_at = None
        self._next_move = now + self._pace * self._rng.uniform(1 - JITTER, 1 + JITTER)
        self._plan()


async def run(options):
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 65536), hard))
    async with open_rig(options) as rig:
        crowd = Crowd(rig, options.tables)
        buttons = await steady.measure(rig, crowd, options)
        crowd.rest()
    async with open_rig(options) as rig:
        rig.settings = {name.upper(): value for name, value in web_settings().items()}
        window, tables, megabytes = await _at_the_card_table(rig, options)
        faults = rig.faults("card table")

    moves = sum(at in window for table in tables for at in table.moves)
    waits = [seconds for table in tables for at, seconds in table.waits if at in window]
    pages = [page for table in tables for page in table.pages]
    cpu = divide(window.bot_cpu, moves)

    def both(measure):
        by_buttons = measure(buttons.window, buttons.moves)
        return f"{measure(window, moves)} at the card table; {by_buttons} by buttons"

    def calls(window, moves):
        photos = window.calls["getUserProfilePhotos"]  # once an hour for each person
        of_play = divide(window.calls.total() - window.calls[POLL] - photos, moves)
        return f"{of_play:.2f} (and {photos:,} look-ups of photos in all)"

    def fitting(window, moves):
        writes = divide(sum(window.calls[method] for method in WRITES), moves)
        return f"{divide(TELEGRAMS_WRITES_A_SECOND * options.pace, writes):.0f}"

    return [
        Figure(
            f"card table: load, {len(tables):,} tables and {len(pages):,} sockets",
            f"{moves / window.seconds:.0f} moves/s ({sum(len(p.received) for p in pages)} refused,"
            f" {sum(bool(p.shut_for) for p in pages)} sockets lost); CPU: {window.cpu_shares}",
        ),
        Figure("API calls for a move", both(calls)),
        Figure(
            "CPU for a move",
            f"{cpu * 1000:.2f} ms at the card table; {buttons.cpu_a_move * 1000:.2f} ms by buttons:"
            f" {cpu / buttons.cpu_a_move:.2f} ×",
        ),
        Figure(
            "a move to the next player's socket",
            f"median {ms(percentile(waits, 50))}, p99 {ms(percentile(waits, 99))}",
        ),
        Figure(
            "a tap to the next player's prompt, by buttons",
            f"median {ms(percentile(buttons.waits, 50))}, p99 {ms(percentile(buttons.waits, 99))}",
        ),
        Figure(
            "memory (RSS)",
            f"{megabytes:.0f} MB at the card table; {buttons.megabytes:.0f} MB by buttons",
        ),
        Figure(f"tables that fit in {TELEGRAMS_WRITES_A_SECOND} writes a second", both(fitting)),
        faults,
    ]


async def _at_the_card_table(rig, options):
    crowd = Crowd(rig, options.tables)
    await crowd.seat_at_mixed_depths(lifted=False)
    tables = [PageTable(table, n, options.pace) for n, table in enumerate(crowd.tables)]
    waiting = iter(zip(tables, crowd.tables, strict=True))
    progress("opening the card tables")
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:

        async def one_by_one():
            for table, seated in waiting:
                await table.open(http, table_button(seated.people[0].chat))
                await rig.until(
                    lambda table=table: all(page.state for page in table.pages), "pages"
                )

        await asyncio.gather(*(one_by_one() for _ in range(CONNECTING_AT_ONCE)))
        # Each hand's message is edited once, to say that its player is at the card table.
        await rig.run_for(options.warm_up)
        for table in tables:
            table.play()
        await rig.run_for(options.warm_up)
        window = await rig.measure(f"{len(tables):,} card tables", options.seconds)
        await rig.run_for(1)
        megabytes = rig.megabytes()
        for table in tables:
            table.rest()
            for page in table.pages:
                page.reading.cancel()
        await rig.stop()
        await asyncio.gather(*(page.close() for table in tables for page in table.pages))
    return window, tables, megabytes
