"""The real bot and the stand-in for Telegram, talking over loopback on the virtual clock."""

import asyncio
import re
from collections import Counter
from contextlib import suppress
from random import Random

from bot.app import run_bot
from bot.chat import buttons
from bot.chat.screens import move_codes
from bot.settings import Settings
from bot.wording.translator import translator
from engine import apply, rule_set, seat_view, shuffled_hands, start_deal
from storage import deals
from storage.database import read_database
from tests.support.deals import arranged_deal
from tests.support.people import Tapper, eager_choice, prompt_of, steps
from tests.support.virtual_time import settle, wall_clock

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo")
RESULT_MARK = "🏆"
# Long enough for a group to get the few writes that one action causes.
A_MOMENT = 10


class Club:
    def __init__(self, telegram, database_path):
        self.telegram = telegram
        self.database_path = database_path
        self.rng = Random(1)
        self.stacked = []
        """Hands for the coming deals; when there are none, they are shuffled from a seed."""
        self.settings = {"default_language": "en"}
        self.running = None
        self.clock_error = 0
        self.busy = 0
        """The share of its core that the bot is told that it uses."""
        self._cards = Random(2)
        self._tappers = []

    async def start(self, **settings):
        self.settings |= settings
        fixed = {
            "bot_token": self.telegram.token,
            "bot_api_url": self.telegram.url,
            "database_path": self.database_path,
        }
        bot = run_bot(
            Settings(**fixed | self.settings),
            now=lambda: wall_clock() + self.clock_error,
            shuffle=self._shuffle,
            rng=Random(3),
            cpu_time=lambda: self.busy * wall_clock(),
        )
        self.running = asyncio.create_task(bot)
        await settle()

    async def stop(self):
        running, self.running = self.running, None
        if running:
            running.cancel()
            with suppress(asyncio.CancelledError):
                await running

    async def restart(self, **settings):
        await self.stop()
        await self.start(**settings)

    async def people(self, count, names=NAMES, *, started=True):
        """People who have, or have not, opened their private chat with the bot."""
        language = self.settings["default_language"]
        people = [self.telegram.add_person(name, language) for name in names[:count]]
        for person in people if started else ():
            person.say(person.chat, "/start")
        await asyncio.sleep(2)
        return people

    def group(self, people, title="Friday", **more):
        """Its first member is its admin."""
        return self.telegram.add_group(title, people, admins=people[:1], **more)

    async def say(self, person, chat, text, **how):
        """Returns the bot's messages that followed."""
        before = {message.id for message in chat.messages}
        person.say(chat, text, **how)
        await asyncio.sleep(A_MOMENT)
        return [message for message in chat.bot_messages if message.id not in before]

    async def press(self, person, chat, label, wait=A_MOMENT):
        """Press the newest button so labelled, and return the pop-up."""
        message = newest_with(chat, label)
        answer = await person.press(message, message.button(label))
        await asyncio.sleep(wait)
        return answer

    async def configure(self, admin, group, *labels):
        """Open /settings and press these buttons in turn."""
        await self.say(admin, group, "/settings")
        for label in labels:
            await self.press(admin, group, label)

    async def deal(self, group, people, rules="", **how):
        """Open a table, seat the people, fill it with computers, and wait for the hands."""
        people[0].say(group, f"/newgame {rules}", **how)
        for person in people[1:]:
            person.say(group, "/join", **how)
        if len(people) < 5:
            people[0].say(group, "/fill", **how)
        await until(
            lambda: all(person.chat.bot_messages[-1].text.count("\n") > 2 for person in people)
        )
        await asyncio.sleep(A_MOMENT)

    async def table(self, count=5, rules="", **group_kind):
        """A new group whose people have just been dealt their hands."""
        people = await self.people(count)
        group = self.group(people, **group_kind)
        await self.deal(group, people, rules)
        return group, people

    async def open_play(self, people):
        """Everyone answers the opening plainly. Returns whoever is then asked first."""
        for label in ("Accept", "Ready"):
            for person in people:
                prompt = prompt_of(person)
                if prompt and any(label in button.text for button in prompt.buttons):
                    await person.press(prompt, prompt.button(label))
            await asyncio.sleep(4)
        return await awaited(people)

    async def enact(self, deal, people, pause=2.1):
        """Five people make this deal's moves, at a table with automatic passes off."""
        now = start_deal(deal.rules, deal.dealt)
        for move in deal.moves:
            prompt = prompt_of(people[move.seat])
            asked = buttons.read_button(steps(prompt)[0].data)
            data = buttons.ConfirmMove(
                asked.table, asked.turn, move_codes.encode(seat_view(now, move.seat), move)
            ).data
            assert not (await people[move.seat].press(prompt, data)).text
            now = apply(now, move)
            await asyncio.sleep(pause)

    def autopilot(self, people, think=2.0, choose=eager_choice):
        """These people now answer every prompt. Returns their tappers, which can be stopped."""
        tappers = [Tapper(person, self.rng, think, choose) for person in people]
        self._tappers += tappers
        return tappers

    def rest(self):
        while self._tappers:
            self._tappers.pop().stop()

    async def finish(self, group, people):
        """Play the deal out, and return the group's result message."""
        before = len(results(group))
        self.autopilot(people)
        await until(lambda: len(results(group)) > before, 3600)
        self.rest()
        await asyncio.sleep(A_MOMENT)
        return results(group)[-1]

    async def export(self, chat_id=None):
        async with read_database(self.database_path) as reader:
            return [record async for record in deals.export(reader, chat_id)]

    async def stored(self, sql, *values):
        async with read_database(self.database_path) as reader:
            return await reader.rows(sql, *values)

    async def moves(self):
        """The (move, cause) pairs of the deals in play."""
        return await self.stored("SELECT move, cause FROM moves ORDER BY table_id, position")

    def _shuffle(self, rules, first):
        return self.stacked.pop(0) if self.stacked else shuffled_hands(rules, self._cards, first)


async def until(condition, seconds=120):
    """Wait in virtual time for something to be true, and return it."""
    async with asyncio.timeout(seconds):
        while not (found := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.5)
    return found


async def awaited(people):
    """The first of these people to have a prompt."""
    return await until(lambda: next(filter(prompt_of, people), None))


def results(chat):
    return [message for message in chat.bot_messages if RESULT_MARK in message.text]


def newest_with(chat, label):
    for message in reversed(chat.bot_messages):
        if any(label in button.text for button in message.buttons):
            return message
    raise LookupError(f"no button {label!r}; the chat ends with {chat.bot_messages[-2:]}")


def last(chat):
    return chat.bot_messages[-1]


def everything(chat):
    return "\n".join(message.text for message in chat.bot_messages)


def points_in(text):
    """Each name with its points, from the lines of a table's totals or of a ranking."""
    rows = re.findall(r"^(?:\S+ )??(\S+)  ([+−]?\d+)", text, re.MULTILINE)
    return {name: int(points.replace("−", "-")) for name, points in rows}


def names_in(record):
    """By seat, as the bot would write them in English."""
    return [
        p["name"] if p["id"] else translator("en")(f"computer-{n}")
        for n, p in enumerate(record["players"])
    ]


def totals_of(records):
    """Each name's points over these exported records, as the bot would name the seat."""
    totals = Counter()
    for record in records:
        totals.update(dict(zip(names_in(record), record["scores"], strict=True)))
    return dict(totals)


def stack(club, named, rules="minghuang", seed=0):
    """Give the coming deal's seats these cards, as in `{0: "H3 S5"}`, among others."""
    club.stacked.append(arranged_deal(rule_set(rules), named, Random(seed)).dealt)
