"""A group of simulated people, who answer their prompts one tap at a time."""

import asyncio
import math
import time
from functools import partial
from random import Random
from typing import NamedTuple

from bot.chat import buttons
from bot.demo.standin import Button, Change, Press
from bot.services.group_settings import SETTINGS
from tests.bench import habits

NAMES = ("张伟", "王芳", "李娜", "刘洋", "陈静")
JITTER = 0.5
LEAST_THOUGHT = 0.2  # of the pace, however late a prompt comes


class Tap(NamedTuple):
    press: Press
    button: Button
    name: str


class Table:
    def __init__(self, telegram, number, people):
        self.people = [telegram.add_person(name) for name in NAMES[:people]]
        self.group = telegram.add_group(f"牌友群 {number}", self.people, self.people[:1])
        self.taps = []
        self.waits = []
        """When a tap was made, and the seconds until it brought the next prompt."""
        self.deals = 0
        self.deals_a_sitting = math.inf
        """After so many the table is closed and another opened. None never deals again."""
        self.on_tap = None
        self._rng = Random(number)
        self._asked = {}
        self._answered = {}
        self._unprompted = None
        self._pace = self._taps_left = self._next_tap = 0
        self._timer = None
        for person in self.people:
            person.chat.listen(partial(self._notice, person))

    @property
    def parked(self):
        """Out of taps, with the next one ready to be made."""
        return not self._taps_left and bool(self._asked)

    @property
    def unprompted_since(self):
        """The time of the latest tap, if it has left nobody anything to tap."""
        return None if self._asked else self._unprompted

    async def set_up(self, rig, settings, *, deal=True):
        """The admin chooses `settings`, and the first hands are dealt."""
        admin, group = self.people[0], self.group
        for person in self.people:
            person.say(person.chat, "/start")
        if settings:
            admin.say(group, "/settings")
        for name, value in settings.items():
            if not isinstance(value, bool):
                await self._press_in_group(rig, buttons.OpenSettings(name).data)
            await self._press_in_group(
                rig, buttons.ChooseSetting(name, SETTINGS[name].values.index(value)).data
            )
        if deal:
            self._open()
            await rig.until(lambda: self._asked, "the first prompt")

    async def ask_for_a_table(self, pace):
        """Plays if it gets one. Returns whether it did, and the seconds until the answer."""
        answer, began = asyncio.get_running_loop().create_future(), time.time()
        unlisten = self.group.listen(
            lambda _, message: message.from_bot and not answer.done() and answer.set_result(message)
        )
        self.people[0].say(self.group, "/newgame")
        admitted, waited = bool((await answer).keyboard), time.time() - began
        unlisten()
        if admitted:
            for person in self.people[1:]:
                person.say(self.group, "/join")
            self.play(pace)
        return admitted, waited

    def play(self, pace=0.0, taps=math.inf):
        """Tap every `pace` seconds on average, or at 0 as soon as there is a prompt."""
        self.rest()
        self._pace, self._taps_left = pace, taps
        self._next_tap = time.time() + self._rng.uniform(0, pace)
        self._plan(0)

    def rest(self):
        self._taps_left = 0
        if self._timer:
            self._timer.cancel()
        self._timer = None

    async def _press_in_group(self, rig, data):
        def offered():
            messages = reversed(self.group.bot_messages)
            return next(((m, b) for m in messages for b in m.buttons if b.data == data), None)

        self.people[0].press(*await rig.until(offered, f"the button {data}"))

    def _open(self):
        admin, *others = self.people
        admin.say(self.group, "/newgame")
        for person in others:
            person.say(self.group, "/join")
        if len(self.people) < len(NAMES):
            admin.say(self.group, "/fill")

    def _notice(self, person, change, message):
        if self._asked.get(person) is message:
            del self._asked[person]
        if change is Change.DELETED or not message.keyboard:
            return
        first = message.keyboard[0][0]
        if habits.steps_in(first.data or ""):
            if change is Change.EDITED and message.keyboard == self._answered.get(person):
                return  # its text has followed the play, and the tap is still on its way
            if change is Change.SENT and self._unprompted:
                self.waits.append((self._unprompted, time.time() - self._unprompted))
            self._unprompted = None
            self._ask(person, message)
        elif habits.verb_of(first) == buttons.DealNow.verb and person is self.people[0]:
            self._finish_deal(message)

    def _finish_deal(self, result):
        self.deals += 1
        self._unprompted = None
        if self.deals_a_sitting is None:
            return
        if self.deals % self.deals_a_sitting:
            self._ask(self.people[0], result)
        else:
            self.people[0].say(self.group, "/endgame")
            self._open()

    def _ask(self, person, message):
        self._asked[person] = message
        self._plan(self._pace * LEAST_THOUGHT)

    def _plan(self, least):
        if self._taps_left and self._asked and not self._timer:
            delay = max(least, self._next_tap - time.time())
            self._timer = asyncio.get_running_loop().call_later(delay, self._tap)

    def _tap(self):
        self._timer = None
        if not self._asked:
            return
        person = next(iter(self._asked))
        message = self._asked.pop(person)
        steps = [button for button in message.buttons if habits.steps_in(button.data or "")]
        button = habits.choose(self._rng, steps) if steps else message.keyboard[0][0]
        self._answered[person] = message.keyboard
        tap = Tap(person.press(message, button), button, person.name)
        self.taps.append(tap)
        self._taps_left -= 1
        self._unprompted = tap.press.time
        self._next_tap = tap.press.time + self._pace * self._rng.uniform(1 - JITTER, 1 + JITTER)
        if self.on_tap:
            self.on_tap(tap)
        self._plan(0)
