"""`minghuang health`."""

from argparse import Namespace

from bot.errors import HostError
from bot.health import STALE_SECONDS, Heartbeat
from bot.settings import load_settings


def run(args: Namespace) -> int:
    if not Heartbeat(load_settings().database_path).is_alive():
        raise HostError(f"no running bot has heard from Telegram in the last {STALE_SECONDS} s")
    print("healthy")
    return 0
