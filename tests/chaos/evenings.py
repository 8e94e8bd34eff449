"""A group of seven who book a game and take turns by the line, and two friends with no group."""

import asyncio
import re
import time
from datetime import datetime
from itertools import pairwise
from types import SimpleNamespace
from zoneinfo import ZoneInfo

from bot.chat import buttons
from engine import apply
from tests.chaos.company import LONGEST_PATIENCE, Company, watch
from tests.chaos.history import History
from tests.chaos.party import Party
from tests.chaos.players import ButtonPlayer
from tests.support.club import everything, newest_with

BOOKED_AHEAD = 150  # seconds, for everyone to say that they are coming between kills


class Evening(Party):
    def __init__(self, group, people, rules, rng):
        ways = dict.fromkeys(people, ButtonPlayer)
        super().__init__(group, ways, rules, rng, auto_pass=True, timed=False)

    async def play(self, wants_another):
        async with asyncio.TaskGroup() as tasks:
            sitting = [tasks.create_task(self._take_seats(person)) for person in self.people]
            await super().play(wants_another)
            for task in sitting:
                task.cancel()

    async def _take_seats(self, person):
        def offered():
            return "A seat is free" in "".join(m.text for m in person.chat.bot_messages[-1:])

        while True:
            await watch(person.chat, offered)
            self._click(person, "Sit at the table", person.chat)
            await watch(person.chat, lambda: not offered(), LONGEST_PATIENCE)

    async def _sit_down(self):
        maker, *others = self.people
        await asyncio.gather(*map(self._start_bot, self.people))
        await self._insist("a draft", lambda: self.say(maker, "/book"), lambda: self._offers("Tom"))
        draft = newest_with(self.group, "Tomorrow")
        # The buttons offer half hours, and a run cannot wait for one.
        hour = datetime.fromtimestamp(time.time() + BOOKED_AHEAD, ZoneInfo("Asia/Shanghai"))
        when = hour.toordinal(), 60 * hour.hour + hour.minute
        data = buttons.Book("plan", *when, self.rules, 0, False, 0).data
        await self._insist(
            "the booking", lambda: self.press(maker, draft, data), lambda: self._offers("I'm com")
        )
        await asyncio.gather(*map(self._come, others))
        await self._insist("the booked deal", None, self._is_dealt, may_be_put_off=True)
        self.tables += 1

    async def _come(self, person):
        await self._insist(
            "a place among those coming",
            lambda: self._click(person, "I'm coming") or self._click(person, "Join"),
            lambda: person.name in everything(self.group),
        )


def seats_went_by_the_line(party, deals):
    if not len(deals) == party.deals == party.history.dealt:
        yield f"{party.deals} deals asked for, {party.history.dealt} dealt, {len(deals)} exported"
    if len({deal.table for deal in deals}) != 1:
        yield "the booking opened more than one table"
    for last, deal in pairwise(deals):
        outcome = apply(*last.moves[-1][:2]).outcome
        changed = [seat for seat in range(5) if last.owners[seat] != deal.owners[seat]]
        losers = [seat for seat in range(5) if outcome.stake(seat) < 0]
        due = 0 if last.void else min(len(party.people) - 5, len(losers) or 1)
        if len(changed) != due or (losers and not {*changed} <= {*losers}):
            yield f"after losses in seats {losers}, {last.names} became {deal.names}"
        if {deal.owners[seat] for seat in changed} & {*last.owners}:
            yield f"deal {deal.number}: someone who got up sat down again at once"


class Friends(Company):
    def __init__(self, people, rng):
        super().__init__(SimpleNamespace(title="Friends' table", id=None), people, rng)
        self.players = [ButtonPlayer(self, person) for person in people]
        self.histories = [History(person.chat) for person in people]
        self.deals = 0

    async def play(self, wants_another):
        host, guest = self.people
        async with asyncio.TaskGroup() as tasks:
            players = [tasks.create_task(player.play()) for player in self.players]
            link = re.search(r"https\S+", await self._ask(host, "/newgame", "https", host.chat))[0]
            start = f"/start {link.partition('=')[2]}"
            await self._ask(guest, start, f"2. {guest.name}", guest.chat)
            while not self.deals or wants_another():
                await self._play_deal()
            for player in players:
                player.cancel()

    async def _play_deal(self):
        person = self.rng.choice(self.people)
        asking = buttons.DealNow(self._table(person), self.deals).data

        def ask():
            """It names the deal that it follows, so asking again and again deals once."""
            self.press(person, person.chat.bot_messages[-1], asking)

        for each, history in zip(self.people, self.histories, strict=True):
            await self._insist("a result", ask, lambda h=history: h.scored > self.deals, each.chat)
        self.deals += 1

    def _table(self, person):
        return int(re.search(r"Friends' table (\d+)", everything(person.chat))[1])


def friends_were_told(party, deals):
    if len(deals) != party.deals:
        yield f"{party.deals} deals asked for, {len(deals)} exported"
    points = [
        {} if deal.void else dict(zip(deal.names, deal.scores, strict=True)) for deal in deals
    ]
    for person, history in zip(party.people, party.histories, strict=True):
        told = {
            result.deal: result.points for result in history.kept() if hasattr(result, "points")
        }
        if told != dict(enumerate(points, 1)):
            yield f"{person.name} was told {told}; the replays give {points}"
