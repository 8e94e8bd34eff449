"""`minghuang backup`."""

import asyncio
from argparse import ArgumentParser, Namespace
from pathlib import Path

from bot.settings import load_settings
from storage.backup import back_up


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="where to write the copy")


def run(args: Namespace) -> int:
    asyncio.run(back_up(load_settings().database_path, args.file))
    print(f"wrote {args.file}")
    return 0
