"""What the benchmark finds, and the Markdown table of it."""

import math
import platform
import sqlite3
import sys
import time
from pathlib import Path
from typing import NamedTuple

import psutil


class Figure(NamedTuple):
    measure: str
    shown: str


def percentile(values, percent):
    """By nearest rank. With no values it is NaN."""
    ranked = sorted(values)
    return ranked[math.ceil(len(ranked) * percent / 100) - 1] if ranked else math.nan


def divide(amount, by):
    """NaN for a run too short to count anything."""
    return amount / by if by else math.nan


def ms(seconds):
    return f"{seconds * 1000:,.0f} ms"


def progress(text):
    print(time.strftime("%H:%M:%S"), text, file=sys.stderr, flush=True)


def markdown(figures):
    rows = [f"| {f.measure} | {f.shown} |" for f in figures]
    return "\n".join(["| measure | figure |", "|---|---|", *rows])


def hardware():
    cpuinfo = Path("/proc/cpuinfo")
    lines = cpuinfo.read_text().splitlines() if cpuinfo.exists() else []
    models = [line.partition(": ")[2] for line in lines if line.startswith("model name")]
    return (
        f"{models[0] if models else platform.processor()}, {psutil.cpu_count()} logical cores,"
        f" {psutil.virtual_memory().total / 2**30:.0f} GiB, {platform.system()},"
        f" Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}"
    )
