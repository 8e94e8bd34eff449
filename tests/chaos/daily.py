"""A group whose members play the daily deals, and what must hold of their tries."""

import asyncio
import json
import re
import sqlite3
import time
from collections import defaultdict
from contextlib import closing
from itertools import combinations
from random import Random
from typing import NamedTuple

from tests.chaos.company import DOUBLE_TAPS, Company
from tests.support.club import points_in
from tests.support.people import eager_choice, steps

DEALS_A_DAY = 3
PLAY, NEXT = "Play today's daily deals", "Next daily deal"
STANDINGS = "📅 The daily deals"
_DEAL = re.compile(rf"Deal (\d) of {DEALS_A_DAY}")


class DailyParty(Company):
    """The first two members choose alike, and so should meet the same replies to the end."""

    def __init__(self, group, people, rng):
        super().__init__(group, people, rng)
        self.has_deals = False
        self.second_asks = {}
        """What each person was told on sending /daily once more."""
        self.standings_text = None
        habit = rng.random()
        self._habits = {p: habit if n < 2 else rng.random() for n, p in enumerate(people)}

    async def play(self):
        admin = self.people[0]
        await asyncio.gather(*map(self._start_bot, self.people))
        await self._insist(
            "the time zone",
            lambda: self.say(admin, f"/settings {_zone_where_the_day_is_young()}"),
            lambda: self._offers("Turn timer"),
        )
        await self._ask(admin, "/daily", STANDINGS)
        await asyncio.gather(*map(self._begin, self.people))
        await asyncio.gather(*map(self._finish, self.people))
        self.standings_text = await self._ask(admin, "/daily", STANDINGS)

    async def _begin(self, person):
        """The group's button answers with a link to the private chat."""
        presses = []

        def follow_link():
            if links := [each.answer.url for each in presses if each.answer and each.answer.url]:
                self.updates_sent += 1
                person.open_link(links[0])
            else:
                presses.append(self._click(person, PLAY))

        await self._insist(
            "the day's deals",
            follow_link,
            lambda: self._told(person),
            person.chat,
            may_be_put_off=True,
        )
        self.has_deals, self.may_be_put_off = True, False

    async def _finish(self, person):
        chat = person.chat
        for number in range(1, DEALS_A_DAY + 1):
            await self._insist(
                "the next daily deal",
                lambda: self._ask_for_next(person),
                lambda number=number: self._told(person, number),
                chat,
            )
            while not self._told(person, number, "🏆"):
                await self._answer(person, number)
        await self._insist(
            "the standings",
            None,
            lambda: any(each.text.startswith(STANDINGS) for each in chat.bot_messages),
            chat,
        )
        # Any answer, but no result that a restart tells again.
        self.second_asks[person] = await self._ask(person, "/daily", "^[^🏆]*$", chat)

    def _ask_for_next(self, person):
        if self.rng.random() < 0.5:
            self._click(person, NEXT, person.chat)
        else:
            self.say(person, "/daily", person.chat)

    async def _answer(self, person, number):
        """Taps until the prompt changes; or, if there is none, waits for one."""
        shown = self._prompt(person)

        def tap():
            offered = shown[1]
            habit = Random(f"{self._habits[person]} {[button.text for button in offered]}")
            button = eager_choice(habit, offered)
            for _ in range(1 + (self.rng.random() < DOUBLE_TAPS)):
                self.press(person, shown[0], button)

        await self._insist(
            "a daily prompt or a result",
            shown and tap,
            lambda: self._prompt(person) != shown or self._told(person, number, "🏆"),
            person.chat,
        )

    def _prompt(self, person):
        newest = self._told(person)[-1:]
        return next(((message, steps(message)) for message in newest if steps(message)), None)

    def _told(self, person, number=None, words=""):
        """The person's hands and results, of any deal or of one."""
        return [
            message
            for message in person.chat.bot_messages
            if (deal := _DEAL.search(message.text))
            and number in (None, int(deal[1]))
            and words in message.text
        ]


def _zone_where_the_day_is_young():
    """So that no run meets midnight."""
    return f"UTC{(12 - time.gmtime().tm_hour) % 24 - 11:+d}"


class DailyDeal(NamedTuple):
    table: int
    record: dict
    seat: int
    points: int | None
    """As `minghuang replay` gives them. None if the deal is unfinished."""


async def stored_tries(bot):
    """Each person's daily deals, from the file, since they are not exported until midnight."""
    with closing(sqlite3.connect(bot.database_path)) as database:
        telegram_ids = dict(database.execute("SELECT id, telegram_id FROM people"))
        rows = database.execute(
            "SELECT table_id, owners, setup, log FROM deals WHERE day_id IS NOT NULL ORDER BY id"
        ).fetchall()
    records = [
        json.loads(setup) | {"moves": [entry[0] for entry in json.loads(log or "[]")]}
        for _, _, setup, log in rows
    ]
    verdicts = await bot.command("replay", "\n".join(map(json.dumps, records)).encode())
    tries = defaultdict(list)
    for (table, owners, *_), record, line in zip(rows, records, verdicts.splitlines(), strict=True):
        ((seat, person),) = (each for each in enumerate(json.loads(owners)) if each[1])
        scores = json.loads(line).get("scores")
        points = scores[seat] if scores else None
        tries[telegram_ids[person]].append(DailyDeal(table, record, seat, points))
    return tries


def one_try_each(party, tries):
    for person in party.people:
        deals = tries[person.id]
        tables, finished = {d.table for d in deals}, sum(d.points is not None for d in deals)
        if (len(tables), len(deals), finished) != (1, DEALS_A_DAY, DEALS_A_DAY):
            yield f"{person.name} had {len(deals)} deals at {len(tables)} tables, {finished} whole"
        if not party.second_asks[person].startswith(STANDINGS):
            yield f"{person.name} asked for a second try, and got {party.second_asks[person]!r}"


def standings_equal_the_deals(party, tries):
    totals = {p.name: sum(deal.points or 0 for deal in tries[p.id]) for p in party.people}
    if _of_the_day(party.standings_text) != totals:
        yield f"/daily says {party.standings_text!r}; the replays give {totals}"
    for person, text in party.second_asks.items():
        if _of_the_day(text).get(person.name) != totals[person.name]:
            yield f"{person.name} was told {text!r}; the replays give {totals}"


def _of_the_day(standings):
    return points_in(standings.partition("This week")[0])


def everyone_met_the_same_deals(party, tries):
    """The same seat and cards, and the same moves until the person's own differ."""
    for one, other in combinations(party.people, 2):
        pairs = zip(tries[one.id], tries[other.id], strict=False)
        for number, (ours, theirs) in enumerate(pairs, 1):
            where = f"deal {number} of {one.name} and {other.name}"
            moves = zip(ours.record["moves"], theirs.record["moves"], strict=False)
            parting = next((pair for pair in moves if pair[0] != pair[1]), ())
            if _setting(ours) != _setting(theirs):
                yield f"{where} has different cards"
            elif any(not move.startswith(f"{ours.seat} ") for move in parting):
                yield f"{where}: the same moves met the replies {parting}"


def _setting(deal):
    return deal.seat, deal.record | {"moves": []}


CHECKS = (one_try_each, standings_equal_the_deals, everyone_met_the_same_deals)
