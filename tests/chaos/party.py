"""A group of people who open a table and play on, trying again whenever nothing happens.

They never send /hand and their turn timer is off, so a prompt that fails to come stops the table.
"""

import asyncio
import time
from contextlib import suppress
from typing import NamedTuple

from bot.chat import buttons
from bot.demo.standin import Press
from tests.chaos.history import History
from tests.support.club import newest_with
from tests.support.people import eager_choice, steps

FIRST_PATIENCE, LONGEST_PATIENCE = 0.5, 2.0
DOUBLE_TAPS, SECOND_THOUGHTS = 0.05, 0.15


class Question(NamedTuple):
    deal: int
    step: int
    seat: int


class Tap(NamedTuple):
    """A press on a prompt."""

    person_id: int
    verb: str
    question: Question
    code: str
    press: Press
    query_id: str

    @property
    def refused(self):
        return bool(self.press.answer and self.press.answer.text)

    @property
    def accepted(self):
        return bool(self.press.answer) and not self.refused


class Party:
    def __init__(self, group, people, rules, auto_pass, rng):
        self.group = group
        self.people = people
        self.rules = rules
        self.history = History(group)
        self.taps = []
        self.updates_sent = 0
        self.deals = 0
        self.scores_text = None
        self.waiting_for = "the bot"
        self.advanced_at = time.monotonic()
        self._auto_pass = auto_pass
        self._rng = rng

    async def play(self, wants_another):
        opener = self.people[0]
        async with asyncio.TaskGroup() as tasks:
            players = [tasks.create_task(self._answer_prompts(person)) for person in self.people]
            await self._sit_down()
            while not self.deals or wants_another(self):
                if self.deals:
                    await self._insist(
                        "the next deal",
                        lambda: self._click(self._rng.choice(self.people), "Deal again"),
                        lambda: self.history.dealt > self.deals,
                    )
                await self._insist("a prompt or a result", None, self._deal_is_over)
                self.deals += 1
            for player in players:
                player.cancel()
        self.scores_text = await self._insist(
            "/scores", lambda: self._say(opener, "/scores"), lambda: self._showing("Ranking")
        )

    async def _sit_down(self):
        opener = self.people[0]
        await asyncio.gather(*map(self._start_bot, self.people))
        await self._insist(
            "/settings", lambda: self._say(opener, "/settings"), lambda: self._offers("Turn timer")
        )
        await self._choose("Turn timer", "no limit")
        await self._choose("no limit", "Turn timer: no limit")
        if not self._auto_pass:
            await self._choose("Automatic passes: on", "Automatic passes: off")
        await self._insist(
            "the lobby",
            lambda: self._say(opener, f"/newgame {self.rules}"),
            lambda: self._offers("Fill"),
        )
        await asyncio.gather(*map(self._join, self.people[1:]))
        await self._insist(
            "the first deal", lambda: self._click(opener, "Fill"), lambda: self.history.dealt
        )

    async def _start_bot(self, person):
        if not person.chat.started:
            await self._insist(
                "/start",
                lambda: self._say(person, "/start", person.chat),
                lambda: person.chat.bot_messages,
                person.chat,
            )
        await self._insist("/start", None, lambda: person.chat.bot_messages, person.chat)

    async def _choose(self, label, following):
        await self._insist(
            following, lambda: self._click(self.people[0], label), lambda: self._offers(following)
        )

    async def _join(self, person):
        typing = self._rng.random() < 0.5
        await self._insist(
            "a seat",
            lambda: self._say(person, "/join") if typing else self._click(person, "Join"),
            lambda: self.history.dealt or self._showing(person.name),
        )

    async def _insist(self, wanted, act, done, chat=None):
        self.waiting_for = wanted
        patience = FIRST_PATIENCE
        while not (found := done()):
            if act:
                act()
            await _watch(chat or self.group, done, patience)
            patience = min(2 * patience, LONGEST_PATIENCE)
        self.advanced_at = time.monotonic()
        return found

    async def _answer_prompts(self, person):
        asked, closed = set(), set()

        def keys():
            """The buttons of this table's newest message, unless they are known to be old."""
            ours = (m for m in reversed(person.chat.messages) if m.text.startswith(title))
            message = next(ours, None)
            if message and steps(message) and _read(steps(message)[0])[1] not in closed:
                return message, message.buttons
            return None

        title = self.group.title
        while True:
            await _watch(person.chat, keys)
            if not (shown := keys()):
                continue
            message, tap, patience = shown[0], None, FIRST_PATIENCE
            button = self._pick(message)
            if (question := _read(button)[1]) not in asked:
                asked.add(question)
                self.advanced_at = time.monotonic()
            while keys() == shown:
                if tap and tap.verb != buttons.OpenFolder.verb:
                    # Another move, so that the record tells a lost press from the next one.
                    others = [each for each in steps(message) if each != button]
                    button = self._rng.choice(others or [button])
                tap = self._tap(person, message, button)
                if self._rng.random() > DOUBLE_TAPS:
                    await _watch(person.chat, lambda shown=shown: keys() != shown, patience)
                    patience = min(2 * patience, LONGEST_PATIENCE)
                if tap.refused:
                    closed.add(question)

    def _tap(self, person, message, button):
        press = self._press(person, message, button)
        *_, sent = self.group.platform.updates.pending()
        self.taps.append(Tap(person.id, *_read(button), press, sent.update["callback_query"]["id"]))
        return self.taps[-1]

    def _pick(self, message):
        back = [button for button in message.buttons if "Choose again" in button.text]
        if back and self._rng.random() < SECOND_THOUGHTS:
            return back[0]
        return eager_choice(self._rng, steps(message))

    def _deal_is_over(self):
        return self.history.scored > self.deals

    def _showing(self, words):
        return next((m.text for m in self.group.bot_messages if words in m.text), None)

    def _offers(self, label):
        """As the start of a label, since a setting's own button ends with its value."""
        shown = (button for message in self.group.bot_messages for button in message.buttons)
        return any(button.text.lstrip("🤖✓ ").startswith(label) for button in shown)

    def _say(self, person, text, chat=None):
        self.updates_sent += 1
        person.say(chat or self.group, text)

    def _click(self, person, label):
        with suppress(LookupError):
            message = newest_with(self.group, label)
            self._press(person, message, message.button(label))

    def _press(self, person, message, button):
        self.updates_sent += 1
        return person.press(message, button)


def _read(button):
    verb, _table, *question, code = button.data.split(":")
    return verb, Question(*map(int, question)), code


async def _watch(chat, condition, seconds=None):
    """Until a change in the chat makes the condition true, or the time is up."""
    changed = asyncio.Event()
    unlisten = chat.listen(lambda *_: changed.set())
    try:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not condition():
                    await changed.wait()
                    changed.clear()
    finally:
        unlisten()
