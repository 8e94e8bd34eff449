"""A group of people who open a table and play on, trying again whenever nothing happens.

They never send /hand, so a prompt that fails to come stops the table or times its player out.
"""

import asyncio
import time
from contextlib import suppress

from tests.chaos.history import History
from tests.chaos.players import FIRST_PATIENCE, LONGEST_PATIENCE, watch
from tests.support.club import newest_with


class Party:
    def __init__(self, group, ways, rules, rng, *, auto_pass, timed):
        """`ways` gives each person's kind of `Player`."""
        self.group = group
        self.people = list(ways)
        self.players = [way(self, person) for person, way in ways.items()]
        self.rules = rules
        self.history = History(group)
        self.updates_sent = 0
        self.deals = 0
        self.scores_text = None
        self.waiting_for = "the bot"
        self.advanced_at = time.monotonic()
        self._auto_pass = auto_pass
        self._timed = timed
        self.rng = rng

    async def play(self, wants_another):
        opener = self.people[0]
        async with asyncio.TaskGroup() as tasks:
            players = [tasks.create_task(player.play()) for player in self.players]
            await self._sit_down()
            while not self.deals or wants_another(self):
                if self.deals:
                    await self._insist(
                        "the next deal",
                        lambda: self._click(self.rng.choice(self.people), "Deal again"),
                        lambda: self.history.dealt > self.deals,
                    )
                await self._insist("a prompt or a result", None, self._deal_is_over)
                self.deals += 1
            for player in players:
                player.cancel()
        self.scores_text = await self._insist(
            "/scores", lambda: self.say(opener, "/scores"), lambda: self._showing("Ranking")
        )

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
            lambda: self.say(opener, f"/newgame {self.rules}"),
            lambda: self._offers("Fill"),
        )
        await asyncio.gather(*map(self._join, self.people[1:]))
        await self._insist(
            "the first deal", lambda: self._click(opener, "Fill"), lambda: self.history.dealt
        )

    async def _start_bot(self, person):
        def is_greeted():
            return any("couldn't save" not in each.text for each in person.chat.bot_messages)

        await self._insist(
            "/start", lambda: self.say(person, "/start", person.chat), is_greeted, person.chat
        )

    async def _choose(self, label, following):
        await self._insist(
            following, lambda: self._click(self.people[0], label), lambda: self._offers(following)
        )

    async def _join(self, person):
        typing = self.rng.random() < 0.5
        await self._insist(
            "a seat",
            lambda: self.say(person, "/join") if typing else self._click(person, "Join"),
            lambda: self.history.dealt or self._showing(person.name),
        )

    async def _insist(self, wanted, act, done, chat=None):
        self.waiting_for = wanted
        patience = FIRST_PATIENCE
        while not (found := done()):
            if act:
                act()
            await watch(chat or self.group, done, patience)
            patience = min(2 * patience, LONGEST_PATIENCE)
        self.advanced_at = time.monotonic()
        return found

    def _deal_is_over(self):
        return self.history.scored > self.deals

    def _showing(self, words):
        return next((m.text for m in self.group.bot_messages if words in m.text), None)

    def _offers(self, label):
        """As the start of a label, since a setting's own button ends with its value."""
        shown = (button for message in self.group.bot_messages for button in message.buttons)
        return any(button.text.lstrip("🤖✓ ").startswith(label) for button in shown)

    def say(self, person, text, chat=None, **how):
        self.updates_sent += 1
        person.say(chat or self.group, text, **how)

    def _click(self, person, label):
        with suppress(LookupError):
            message = newest_with(self.group, label)
            self.press(person, message, message.button(label))

    def press(self, person, message, button):
        self.updates_sent += 1
        return person.press(message, button)
