"""A database with years of finished deals, copied from a few that were really played."""

import json
import sqlite3
import time
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime
from itertools import chain
from random import Random

from bot.tables import seating
from bot.tables.dealer import Dealer
from bot.tables.kinds import GroupTable
from bot.tables.table import TableState
from engine import shuffled_hands
from storage import tables
from storage.database import open_database
from storage.days import OpenDays
from storage.deals import start
from storage.documents import dump
from storage.documents.group import DEFAULT_RULES, Group
from storage.documents.person import Person
from storage.documents.settings import TableSettings
from storage.documents.table import Closing, Seat, Standing
from storage.groups import Groups
from tests.bench.figures import progress
from tests.bench.head_start import play_out

POOL = 40
DEALS_A_TABLE = 10
DEALS_A_SMALL_GROUP = 1000
BIG_GROUP, BIG_GROUP_MEMBERS, SMALL_GROUP_MEMBERS = 1, 500, 10
YEARS = 3
WHOLE_LOG_EVERY = 100
_RESULT = "seat, role, place, points, won, swept, eggs, drawn"


def telegram_id(person):
    return 1_000_000 + person


def chat_id(group):
    return -1_000_000 - group


def members(group):
    if group == BIG_GROUP:
        return range(1, BIG_GROUP_MEMBERS + 1)
    first = BIG_GROUP_MEMBERS + 1 + (group - BIG_GROUP - 1) * SMALL_GROUP_MEMBERS
    return range(first, first + SMALL_GROUP_MEMBERS)


def small_groups(deals, in_one_group):
    count = max(1, (deals - in_one_group) // DEALS_A_SMALL_GROUP)
    return range(BIG_GROUP + 1, BIG_GROUP + 1 + count)


async def build(path, deals, in_one_group):
    await _play_pool(path)
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(
            "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -500000;"
        )
        pool = _take_pool(connection)
        small = small_groups(deals, in_one_group)
        _add_groups(connection, [BIG_GROUP, *small])
        hosts = [BIG_GROUP] * (in_one_group // DEALS_A_TABLE)
        hosts += [small[n % len(small)] for n in range((deals - in_one_group) // DEALS_A_TABLE)]
        rng, now = Random(1), time.time()
        rng.shuffle(hosts)
        for table_id, group in enumerate(hosts, start=1):
            at = now - YEARS * 365 * 86400 * (1 - table_id / len(hosts))
            _add_table(connection, rng, pool, table_id, group, at)
            if table_id % 10_000 == 0:
                progress(f"  {table_id * DEALS_A_TABLE:,} deals stored")
        connection.commit()
        connection.execute("PRAGMA journal_mode = WAL")


async def _play_pool(path):
    """Played by computers, and stored as the bot stores any deal."""
    rng = Random(1)
    async with open_database(path) as database:
        groups, days = await Groups.open(database), await OpenDays.open(database)
        dealer = Dealer(
            groups, days, lambda rules, first: shuffled_hands(rules, rng, first), time.time, rng
        )
        for table_id in range(1, POOL + 1):
            state = TableState(
                GroupTable(table_id, None, DEFAULT_RULES, TableSettings(), time.time())
            )
            state = dealer.settled(dealer.call(seating.join(state, 1), 1))
            await database.writer.commit(
                tables.save(state.table),
                *start(state.table, state.current, group_id=None, day_id=None),
                *chain(*play_out(state)),
            )


def _take_pool(connection):
    results = f"SELECT {_RESULT} FROM results WHERE deal_id = ? ORDER BY seat"
    pool = [
        (setup, log, connection.execute(results, (deal_id,)).fetchall())
        for deal_id, setup, log in connection.execute("SELECT id, setup, log FROM deals")
    ]
    connection.executescript("DELETE FROM results; DELETE FROM deals; DELETE FROM tables;")
    return pool


def _add_groups(connection, groups):
    for group in groups:
        document = dump(Group(group, chat_id(group), title=f"老群 {group}"))
        connection.execute(
            "INSERT INTO groups (id, chat_id, document) VALUES (?, ?, ?)",
            (group, chat_id(group), document),
        )
        people = [Person(n, telegram_id(n), f"牌友{n}", reachable=True) for n in members(group)]
        connection.executemany(
            "INSERT INTO people (id, telegram_id, document) VALUES (?, ?, ?)",
            [(person.id, person.telegram_id, dump(person)) for person in people],
        )


def _add_table(connection, rng, pool, table_id, group, at):
    owners = rng.sample(members(group), 5)
    seated, day = json.dumps(owners), datetime.fromtimestamp(at, UTC).date().isoformat()
    deals, results, totals = [], [], [0] * 5
    for number, (setup, log, outcome) in enumerate(rng.choices(pool, k=DEALS_A_TABLE), start=1):
        deal_id = (table_id - 1) * DEALS_A_TABLE + number
        kept = "[]" if deal_id % WHOLE_LOG_EVERY else log
        deals.append((deal_id, table_id, number, group, at, at, seated, setup, kept))
        for result in outcome:
            results.append((deal_id, group, owners[result[0]], day, *result))
            totals[result[0]] += result[3]
    table = replace(
        GroupTable(table_id, group, DEFAULT_RULES, TableSettings(), at, closed=Closing.ENDED),
        seats=tuple(map(Seat, owners)),
        deals=DEALS_A_TABLE,
        standings=tuple(Standing(owner, None, totals[n]) for n, owner in enumerate(owners)),
    )
    connection.execute(
        "INSERT INTO tables (id, group_id, live, document) VALUES (?, ?, 0, ?)",
        (table_id, group, dump(table)),
    )
    connection.executemany(
        "INSERT INTO deals (id, table_id, number, group_id, started_at, finished_at, owners, setup,"
        " log) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        deals,
    )
    connection.executemany(
        f"INSERT INTO results (deal_id, group_id, person_id, season, day, {_RESULT})"
        " VALUES (?, ?, ?, 1, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        results,
    )
