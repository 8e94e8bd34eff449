"""Choosing a subcommand, and putting its failure into one line."""

import errno
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

import click

from bot.cli.words import Command, OneOf, say, worded, worded_usage
from bot.errors import HostError
from storage.errors import UnusableDatabase

# Only the chosen command's module is imported, so the small commands start quickly.
MODULES = {
    "run": "serving",
    "demo": "serving",
    "check": "check",
    "health": "upkeep",
    "export": "upkeep",
    "replay": "records",
    "hint": "records",
    "review": "records",
    "arena": "arena",
    "backup": "upkeep",
    "restore": "upkeep",
}


class _LazyGroup(Command, click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*MODULES]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        OneOf(MODULES).convert(cmd_name, None, ctx)
        command: click.Command = getattr(import_module(f"bot.cli.{MODULES[cmd_name]}"), cmd_name)
        return command


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.pass_context
def minghuang(context: click.Context) -> None:
    """Flushes the output when the subcommand ends, so that a full disk is reported."""
    context.call_on_close(lambda: print(end="", flush=True))


def run_command(arguments: Sequence[str]) -> int:
    """Runs the command that the arguments name, and returns its exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors=stream.errors)
    try:
        return minghuang(arguments or [_default_command()], "minghuang", standalone_mode=False) or 0
    except click.Abort:
        raise KeyboardInterrupt from None
    except click.UsageError as error:
        where = error.ctx.command_path if error.ctx else "minghuang"
        print(f"{where}: {worded_usage(error)}", file=sys.stderr)
        return error.exit_code
    except (HostError, UnusableDatabase) as error:
        message = worded(error)
    except OSError as error:
        if error.filename:
            message = say("db-unopenable", path=error.filename, why=error.strerror)
        elif error.errno == errno.ENOSPC:
            message = say("output-full")
            # Or else Python would try to flush it again at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        else:
            raise
    print(f"minghuang: {message}", file=sys.stderr)
    return 1


def _default_command() -> str:
    from bot.settings import load_settings

    if load_settings().bot_token:
        return "run"
    print(say("no-token"), say("until-then"), sep="\n", flush=True)
    return "demo"
