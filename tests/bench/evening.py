"""How much of an evening is spent waiting for computers and automatic passes."""

import asyncio
import json
from collections import Counter
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.demo.standin import StandIn
from tests.bench import habits
from tests.bench.figures import Figure
from tests.support.club import Club
from tests.support.pass_times import Thinker, play_deals
from tests.support.virtual_time import VirtualTimeLoop, hold_clock_for_aiosqlite, wall_clock

THINKING_SECONDS = 5
RULE_SETS = ("minghuang", "baohuang")
METHOD = (
    f"Two people who take {THINKING_SECONDS} s for each tap, with the habits of `calls`, and three"
    " `normal` computers, at the default settings and budgets, on a simulated clock. The time"
    " before each move is put down to whoever made it. Nobody skips a trick."
)


async def run(options):
    hold_clock_for_aiosqlite()
    return [
        await asyncio.to_thread(_simulate, rules, options.evening_deals, hasty)
        for rules in RULE_SETS
        for hasty in (True, False)
    ]


def _simulate(rules, deals, hasty):
    with asyncio.Runner(loop_factory=VirtualTimeLoop) as runner, TemporaryDirectory() as folder:
        return runner.run(_evening(Path(folder), rules, deals, hasty))


async def _evening(folder, rules, deals, hasty):
    async with StandIn(clock=wall_clock) as telegram:
        club = Club(telegram, folder / "minghuang.db")
        await club.start(default_language="zh")
        people = await club.people(2)
        group = club.group(people)
        for person in people:
            Thinker(person, club.rng, THINKING_SECONDS, hasty=hasty, spread=0, choose=habits.choose)
        await club.deal(group, people, rules)
        await play_deals(club, group, people, deals)
        logs = await club.stored("SELECT started_at, log FROM deals")
        await club.stop()
    spent, moves = Counter(), Counter()
    for started_at, log in logs:
        for (*_, before), (_, cause, _, at) in pairwise([[started_at], *json.loads(log)]):
            spent[cause] += at - before
            moves[cause] += 1
    calls = telegram.counts.calls
    writes = (calls["sendMessage"] + calls["editMessageText"]) / moves["person"]
    return Figure(
        f"{deals} deals of `{rules}`, {'tapping' if hasty else 'leaving'} a lone Pass",
        f"{1 - spent['person'] / spent.total():.0%} waiting;"
        f" {spent.total() / deals / 60:.1f} min a deal;"
        f" {spent['computer'] / moves['computer']:.2f} s a computer's move; {writes:.1f} writes for"
        f" each move of a person; {telegram.counts.earned_429s} 429s earned",
    )
