"""Strangers press on every shared limit at once, while a member of the host's group plays."""

import asyncio
import os
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import aiohttp

from bot.demo.standin import NO_FLOOD_LIMITS, StandIn
from tests.bench.figures import Figure
from tests.bench.rig import LATENCY
from tests.support.club import everything, newest_with, results, until
from tests.support.pages import SocketPage, table_button, web_settings
from tests.support.people import Tapper, prompt_of
from tests.support.process import started

UNSIGNED, HINT_TABS, REVIEWERS, GROUPS, SECONDS = 2000, 4, 8, 8, 240
METHOD = (
    f"With `ALLOWED_CHATS` set, strangers keep {UNSIGNED} sockets that never sign in, ask for hints"
    f" from {HINT_TABS} tabs, start and leave practice four times a second, ask for {REVIEWERS}"
    f" reviews, and ask for a group's standings every second. One person asks for the daily deals"
    f" of {GROUPS} groups. Meanwhile a member is timed. Chat budgets are lifted."
)


async def run(options):
    connector = aiohttp.TCPConnector(limit=0)
    async with StandIn(flood=NO_FLOOD_LIMITS) as telegram, asyncio.timeout(SECONDS):
        telegram.latency = LATENCY
        member, hoarder = (telegram.add_person(name, "en") for name in ("Ann", "Hal"))
        group = telegram.add_group("Friday", [member])
        hoarded = [telegram.add_group(f"G{n}", [hoarder]) for n in range(GROUPS)]
        web = web_settings()
        with TemporaryDirectory() as folder:
            settings = {name.upper(): value for name, value in web.items()} | {
                "BOT_TOKEN": telegram.token,
                "BOT_API_URL": telegram.url,
                "DATABASE_PATH": str(Path(folder, "minghuang.db")),
                "DEFAULT_LANGUAGE": "en",
                "ALLOWED_CHATS": ",".join(str(each.id) for each in (group, *hoarded)),
                "MOVE_DELAY": "0.02",
                "PRIVATE_WRITES_PER_MINUTE": "6000",
            }
            async with (
                started("run", env=os.environ | settings, cwd=folder) as bot,
                aiohttp.ClientSession(connector=connector) as http,
            ):
                log = asyncio.create_task(bot.stdout.read())
                siege = _Siege(telegram, http, web["web_url"])
                waits = await siege.hold(member, group, hoarder, hoarded)
                bot.terminate()
                warnings = [
                    line for line in (await log).decode().splitlines() if " INFO " not in line
                ]
    refused = Counter(each["why"] for page in siege.pages for each in page.replies("refused"))
    return [
        *(Figure(f"the member: {what}", f"{seconds:.2f} s") for what, seconds in waits.items()),
        Figure("refusals at the strangers' pages", str(dict(refused))),
        Figure("calls of `getChatMember`", str(telegram.counts.calls["getChatMember"])),
        Figure("warnings logged", "; ".join(line.partition(": ")[2] for line in warnings)),
    ]


class _Siege:
    def __init__(self, telegram, http, url):
        self.pages = []
        self._telegram, self._http, self._url = telegram, http, url

    async def hold(self, member, group, hoarder, hoarded):
        reviewers = [self._telegram.add_person(f"R{n}", "en") for n in range(REVIEWERS)]
        await asyncio.gather(*map(practise_a_deal, (member, *reviewers)))
        member.say(group, "/help")
        pests = [
            *(self._never_sign_in() for _ in range(UNSIGNED)),
            *(self._pester("hint", 0.125) for _ in range(HINT_TABS)),
            self._pester("practise", 0.125),
            self._pester("standings", 1),
        ]
        pests = [*map(asyncio.create_task, pests)]
        await asyncio.sleep(12)
        for person in reviewers:
            press(person, person.chat, "Review")
        page = await self._visit(hoarder)
        for each in hoarded:
            hoarder.say(each, "/daily")
        await asyncio.sleep(1)
        for number in range(1, GROUPS + 2):
            page.post("daily", group=number)
        try:
            return await self._play(member, group)
        finally:
            for pest in pests:
                pest.cancel()

    async def _play(self, member, group):
        waits = {}

        async def timed(what, condition):
            began = time.monotonic()
            while not condition():  # noqa: ASYNC110
                await asyncio.sleep(0.02)
            waits[what] = time.monotonic() - began

        press(member, member.chat, "Review")
        review = timed(
            "a review",
            lambda: (
                "· Review" in member.chat.bot_messages[-1].text
                and "⏳" not in member.chat.bot_messages[-1].text
            ),
        )
        await review
        member.say(group, "/newgame")
        await timed("a table opened", lambda: "New table" in everything(group))
        member.say(group, "/fill")
        await until(lambda: prompt_of(member, "Friday"))
        page = await SocketPage().open(self._http, member.launch(table_button(member.chat)))
        await timed("in at the card table", lambda: page.ask)
        page.post("hint", turn=page.ask["turn"])
        await timed("a hint", lambda: page.replies("hint"))
        page.post("daily", group=1)
        await timed("the daily deals chosen", lambda: page.replies("dealt"))
        assert not page.replies("refused")
        return waits

    async def _visit(self, person):
        self.pages.append(page := await SocketPage().open(self._http, person.launch(self._url)))
        await until(lambda: page.state)
        return page

    async def _never_sign_in(self):
        while True:
            with suppress(aiohttp.ClientError):
                async with self._http.ws_connect(f"{self._url}socket") as socket:
                    await socket.receive()
            await asyncio.sleep(0.5)

    async def _pester(self, kind, gap):
        page = await self._visit(self._telegram.add_person(kind, "en"))
        page.post("practise", rules="weifang")
        while True:
            await asyncio.sleep(gap)
            if kind == "standings":
                page.post(kind, group=1)
            elif kind == "practise" and page.state.get("you", {}).get("hand"):
                page.post("leave", mid_deal=True)
            elif kind == "practise":
                page.post(kind, rules="guizi")
            elif page.ask and page.ask["plays"]:
                page.post(kind, turn=page.ask["turn"])
            elif page.ask:
                page.move()


async def practise_a_deal(person, rules="minghuang"):
    tapper = Tapper(person, Random(person.id), 0.05)
    person.say(person.chat, f"/practice {rules}")
    await until(lambda: results(person.chat))
    tapper.stop()


def press(person, chat, label):
    message = newest_with(chat, label)
    person.press(message, message.button(label))
