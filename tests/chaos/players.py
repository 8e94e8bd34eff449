"""The ways in which a person answers their turns, each keeping what it sent for the checks."""

import asyncio
import time
from collections import defaultdict
from contextlib import suppress
from typing import NamedTuple

import aiohttp

from bot.demo.standin import Press
from tests.chaos.company import DOUBLE_TAPS, FIRST_PATIENCE, LONGEST_PATIENCE, NOT_SAVED, watch
from tests.chaos.keys import Kind, Question, read
from tests.support.pages import SocketPage, plain_move
from tests.support.people import eager_choice, steps

SECOND_THOUGHTS = 0.15
TYPINGS_BEFORE_A_TAP = 3


class Tap(NamedTuple):
    """A press on a prompt."""

    kind: Kind
    question: Question
    code: str | None
    press: Press
    query_id: str

    @property
    def refused(self):
        return bool(self.press.answer and self.press.answer.text)

    @property
    def accepted(self):
        return bool(self.press.answer) and not self.refused


class Player:
    def __init__(self, party, person):
        self.party = party
        self.person = person
        self.taps = []
        self.violations = []
        self._asked = set()

    def _note_question(self, question):
        if question not in self._asked:
            self._asked.add(question)
            self.party.advanced_at = time.monotonic()


class ButtonPlayer(Player):
    async def play(self):
        self._closed = set()
        while True:
            await watch(self.person.chat, self._keys)
            if shown := self._keys():
                self._note_question(read(steps(shown[0])[0]).question)
                await self._answer(shown)

    async def _answer(self, shown):
        message, tap, patience, rng = shown[0], None, FIRST_PATIENCE, self.party.rng
        back = [button for button in message.buttons if "Choose again" in button.text]
        doubts = back and rng.random() < SECOND_THOUGHTS
        button = back[0] if doubts else eager_choice(rng, steps(message))
        while self._keys() == shown:
            if tap and tap.kind is not Kind.FOLDER:
                # Another move, so that the record tells a lost press from the next one.
                button = rng.choice([each for each in steps(message) if each != button] or [button])
            tap = self._tap(message, button)
            if rng.random() > DOUBLE_TAPS:
                await watch(self.person.chat, lambda: self._keys() != shown, patience)
                patience = min(2 * patience, LONGEST_PATIENCE)
            self._heed(tap)

    def _keys(self):
        """The buttons of this table's newest message, unless they are known to be old."""
        title = self.party.group.title
        ours = (m for m in reversed(self.person.chat.messages) if m.text.startswith(title))
        message = next(ours, None)
        if message and steps(message) and read(steps(message)[0]).question not in self._closed:
            return message, message.buttons
        return None

    def _tap(self, message, button):
        press = self.party.press(self.person, message, button)
        *_, sent = self.person.platform.updates.pending()
        self.taps.append(Tap(*read(button), press, sent.update["callback_query"]["id"]))
        return self.taps[-1]

    def _heed(self, tap):
        if tap.refused and NOT_SAVED not in tap.press.answer.text:
            self._closed.add(tap.question)


class Typist(ButtonPlayer):
    """Types what a button says, again and again. No copy may count for a later turn."""

    def __init__(self, party, person):
        super().__init__(party, person)
        self.meant = defaultdict(set)
        """The codes of the moves typed or tapped for each question."""

    async def _answer(self, shown):
        message, rng = shown[0], self.party.rng
        button = eager_choice(rng, steps(message))
        kind, question, code = read(button)
        if kind is not Kind.FOLDER:
            self.meant[question].add(code)
        plain = kind is Kind.MOVE and button.style != "danger"
        typings = TYPINGS_BEFORE_A_TAP if plain else 0
        while self._keys() == shown:
            tap = None
            if (typings := typings - 1) < 0:
                tap = self._tap(message, button)
            else:
                for _ in range(1 + (rng.random() < DOUBLE_TAPS)):
                    self.party.say(self.person, button.text, self.person.chat)
            await watch(self.person.chat, lambda: self._keys() != shown, LONGEST_PATIENCE)
            if tap:
                self._heed(tap)


class PagePlayer(Player):
    """Plays at the card table, and reconnects as the page does."""

    def __init__(self, party, person, address):
        super().__init__(party, person)
        self.sent = defaultdict(set)
        """The moves sent for each question, in record notation."""
        self.connections = 0
        self._address = address
        self._furthest = (0, 0, 0)

    async def play(self):
        await watch(self.party.group, lambda: self.party.history.dealt)
        async with aiohttp.ClientSession() as http:
            while True:
                with suppress(aiohttp.ClientError, OSError):
                    page, tables = SocketPage(keep=False), self.party.tables
                    await page.open(http, self.person.launch(self._address))
                    self.connections += 1
                    try:
                        await self._follow(page, tables)
                        await page.close()
                    finally:
                        page.reading.cancel()
                await asyncio.sleep(0.1)

    async def _follow(self, page, tables):
        """Until the socket drops, or a rematch has moved the play to another table."""
        answered, at = None, 0
        while not page.reading.done() and tables == self.party.tables:
            await asyncio.sleep(0.05)
            if not (page.state and page.state["type"] == "table" and page.deal):
                continue
            table = page.state["id"]
            reached = table, page.state["table"]["deals"], page.deal["events"]
            if reached < self._furthest:
                self.violations.append(f"a page was shown {self._furthest}, and then {reached}")
            self._furthest = reached
            if not page.ask:
                continue
            question = Question(table, *page.ask["turn"], page.state["you"]["seat"])
            if question != answered or time.monotonic() - at > LONGEST_PATIENCE:
                answered, at = question, time.monotonic()
                self._note_question(question)
                self.sent[question].add(f"{question.seat} {plain_move(page.state)}")
                page.move()
