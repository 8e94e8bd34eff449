"""`minghuang health`."""

from argparse import Namespace

from bot.cli.words import say
from bot.errors import HostError
from bot.health import STALE_SECONDS, Heartbeat, check_room
from bot.settings import load_settings


def run(args: Namespace) -> int:
    path = load_settings().database_path
    if not Heartbeat(path).is_alive():
        raise HostError("not-alive", seconds=STALE_SECONDS, path=path)
    check_room(path.absolute().parent)
    # No failure: a supervisor would restart it, and leave it further behind.
    print(f"behind: {say('behind')}" if Heartbeat(path).is_behind() else "healthy")
    return 0
