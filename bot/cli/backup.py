"""`minghuang backup`."""

import asyncio
from argparse import ArgumentParser, Namespace
from pathlib import Path

from bot.cli.words import say
from bot.settings import load_settings
from storage.backup import back_up


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="help-copy")


def run(args: Namespace) -> int:
    path = load_settings().database_path
    asyncio.run(back_up(path, args.file))
    print(say("backed-up", copy=args.file, path=path))
    return 0
