"""`minghuang run`."""

import gc
from argparse import Namespace

from bot.app import run_bot
from bot.cli.until_stopped import run_until_stopped
from bot.logs import start_logging
from bot.settings import load_settings


def run(args: Namespace) -> int:
    settings = load_settings()
    start_logging(settings.token)
    # A full collection stops every table, so spare it the modules and run it less often.
    gc.freeze()
    gc.set_threshold(20_000, 10, 10)
    run_until_stopped(run_bot(settings))
    return 0
