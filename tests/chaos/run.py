"""Tables play through a bad network while the bot is killed again and again."""

import asyncio
import socket
import time
from collections import Counter
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import cycle
from random import Random

from bot.demo.standin import NO_FLOOD_LIMITS, StandIn
from engine import RULE_SETS
from tests.chaos import checks, daily, matches
from tests.chaos.daily import DailyParty
from tests.chaos.evenings import Evening, Friends, friends_were_told, seats_went_by_the_line
from tests.chaos.matches import MatchParty
from tests.chaos.party import Party
from tests.chaos.players import ButtonPlayer, PagePlayer, Typist
from tests.chaos.process import BotProcess, when
from tests.support.club import NAMES

REPEATED_UPDATES = 0.1
# For a new table or a day's deals, which a bot that is short of CPU puts off.
PUT_OFF_SECONDS = 600
LONGEST_WAIT_FOR_DEALING = 30
LONG_FREEZE = 35  # longer than a turn, and than any call's patience


@dataclass(frozen=True)
class Plan:
    seed: int
    kills: int
    tables: int = 20
    """Those that just go on, deal after deal."""
    matches: int = 5
    """Groups that play one match after another."""
    dailies: int = 2
    """Groups at their daily deals at any one time."""
    more_dailies: bool = True
    """Whether a new group takes the place of one that has finished them."""
    daily_players: int = 3
    evenings: int = 2
    """Groups of seven that book a game, and take turns at it."""
    webhook: bool = False
    stuck_seconds: float = 60
    """Far longer than any run of retries: a table this quiet under a living bot is stuck."""
    most_calls_in_a_life: int = 500
    failing_calls: float = 0.1
    fault_seconds: float = 1
    """The length of an injected hang or flood wait."""
    last_deal_unkilled: bool = True
    """A restart sends what is owed, and so can hide a prompt that a failed call lost."""


@dataclass
class Report:
    figures: dict[str, object] = field(default_factory=dict)
    violations: list[str] = field(default_factory=list)

    @property
    def summary(self):
        """The records are counted only if the run came to its end."""
        names = [
            n for n in ("deals", "matches finished", "daily tries finished") if n in self.figures
        ]
        counts = {name: self.figures[name] for name in names} | {"violations": len(self.violations)}
        return ", ".join(
            f"{name}: {n.total() if isinstance(n, Counter) else n}" for name, n in counts.items()
        )


class Stuck(Exception):
    """The run cannot go on. Its arguments are violations."""


async def run_chaos(plan, folder):
    """The seed fixes the choices of faults, kills and people, but not the cards or the timing."""
    async with StandIn(flood=NO_FLOOD_LIMITS, log_calls=True) as telegram:
        telegram.faults.at_random(
            plan.failing_calls, seed=plan.seed, repeat_updates=REPEATED_UPDATES
        )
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
        self._dailies = []
        self._friends = Friends(_people(telegram, "f", 2), Random(f"{plan.seed} friends"))
        self._busy = set()
        self._dealt_by_last_kill = None
        self._report = Report()

    async def report(self):
        began, bot, violations = time.monotonic(), self._bot, self._report.violations
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._watch(tasks.create_task(self._play())))
                await self._kill_repeatedly()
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

    async def _play(self):
        async with asyncio.TaskGroup() as tasks:
            for _ in range(self._plan.dailies):
                tasks.create_task(self._play_dailies())
            # Once the tables play, a slow machine may be too far behind to choose any deals.
            await self._first_deals_chosen()
            for party in self._parties:
                tasks.create_task(self._follow(party, party.play(self._wants_another)))
            playing = self._friends.play(lambda: self._dealt_by_last_kill is None)
            tasks.create_task(self._follow(self._friends, playing))

    async def _first_deals_chosen(self):
        await when(lambda: sum(party.has_deals for party in self._dailies) >= self._plan.dailies)

    async def _play_dailies(self):
        while True:
            party = _daily_party(self._telegram, self._plan, len(self._dailies))
            self._dailies.append(party)
            await self._follow(party, party.play())
            if self._dealt_by_last_kill is not None or not self._plan.more_dailies:
                return

    async def _follow(self, party, playing):
        party.advanced_at = time.monotonic()
        self._busy.add(party)
        await playing
        self._busy.remove(party)

    async def _deal_and_fill_disk(self, seconds):
        """Choosing a day's deals takes longer than most lives, so this one waits for it."""
        await self._first_deals_chosen()
        with suppress(TimeoutError):
            async with asyncio.timeout(LONGEST_WAIT_FOR_DEALING):
                await when(lambda: all(party.has_deals for party in self._dailies))
        await self._bot.let_play(self._plan.most_calls_in_a_life / 4)
        await self._bot.fill_disk(seconds)

    async def _freeze(self, seconds):
        await self._bot.let_play(self._plan.most_calls_in_a_life / 4)
        await self._bot.freeze(seconds)

    async def _kill_repeatedly(self):
        rng = Random(self._plan.seed)
        for life in range(self._plan.kills):
            trouble = {
                1: partial(self._deal_and_fill_disk, rng.uniform(0.3, 2)),
                2: partial(self._freeze, LONG_FREEZE if life % 80 == 42 else rng.uniform(0.3, 2)),
            }.get(life % 8)
            await self._bot.start_and_kill(rng, self._plan.most_calls_in_a_life, trouble)
        await self._bot.start()
        self._dealt_by_last_kill = {party: party.history.dealt for party in self._parties}

    def _wants_another(self, party):
        if self._dealt_by_last_kill is None:
            return True
        return self._plan.last_deal_unkilled and party.deals <= self._dealt_by_last_kill[party]

    async def _watch(self, playing):
        """Until every group is done and Telegram has no update left to confirm."""
        bot, updates = self._bot, self._telegram.updates
        while not playing.done() or len(updates):
            if bot.exit_status is not None:
                raise Stuck(f"the bot stopped by itself, with status {bot.exit_status}")
            if stuck := [party for party in self._busy if self._is_stuck(party)]:
                raise Stuck(*map(_describe_stuck, stuck))
            if playing.done() and all(map(self._is_stuck, (*self._parties, *self._dailies))):
                raise Stuck(f"{len(updates)} updates are never confirmed")
            await asyncio.sleep(0.1)
        # With this, every press is one that Telegram saw confirmed.
        sent = sum(party.updates_sent for party in (*self._parties, *self._dailies, self._friends))
        if expired := sent - updates.confirmed_count:
            raise Stuck(f"{expired} updates expired before the bot confirmed them")

    def _is_stuck(self, party):
        quiet = time.monotonic() - max(party.advanced_at, self._bot.started_at)
        return quiet > (PUT_OFF_SECONDS if party.may_be_put_off else self._plan.stuck_seconds)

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
        troubles = self._bot.troubles.total()
        left_quiet = partial(checks.group_is_left_quiet, self._telegram.log, troubles)
        for party in self._parties:
            deals = chats[party.group.id]
            by_rules.update(deal.moves[0].before.rules.name for deal in deals)
            ways = {player.person.id: type(player).__name__ for player in party.players}
            by_cause.update(
                ways[made.by] if made.cause == "person" else made.cause
                for deal in deals
                for made in deal.moves
            )
            of_matches = matches.CHECKS if party.match_length else ()
            counted_once = partial(checks.moves_counted_once, answers)
            of_its_kind = checks.OF_A_TABLE
            if isinstance(party, Evening):
                of_its_kind = seats_went_by_the_line, checks.group_was_told
            self._check(party, deals, *of_its_kind, counted_once, left_quiet, *of_matches)
        tries = await daily.stored_tries(self._bot)
        for party in self._dailies:
            self._check(party, tries, *daily.CHECKS)
        self._check(self._friends, chats[None], friends_were_told, counted_once)
        self._report.figures |= {
            "deals": by_rules,
            "fewest deals at a table": min(party.deals for party in self._parties),
            "deals by the line": sum(p.deals for p in self._parties if isinstance(p, Evening)),
            "deals among friends": self._friends.deals,
            "moves": by_cause,
            "matches finished": sum(len(p.scorecards) for p in self._parties if p.match_length),
            "daily tries finished": sum(len(party.second_asks) for party in self._dailies),
        }

    def _check(self, party, found, *wanted):
        for check in wanted:
            self._report.violations += [f"{party.group.title}: {v}" for v in check(party, found)]


def _parties(telegram, plan, web_url):
    """One to five people under each rule set in turn. At every fourth table one sits at two."""
    # Every other one, so that a short run meets both families.
    names = [*RULE_SETS]
    for_tables, for_matches, people = (
        cycle(names[::2] + names[1::2]),
        cycle(names[1::2] + names[::2]),
        [],
    )
    kinds = cycle([ButtonPlayer, Typist, partial(PagePlayer, address=web_url), ButtonPlayer])
    for number in range(plan.tables + plan.matches):
        match = number - plan.tables
        size = 1 + (number if match < 0 else match + 1) % 5
        shared = people[-1:] if number % 4 == 3 and match < 0 else []
        fresh = NAMES[: size - len(shared)]
        people = [*(telegram.add_person(f"{name}{number}", "en") for name in fresh), *shared]
        group = telegram.add_group(f"Table {number:03}", people, admins=people[:1])
        ways = {person: next(kinds) for person in people}
        if number % 4 >= 2 and match < 0:  # a text or a page would have to say which table it means
            ways[people[-1]] = ButtonPlayer
        kind = Party if match < 0 else partial(MatchParty, length=2 + match % 3)
        rng, timed = Random(f"{plan.seed} {number}"), number % 3 == 0
        rules = next(for_tables if match < 0 else for_matches)
        yield kind(group, ways, rules, rng, auto_pass=number % 10 != 0, timed=timed)
    for number in range(plan.evenings):
        people = _people(telegram, f"e{number}", 7)
        group = telegram.add_group(f"Evening {number:03}", people, admins=people[:1])
        yield Evening(group, people, next(for_tables), Random(f"{plan.seed} evening {number}"))


def _people(telegram, suffix, count):
    return [telegram.add_person(f"{name}{suffix}", "en") for name in NAMES[:count]]


def _daily_party(telegram, plan, number):
    people = _people(telegram, f"d{number}", plan.daily_players)
    group = telegram.add_group(f"Daily {number:03}", people, admins=people[:1])
    return DailyParty(group, people, Random(f"{plan.seed} daily {number}"))


def _describe_stuck(party):
    chats = [party.group] * bool(party.group.id) + [person.chat for person in party.people]
    ends = "".join(f"\n    {chat.bot_messages[-1:]}" for chat in chats)
    return f"{party.group.title} waits in vain for {party.waiting_for}. Its chats end with:{ends}"


@contextmanager
def _reserved_port():
    """Bound but not listening, so that nothing else gets the port while the bot is dead."""
    with socket.socket() as held:
        held.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]
