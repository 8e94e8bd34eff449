"""`/scores` and `/stats` over a long history, while other tables play."""

import os
import shutil
import time
from collections import defaultdict
from random import Random
from zlib import crc32

from bot.demo.standin import Change
from storage.database import read_database
from storage.schema import MIGRATIONS
from tests.bench import habits, history
from tests.bench.crowd import Crowd
from tests.bench.figures import Figure, ms, percentile, progress
from tests.bench.rig import LATENCY, POLL, RunFailed, Window, open_rig

PAUSE_SECONDS = 0.1
CALM_SECONDS = 10
TAIL_SECONDS = 1
METHOD = (
    f"{history.POOL} played deals are copied through the real schema and trigger, over"
    f" {history.YEARS} years. The big group has {history.BIG_GROUP_MEMBERS} players, the others"
    f" {history.SMALL_GROUP_MEMBERS}. Only one deal in {history.WHOLE_LOG_EVERY} keeps its log of"
    " moves, which no report reads, and the file is in the system's cache. Budgets are lifted. A"
    " report is timed from the poll that takes its command to the arrival of its text, less the"
    f" {ms(LATENCY)} added on the way; the chart that follows `/scores`, from the text."
)


async def run(options):
    async with open_rig(options, log_calls=True) as rig:
        await _lay_history(options, rig.database)
        async with read_database(rig.database) as reader:
            (deals,) = await reader.row("SELECT count(*) FROM deals WHERE finished_at IS NOT NULL")
        gigabytes = rig.database.stat().st_size / 1e9
        started = await rig.start_bot(lifted=True)
        await rig.stop()
        crowd = Crowd(rig, options.report_tables)
        await crowd.seat_at_mixed_depths(lifted=True)
        crowd.play(options.pace)
        calm = await rig.measure("tables with no reports", CALM_SECONDS)
        first = rig.begin("reports")
        timings = await _ask_around(rig, options)
        busy = Window(first, rig.read())
        await rig.run_for(TAIL_SECONDS)
        waits, usual = crowd.prompt_waits(busy), crowd.prompt_waits(calm)
        crowd.rest()
        faults = rig.faults("reports")
    figures = [Figure(f"start on {deals:,} deals ({gigabytes:.2f} GB)", f"{started:.2f} s")]
    figures += [Figure(name, _spread(seconds)) for name, seconds in timings.items()]
    stalls = Figure(
        f"tap to prompt at {options.report_tables} tables meanwhile",
        f"{_spread(waits)}; with no reports, {_spread(usual)}",
    )
    return [*figures, stalls, faults]


async def _lay_history(options, database):
    sizes = options.stored_deals, options.group_deals
    kept = database
    if options.cache:
        options.cache.mkdir(parents=True, exist_ok=True)
        schema = crc32("".join(MIGRATIONS).encode())
        kept = options.cache / f"history-{sizes[0]}-{sizes[1]}-{schema:08x}.db"
    if not kept.exists():
        progress(f"storing {sizes[0]:,} deals")
        await history.build(database, *sizes)
        if options.cache:
            shutil.copyfile(database, kept.with_suffix(".part")).replace(kept)
    else:
        shutil.copyfile(kept, database)
    if hasattr(os, "sync"):
        os.sync()  # or the bot's first commits would wait behind the load


async def _ask_around(rig, options):
    rng, timings = Random(1), defaultdict(list)
    small = history.small_groups(options.stored_deals, options.group_deals)
    big = f"the group of {options.group_deals:,} deals"
    for _ in range(options.requests):
        for where, group in ((big, history.BIG_GROUP), ("other groups", rng.choice(small))):
            person, chat = _member(rig.telegram, group, rng.choice(history.members(group)))
            text, chart = await _ask(rig, person, chat, "/scores", replies=2)
            timings[f"`/scores` in {where}"].append(text)
            timings[f"the chart after `/scores` in {where}"].append(chart)
            timings[f"`/stats` in {where}"] += await _ask(rig, person, chat, "/stats")
        timings["`/stats` in private"] += await _ask(rig, person, person.chat, "/stats")
    return timings


def _member(telegram, group, number):
    person_id, chat_id = history.telegram_id(number), history.chat_id(group)
    if person_id not in telegram.people:
        telegram.add_person(f"牌友{number}", person_id=person_id)
    if chat_id not in telegram.chats:
        telegram.add_group(f"老群 {group}", chat_id=chat_id)
    person, chat = telegram.people[person_id], telegram.chats[chat_id]
    chat.statuses[person] = "member"
    return person, chat


async def _ask(rig, person, chat, command, replies=1):
    """The seconds that the bot spent on each reply."""
    arrivals = []

    def notice(change, message):
        if change is Change.SENT and message.from_bot:
            arrivals.append((time.time(), message.text))

    unlisten = chat.listen(notice)
    asked = time.time()
    person.say(chat, command)
    await rig.until(lambda: len(arrivals) >= replies, f"the reply to {command}", 30)
    unlisten()
    if habits.t("no-deals") in arrivals[0][1]:
        raise RunFailed(f"{command} found no history")
    poll = next(call for call in reversed(rig.telegram.log) if _carries(call, chat))
    await rig.run_for(PAUSE_SECONDS)
    moments = [max(asked, poll.time), *(at for at, _ in arrivals)]
    return [moments[n + 1] - moments[n] - LATENCY for n in range(replies)]


def _carries(call, chat):
    updates = call.result or () if call.method == POLL else ()
    return any("message" in each and each["message"]["chat"]["id"] == chat.id for each in updates)


def _spread(seconds):
    median, p95, most = (ms(percentile(seconds, percent)) for percent in (50, 95, 100))
    return f"median {median}, p95 {p95}, slowest {most}"
