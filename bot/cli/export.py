"""`minghuang export`."""

import asyncio
from argparse import ArgumentParser, Namespace
from pathlib import Path

import orjson

from bot.errors import HostError
from bot.settings import load_settings
from storage import deals
from storage.database import read_database


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--chat", type=int, metavar="ID", help="help-chat")


def run(args: Namespace) -> int:
    if args.chat is not None and abs(args.chat) >= 2**53:
        raise HostError("bad-chat", chat=args.chat)
    asyncio.run(_export(load_settings().database_path, args.chat))
    return 0


async def _export(path: Path, chat_id: int | None) -> None:
    async with read_database(path) as reader:
        async for record in deals.export(reader, chat_id):
            print(orjson.dumps(record).decode())
