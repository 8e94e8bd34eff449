"""The long chaos run: `python -m tests.chaos --kills 220 --seed 1`."""

import argparse
import asyncio
import shutil
import sys
from collections import Counter
from pathlib import Path
from tempfile import mkdtemp

from tests.chaos.run import Plan, run_chaos


def count(text):
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("should be a whole number, 1 or more")
    return int(text)


def main():
    parser = argparse.ArgumentParser("python -m tests.chaos", description=run_chaos.__doc__)
    parser.add_argument("--kills", type=count, default=220)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--tables", type=count, default=Plan.tables)
    parser.add_argument("--matches", type=count, default=Plan.matches, help="groups playing them")
    parser.add_argument("--dailies", type=count, default=Plan.dailies, help="groups at a time")
    parser.add_argument("--evenings", type=count, default=Plan.evenings, help="groups that book")
    parser.add_argument("--webhook", action="store_true", help="instead of polling")
    plan = Plan(**vars(parser.parse_args()))
    folder = Path(mkdtemp(prefix="minghuang-chaos-"))
    print(f"{plan}\nThe database and the log are in {folder}, and stay if it fails.", flush=True)
    report = asyncio.run(run_chaos(plan, folder))
    for name, figure in report.figures.items():
        if isinstance(figure, Counter):
            parts = ", ".join(f"{kind} {number}" for kind, number in figure.most_common())
            figure = f"{figure.total()} ({parts})"
        print(f"{name}: {figure}")
    print(report.summary, *report.violations, sep="\n  ")
    if report.violations:
        return 1
    shutil.rmtree(folder)
    return 0


if __name__ == "__main__":
    sys.exit(main())
