"""The load benchmark: the real bot in one process, a stand-in for Telegram in another."""

import gc
import os
import sys
import time
import traceback
from argparse import ArgumentDefaultsHelpFormatter, ArgumentParser, ArgumentTypeError
from pathlib import Path

from bot.cli.until_stopped import run_until_stopped
from tests.bench import (
    calls,
    card_table,
    computers,
    evening,
    memory,
    mixed,
    overload,
    page,
    pass_times,
    reports,
    saturation,
    steady,
    strangers,
    workers,
)
from tests.bench.figures import hardware, markdown, progress
from tests.bench.rig import CORES, LATENCY, PINNED, RunFailed

PARTS = {
    "saturation": saturation,
    "steady": steady,
    "mixed": mixed,
    "overload": overload,
    "card-table": card_table,
    "page": page,
    "calls": calls,
    "evening": evening,
    "pass-times": pass_times,
    "strangers": strangers,
    "memory": memory,
    "workers": workers,
    "reports": reports,
    "computers": computers,
}
SIZES = (
    ("--saturation-tables", 300, "saturation: tables that tap without pause"),
    ("--saturation-seconds", 15.0, "saturation: how long they tap"),
    (
        "--tables",
        1000,
        "steady, card-table: tables; in steady a tenth as many are run for comparison",
    ),
    ("--mixed-tables", 500, "mixed: tables"),
    ("--most-tables", 2000, "overload: where the search for the most tables gives up"),
    ("--calls-tables", 150, "calls: tables"),
    ("--pace", 5.0, "steady, calls, reports: seconds between a table's taps"),
    ("--warm-up", 10.0, "steady, calls: seconds before the window"),
    ("--seconds", 45.0, "steady, calls: the measured window"),
    ("--evening-deals", 20, "evening: deals of each rule set"),
    ("--pass-seconds", 100.0, "pass-times: how long each level of computer plays"),
    ("--deals", 2000, "memory: deals to finish"),
    ("--memory-tables", 100, "memory: tables"),
    ("--stored-deals", 1_000_000, "reports: deals in the database"),
    ("--group-deals", 100_000, "reports: how many of them in one group"),
    ("--report-tables", 200, "reports: tables that play meanwhile"),
    ("--requests", 20, "reports: requests of each kind"),
    ("--computer-deals", 200, "computers: deals of each rule set"),
    ("--endgames", 400, "computers: endgames in which a blunder can be made"),
)


def positive(kind):
    def number(text):
        if not kind(text) > 0:
            raise ArgumentTypeError("should be above zero")
        return kind(text)

    return number


def parse():
    parser = ArgumentParser(
        "python -m tests.bench", description=__doc__, formatter_class=ArgumentDefaultsHelpFormatter
    )
    add = parser.add_argument
    add("parts", nargs="*", metavar="PART", default=[*PARTS], help="the parts to run")
    for flag, default, meaning in SIZES:
        add(flag, type=positive(type(default)), default=default, metavar="N", help=meaning)
    add(
        "--lighter",
        type=positive(int),
        nargs="*",
        default=[8, 12, 16, 32],
        metavar="N",
        help="saturation: lighter loads for the baseline, in tables",
    )
    add("--no-baseline", action="store_true", help="saturation: measure the bot alone")
    add("--memory-people", type=int, choices=range(1, 6), default=1, help="memory: at each table")
    add("--cache", type=Path, help="reports: a folder to keep the database in between runs")
    add("--folder", type=Path, help="a folder on disk, if the system's temporary one is in memory")
    options = parser.parse_args()
    if unknown := set(options.parts) - PARTS.keys():
        parser.error(f"no part {', '.join(unknown)}; there are {', '.join(PARTS)}")
    if options.group_deals >= options.stored_deals:
        parser.error("--group-deals should be below --stored-deals")
    if options.folder and not options.folder.is_dir():
        parser.error(f"{options.folder} is no folder")
    return options


async def run_parts(options, results):
    for name in options.parts:
        progress(f"== {name}")
        try:
            results[name] = await PARTS[name].run(options)
        except RunFailed as failure:
            progress(f"{name} failed: {failure}")
        except Exception:  # or an hour of the other parts' figures would be lost
            traceback.print_exc()
        gc.collect()


def main():
    options, results, began = parse(), {}, time.time()
    if PINNED:
        os.sched_setaffinity(0, CORES[:-1])
    # A full collection in the stand-in would be measured as a pause of the bot's.
    gc.set_threshold(5000, 10, 10**9)
    run_until_stopped(run_parts(options, results))
    print(markdown(figure for figures in results.values() for figure in figures))
    print(
        f"\n{hardware()}. The bot is {'' if PINNED else 'not '}pinned to one core. Telegram is a"
        f" stand-in on loopback that adds {LATENCY * 1000:.0f} ms to each call."
        f" The run took {time.time() - began:.0f} s.\n"
    )
    for name in results:
        print(f"- **{name}.** {PARTS[name].METHOD}")
    unfinished = [name for name in options.parts if name not in results]
    return f"unfinished: {', '.join(unfinished)}" if unfinished else 0


if __name__ == "__main__":
    sys.exit(main())
