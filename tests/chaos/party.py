"""A group of people who open a table and play on.

They never send /hand, so a prompt that fails to come stops the table or times its player out.
"""

import asyncio

from bot.chat.delivery.burial import BURIED_UNDER
from bot.demo.standin import Change
from tests.chaos.company import Company
from tests.chaos.history import History

CHATTER = 0.05  # the share of the live message's edits that talk then buries


class Party(Company):
    match_length = None

    def __init__(self, group, ways, rules, rng, *, auto_pass, timed):
        """`ways` gives each person's kind of `Player`."""
        super().__init__(group, list(ways), rng)
        self.players = [way(self, person) for person, way in ways.items()]
        self.rules = rules
        self.history = History(group, self.match_length)
        self.tables = 0
        """How many of the group's tables have had their first deal."""
        self.deals = 0
        self.scores_text = None
        self._auto_pass = auto_pass
        self._timed = timed

    async def play(self, wants_another):
        async with asyncio.TaskGroup() as tasks:
            players = [tasks.create_task(player.play()) for player in self.players]
            await self._sit_down()
            await self._play_deals(wants_another)
            for player in players:
                player.cancel()
        self.scores_text = await self._ask(self.people[0], "/scores", "Ranking")

    async def _play_deals(self, wants_another):
        await self._finish_deal()
        while wants_another(self):
            await self._insist(
                "the next deal",
                lambda: self._click(self.rng.choice(self.people), "Deal again"),
                self._is_dealt,
            )
            await self._finish_deal()

    async def _finish_deal(self, meanwhile=None):
        unlisten = self.group.listen(self._bury_the_table)
        await self._insist(
            "a prompt or a result", meanwhile, lambda: self.history.scored > self.deals
        )
        unlisten()
        self.deals += 1

    def _bury_the_table(self, change, _):
        if change is Change.EDITED and self.rng.random() < CHATTER:
            for _ in range(BURIED_UNDER):
                self.say(self.rng.choice(self.people), "Dinner at six?")

    def _is_dealt(self):
        return self.history.dealt > self.deals

    async def _sit_down(self):
        opener = self.people[0]
        await asyncio.gather(*map(self._start_bot, self.people))
        await self._insist(
            "/settings", lambda: self.say(opener, "/settings"), lambda: self._offers("Turn timer")
        )
        limit = "30 s" if self._timed else "no limit"
        await self._choose("Turn timer", limit)
        await self._choose(limit, f"Turn timer: {limit}")
        if not self._auto_pass:
            await self._choose("Automatic passes: on", "Automatic passes: off")
        await self._insist(
            "the lobby",
            lambda: self.say(opener, f"/newgame {self.rules} {self.match_length or ''}"),
            lambda: self._offers("Fill"),
            may_be_put_off=True,
        )
        await asyncio.gather(*map(self._join, self.people[1:]))
        await self._insist("the first deal", lambda: self._click(opener, "Fill"), self._is_dealt)
        self.tables += 1

    async def _choose(self, label, following):
        await self._insist(
            following, lambda: self._click(self.people[0], label), lambda: self._offers(following)
        )

    async def _join(self, person):
        typing = self.rng.random() < 0.5
        await self._insist(
            "a seat",
            lambda: self.say(person, "/join") if typing else self._click(person, "Join"),
            lambda: self._is_dealt() or any(person.name in m.text for m in self.group.bot_messages),
        )
