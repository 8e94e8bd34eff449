"""The `minghuang` command.

Each subcommand is a module here with `run(args)`, which returns the exit status, and optionally
`add_arguments(parser)`. Only the chosen one is imported, so the small commands start quickly.
"""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from bot.errors import HostError
from storage.errors import UnusableDatabase

COMMANDS = {
    "run": "host games on Telegram",
    "demo": "play in a browser, against a local stand-in for Telegram",
    "check": "check settings, token, reachability and database",
    "health": "exit 0 if the running bot is in touch with Telegram",
    "export": "print every finished deal as a record",
    "replay": "read records and print a verdict for each",
    "hint": "read unfinished records and print a move for each",
    "arena": "play computer players against each other",
    "backup": "write a consistent copy of the database",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        return _run(list(sys.argv[1:] if argv is None else argv))
    except (HostError, UnusableDatabase) as error:
        print(f"minghuang: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader left, as `head` does; keep Python from flushing into the closed pipe.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


def _run(argv: list[str]) -> int:
    argv = argv or [_default_command()]
    parser = _Parser(prog="minghuang", description="Hosts 明皇暗保 on Telegram.")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        subparser = commands.add_parser(name, help=summary, description=summary)
        if name == argv[0]:
            module = import_module(f"bot.cli.{name}")
            if hasattr(module, "add_arguments"):
                module.add_arguments(subparser)
            subparser.set_defaults(run=module.run)
    args = parser.parse_args(argv)
    status: int = args.run(args)
    sys.stdout.flush()
    return status


def _default_command() -> str:
    from bot.settings import NO_TOKEN, load_settings

    if load_settings().bot_token:
        return "run"
    print(f"{NO_TOKEN}\nUntil then, here is the demo.", flush=True)
    return "demo"
