"""`minghuang run`."""

import gc
import sys
from argparse import Namespace
from contextlib import suppress

from bot.app import run_bot
from bot.cli.until_stopped import run_until_stopped
from bot.logs import start_logging
from bot.settings import load_settings
from bot.web.limits import MOST_SOCKETS


def run(args: Namespace) -> int:
    settings = load_settings()
    start_logging(settings.token)
    if settings.web_url:
        _allow_many_sockets()
    # A full collection stops every table, so spare it the modules and run it less often.
    # What a closed table held must therefore be in no cycle.
    gc.freeze()
    gc.set_threshold(20_000, 10, 10)
    run_until_stopped(run_bot(settings))
    return 0


def _allow_many_sockets() -> None:
    """Each open card table takes a file descriptor, and the usual soft limit is 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * MOST_SOCKETS if hard == resource.RLIM_INFINITY else min(hard, 2 * MOST_SOCKETS)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
