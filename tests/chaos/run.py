"""Tables play through a bad network while the bot is killed again and again."""

import asyncio
import socket
import time
from collections import Counter
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from itertools import cycle
from random import Random

from bot.demo.standin import NO_FLOOD_LIMITS, StandIn
from engine import RULE_SETS
from tests.chaos import checks
from tests.chaos.party import Party
from tests.chaos.players import ButtonPlayer, PagePlayer, Typist
from tests.chaos.process import BotProcess
from tests.support.club import NAMES

FAILING_CALLS = REPEATED_UPDATES = 0.1
# Far longer than any run of retries: a table this quiet under a living bot is stuck.
STUCK_SECONDS = 60
LONG_FREEZE = 35  # longer than a turn, and than any call's patience


@dataclass(frozen=True)
class Plan:
    seed: int
    kills: int
    tables: int = 20
    webhook: bool = False
    most_calls_in_a_life: int = 500
    fault_seconds: float = 1
    """The length of an injected hang or flood wait."""
    last_deal_unkilled: bool = True
    """A restart sends what is owed, and so can hide a prompt that a failed call lost."""


@dataclass
class Report:
    figures: dict[str, object] = field(default_factory=dict)
    violations: list[str] = field(default_factory=list)


class Stuck(Exception):
    """The run cannot go on. Its arguments are violations."""


async def run_chaos(plan, folder):
    """The seed fixes the choices of faults, kills and people, but not the cards or the timing."""
    async with StandIn(flood=NO_FLOOD_LIMITS, log_calls=True) as telegram:
        telegram.faults.at_random(FAILING_CALLS, seed=plan.seed, repeat_updates=REPEATED_UPDATES)
        telegram.faults.retry_after = telegram.faults.hang_seconds = plan.fault_seconds
        with _reserved_port() as web_port, _reserved_port() as hook_port:
            bot = BotProcess(telegram, folder, web_port, plan.webhook and hook_port)
            return await _Run(plan, telegram, bot).report()


class _Run:
    def __init__(self, plan, telegram, bot):
        self._plan = plan
        self._telegram = telegram
        self._bot = bot
        self._parties = list(_parties(telegram, plan, bot.web_url))
        self._dealt_by_last_kill = None
        self._report = Report()

    async def report(self):
        began, bot, violations = time.monotonic(), self._bot, self._report.violations
        try:
            async with asyncio.TaskGroup() as tasks:
                watching = tasks.create_task(self._watch())
                for party in self._parties:
                    tasks.create_task(party.play(self._wants_another))
                await self._kill_repeatedly()
                await watching
            if (status := await bot.stop()) != 0:
                violations.append(f"after SIGTERM the bot's exit status is {status}")
        except* Stuck as stuck:
            violations += stuck.exceptions[0].args
        finally:
            await bot.kill()
        self._count_traffic()
        if not violations:
            await self._check_records()
        violations += checks.database_is_whole(bot.database_path)
        violations += checks.log_is_clean(bot.log_path.read_text("utf-8"), self._telegram.token)
        self._report.figures["seconds"] = round(time.monotonic() - began)
        return self._report

    async def _kill_repeatedly(self):
        rng = Random(self._plan.seed)
        for life in range(self._plan.kills):
            trouble = {
                1: partial(self._bot.fill_disk, rng.uniform(0.3, 2)),
                2: partial(
                    self._bot.freeze, LONG_FREEZE if life % 80 == 42 else rng.uniform(0.3, 2)
                ),
            }.get(life % 8)
            await self._bot.start_and_kill(rng, self._plan.most_calls_in_a_life, trouble)
        await self._bot.start()
        self._dealt_by_last_kill = {party: party.history.dealt for party in self._parties}

    def _wants_another(self, party):
        if self._dealt_by_last_kill is None:
            return True
        return self._plan.last_deal_unkilled and party.deals <= self._dealt_by_last_kill[party]

    async def _watch(self):
        """Until every table is done and Telegram has no update left to confirm."""
        bot, updates = self._bot, self._telegram.updates
        while (busy := [p for p in self._parties if p.scores_text is None]) or len(updates):
            if bot.exit_status is not None:
                raise Stuck(f"the bot stopped by itself, with status {bot.exit_status}")
            if (limit := time.monotonic() - STUCK_SECONDS) > bot.started_at:
                if stuck := [party for party in busy if party.advanced_at < limit]:
                    raise Stuck(*map(_describe_stuck, stuck))
                if all(party.advanced_at < limit for party in self._parties):
                    raise Stuck(f"{len(updates)} updates are never confirmed")
            await asyncio.sleep(0.1)
        # With this, every press is one that Telegram saw confirmed.
        if expired := sum(p.updates_sent for p in self._parties) - updates.confirmed_count:
            raise Stuck(f"{expired} updates expired before the bot confirmed them")

    def _count_traffic(self):
        players = [player for party in self._parties for player in party.players]
        counts, taps = self._telegram.counts, [tap for player in players for tap in player.taps]
        self._report.figures |= {
            "kills": self._bot.kills,
            "troubles": self._bot.troubles,
            "times behind": self._bot.log_path.read_text("utf-8").count("refusing new tables"),
            "sockets opened": sum(p.connections for p in players if isinstance(p, PagePlayer)),
            "calls": counts.calls.total(),
            "failed calls": counts.injected,
            "confirmed updates": self._telegram.updates.confirmed_count,
            "presses on prompts": Counter(
                "accepted" if tap.accepted else "refused" if tap.refused else "unanswered"
                for tap in taps
            ),
        }

    async def _check_records(self):
        exported = await self._bot.command("export")
        replayed = await self._bot.command("replay", exported)
        chats = checks.played_deals(self._bot.database_path, exported, replayed)
        by_rules, by_cause = Counter(), Counter()
        answers = checks.Answers(self._telegram.log, self._bot.full_disks)
        for party in self._parties:
            deals = chats[party.group.id]
            by_rules.update(deal.moves[0].before.rules.name for deal in deals)
            ways = {player.person.id: type(player).__name__ for player in party.players}
            by_cause.update(
                ways[made.by] if made.cause == "person" else made.cause
                for deal in deals
                for made in deal.moves
            )
            for check in (*checks.OF_A_TABLE, partial(checks.moves_counted_once, answers)):
                self._report.violations += [
                    f"{party.group.title}: {v}" for v in check(party, deals)
                ]
        self._report.figures |= {
            "deals": by_rules,
            "fewest deals at a table": min(party.deals for party in self._parties),
            "moves": by_cause,
        }


def _parties(telegram, plan, web_url):
    """One to five people under each rule set in turn. At every fourth table one sits at two."""
    rule_sets, people = list(RULE_SETS), []
    kinds = cycle([ButtonPlayer, Typist, partial(PagePlayer, address=web_url), ButtonPlayer])
    for number in range(plan.tables):
        shared = people[-1:] if number % 4 == 3 else []
        fresh = NAMES[: 1 + number % 5 - len(shared)]
        people = [*(telegram.add_person(f"{name}{number}", "en") for name in fresh), *shared]
        group = telegram.add_group(f"Table {number:03}", people, admins=people[:1])
        rng = Random(f"{plan.seed} {number}")
        rules = rule_sets[number % len(rule_sets)]
        ways = {person: next(kinds) for person in people}
        if number % 4 >= 2:  # a text or a page would have to say which table it means
            ways[people[-1]] = ButtonPlayer
        yield Party(group, ways, rules, rng, auto_pass=number % 10 != 0, timed=number % 3 == 0)


def _describe_stuck(party):
    chats = (party.group, *(person.chat for person in party.people))
    ends = "".join(f"\n    {chat.bot_messages[-1:]}" for chat in chats)
    return f"{party.group.title} waits in vain for {party.waiting_for}. Its chats end with:{ends}"


@contextmanager
def _reserved_port():
    """Bound but not listening, so that nothing else gets the port while the bot is dead."""
    with socket.socket() as held:
        held.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]
