"""`minghuang health`."""

from argparse import Namespace

from bot.errors import HostError
from bot.health import STALE_SECONDS, Heartbeat, check_room
from bot.settings import load_settings


def run(args: Namespace) -> int:
    path = load_settings().database_path
    if not Heartbeat(path).is_alive():
        raise HostError("not-alive", seconds=STALE_SECONDS, path=path)
    check_room(path.absolute().parent)
    print("healthy")
    return 0
