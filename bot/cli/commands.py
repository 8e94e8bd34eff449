"""Choosing a subcommand, and putting its failure into one line.

Each subcommand is a module here with `run(args)`, which returns the exit status, and optionally
`add_arguments(parser)`. Only the chosen one is imported, so the small commands start quickly.
"""

import errno
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from bot.cli.words import Parser, say, worded
from bot.errors import HostError
from storage.errors import UnusableDatabase

COMMANDS = (
    "run",
    "demo",
    "check",
    "health",
    "export",
    "replay",
    "hint",
    "review",
    "arena",
    "backup",
)


def run_command(argv: Sequence[str] | None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors=stream.errors)
    try:
        return _run(list(sys.argv[1:] if argv is None else argv))
    except (HostError, UnusableDatabase) as error:
        print(f"minghuang: {worded(error)}", file=sys.stderr)
        return 1
    except BrokenPipeError:  # the reader left, as `head` does
        _drop_output()
        return 1
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise
        print(f"minghuang: {say('output-full')}", file=sys.stderr)
        _drop_output()
        return 1


def _drop_output() -> None:
    """Keeps Python from trying to flush it again at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _run(argv: list[str]) -> int:
    argv = argv or [_default_command()]
    parser = Parser(prog="minghuang", description="about")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name in COMMANDS:
        summary = f"command-{name}"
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
    from bot.settings import load_settings

    if load_settings().bot_token:
        return "run"
    print(say("no-token"), say("until-then"), sep="\n", flush=True)
    return "demo"
