"""The memory of the bot and its worker processes together, with every kind of worker busy."""

import asyncio
import time
from contextlib import suppress

import psutil

from tests.bench.crowd import LONG_TURNS, Crowd
from tests.bench.figures import Figure
from tests.bench.rig import open_rig
from tests.bench.strangers import practise_a_deal, press

SECONDS, REVIEWERS, GROUPS = 60, 8, 4
METHOD = (
    f"While `hard` plays `weifang`, {REVIEWERS} people ask for reviews and {GROUPS} groups for"
    f" their daily deals, in both games. All processes are read ten times a second for {SECONDS} s."
    " Their resident sizes are added, so pages that they share count once for each."
)


async def run(options):
    async with open_rig(options) as rig:
        telegram, crowd = rig.telegram, Crowd(rig, 1, people=1)
        await rig.start_bot(lifted=True, DEFAULT_LANGUAGE="en")
        people = [telegram.add_person(f"P{number}", "en") for number in range(REVIEWERS)]
        games = ("minghuang", "weifang") * REVIEWERS
        await asyncio.gather(*map(practise_a_deal, people, games))
        for person, rules in zip(people[:GROUPS], games, strict=False):
            group = telegram.add_group(person.name, [person], [person])
            for command in (f"/newgame {rules}", "/fill", "/daily"):
                person.say(group, command)
        await crowd.set_up(level="hard", rules="weifang", **LONG_TURNS)
        crowd.play()
        for person in people:
            press(person, person.chat, "Review")
        for person in people[:GROUPS]:
            person.say(person.chat, "/daily")
        readings, end = [], time.time() + SECONDS
        while time.time() < end:
            with suppress(psutil.NoSuchProcess):
                processes = [rig.process, *rig.process.children(recursive=True)]
                readings.append([each.memory_info().rss / 1e6 for each in processes])
            await asyncio.sleep(0.1)
        crowd.rest()
        bot, *others = max(readings, key=sum)
        parts = ", ".join(f"{size:.0f}" for size in sorted(others, reverse=True))
        return [
            Figure(
                "memory of all processes at its peak",
                f"{bot + sum(others):.0f} MB: the bot {bot:.0f}, and {parts}",
            ),
            rig.faults("workers"),
        ]
